import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCorpus } from '../bench/corpus.ts';
import { page, png } from '../support/html.ts';
import { seedOr } from '../support/seed.ts';
import { buildSite, createSite, ROOT, readTree, runCli, temporaryFolder } from '../support/site.ts';

const { build } = await import(join(ROOT, 'dist/index.js'));

const PATHS = ['a.md', 'b.mdx', 'x/index.md', 'x/c.md', 'x/01-d.md', 'y/e.md', 'blog/2024-01-02-f.md'];
const path = fc.constantFrom(...PATHS);
const word = fc.constantFrom('Été', 'Deux', 'Trois');

const block = fc.oneof(
  word.map((text) => `## ${text}`),
  fc.tuple(path, fc.constantFrom('', '#deux')).map(([target, hash]) => `[lien](/${target}${hash})`),
  fc.constantFrom(
    "import P from './_p.md';\n\n<P />",
    '![i](./i.png)',
    ':::tip\nAstuce\n:::',
    '```js\nlet a = `b`;\n```',
    '```css\na { color: red }\n```',
    '<DocCardList />',
    "import C from '@site/C.jsx';\n\n<C />",
  ),
);
const fields = fc.subarray(['title: Titre', 'sidebar_position: 1', 'tags: [un]', 'draft: true', 'description: Résumé']);

const writing = (file, content) => content.map((value) => ({ write: { [file]: value } }));

const change = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(path, fields, fc.uniqueArray(block, { maxLength: 4 }))
      .map(([file, keys, blocks]) => ({ write: { [file]: page(keys.join('\n'), blocks.join('\n\n')) } })),
  },
  fc.record({ remove: fc.constantFrom(...PATHS, 'y/_p.md', 'theme/Admonition.jsx') }),
  fc.record({ rename: fc.tuple(path, path) }),
  fc.constantFrom('_p.md', 'x/_p.md').chain((file) =>
    writing(
      file,
      word.map((text) => `## Partiel ${text}`),
    ),
  ),
  writing(
    'i.png',
    fc.integer({ min: 1, max: 3 }).map((width) => png(width, 1)),
  ),
  writing(
    'x/_category_.json',
    word.map((label) => ({ label })),
  ),
  writing(
    'C.jsx',
    word.map((text) => `export default () => <b>${text}</b>;`),
  ),
  fc.constantFrom('Admonition', 'Pagination').chain((name) =>
    writing(
      `theme/${name}.jsx`,
      word.map((text) => `export default (p) => <div>${text}{p.children}</div>;`),
    ),
  ),
  writing(
    'docsgen.config.json',
    fc.record(
      {
        onBrokenLinks: fc.constant('warn'),
        title: word,
        baseUrl: fc.constantFrom('/', '/d/'),
        trailingSlash: fc.boolean(),
        csp: fc.constant({ 'img-src': ['https://example.org'] }),
        markdown: fc.constantFrom({ anchors: { maintainCase: true } }, { format: 'mdx' }),
        strings: word.map((text) => ({ fr: { print: text } })),
      },
      { requiredKeys: ['onBrokenLinks'] },
    ),
  ),
);

function apply(site, { write, remove, rename }) {
  if (write) site.write(write);
  if (remove) rmSync(join(site.dir, remove), { force: true });
  if (rename && existsSync(join(site.dir, rename[0])) && rename[0] !== rename[1]) {
    site.write({ [rename[1]]: '' });
    renameSync(join(site.dir, rename[0]), join(site.dir, rename[1]));
  }
}

test('after any changes, a cached build equals a clean one, byte for byte', async () => {
  let compared = 0;
  const property = fc.asyncProperty(fc.array(change, { minLength: 14, maxLength: 20 }), async (changes) => {
    const partials = Object.fromEntries(
      ['', 'x/', 'y/', 'blog/'].map((folder) => [`${folder}_p.md`, `Partiel de ${folder}`]),
    );
    const uses =
      "import P from './_p.md';\nimport C from '@site/C.jsx';\n\n<P /> <C />\n\n![i](./i.png)\n\n:::note\nNote\n:::";
    const site = createSite(
      {
        ...partials,
        'keep.md': uses,
        'a.md': uses,
        'x/c.md': uses,
        'i.png': png(9, 9),
        'C.jsx': 'export default () => <i />;',
      },
      { onBrokenLinks: 'warn' },
    );
    for (const step of [{}, ...changes]) {
      apply(site, step);
      const out = temporaryFolder();
      const cached = await build({ site: site.dir, out: site.out, cacheDir: join(site.root, 'cache') });
      const clean = await build({ site: site.dir, out, cache: false });
      expect([cached.ok, cached.diagnostics]).toEqual([clean.ok, clean.diagnostics]);
      if (!clean.ok) continue;
      expect(readTree(site.out)).toEqual(readTree(out));
      compared++;
    }
  });
  await fc.assert(property, { seed: seedOr(20_261_225), numRuns: 5, endOnFailure: true });
  expect(compared).toBeGreaterThan(70);
}, 180_000);

test('a cache moved to another machine is used as it is', async () => {
  const site = await buildSite({
    'a.md': "import P from './_p.md';\n\n<P />",
    '_p.md': 'P',
    'theme/Footer.jsx': 'export default () => null;',
  });
  const moved = temporaryFolder();
  cpSync(site.root, moved, { recursive: true });
  const before = readTree(join(moved, '.docsgen'));
  expect((await runCli(['build'], { cwd: moved })).stdout).toContain('(0 files written)');
  expect(readTree(join(moved, '.docsgen'))).toEqual(before);
  expect(Object.values(before).join()).not.toContain(site.root);
});

test.each([
  ['altered', (text) => text.replaceAll('Original', 'Falsifie')],
  ['cut short', (text) => text.slice(0, text.length / 2)],
  ['garbage', () => '\0\xff{"\n\n'.repeat(50)],
])('a cache that is %s is not trusted', async (_, damage) => {
  const site = await buildSite({ 'a.md': 'Original', 'b.md': 'Original aussi' }, undefined, '--cache-dir', 'cache');
  const clean = readTree(site.out);
  for (const name of readdirSync(join(site.root, 'cache'))) {
    const file = join(site.root, 'cache', name);
    writeFileSync(file, damage(readFileSync(file, 'latin1')), 'latin1');
  }
  expect(await site.run('build', '--cache-dir', 'cache')).toMatchObject({ code: 0, stderr: '' });
  expect(readTree(site.out)).toEqual(clean);
  // That build has mended it, so the next one has nothing to add.
  const mended = readTree(join(site.root, 'cache'));
  await site.run('build', '--cache-dir', 'cache');
  expect(readTree(join(site.root, 'cache'))).toEqual(mended);
});

test('--no-cache leaves no cache, and a cache that cannot be written does no harm', async () => {
  const site = await buildSite({ 'a.md': 'A' }, undefined, '--no-cache');
  expect(readdirSync(site.root).sort()).toEqual(['build', 'content']);
  expect((await site.run('build', '--cache-dir', 'content/a.md')).code).toBe(0);
});

test('a large site rebuilt after edits equals a clean build', async () => {
  const site = createSite({
    'cible.md': '## Ancre',
    'source.md': '[x](./cible.md#ancre) [y](/notes.txt)',
    'static/notes.txt': 'N',
  });
  makeCorpus(site.dir, 250);
  await site.run('build', '--jobs', '2');
  site.write({ 'cible.md': '## Ancre\n\nPlus de texte.' });
  await Promise.all([
    site.run('build', '--jobs', '2'),
    site.run('build', '--no-cache', '--jobs', '1', '--out', 'clean'),
  ]);
  expect(readTree(site.out)).toEqual(readTree(join(site.root, 'clean')));
});

test('an unchanged page is checked again against the anchors that it links to', async () => {
  const site = await buildSite({ 'cible.md': 'Texte.\n\n## Ancre', 'source.md': '[x](./cible.md#ancre)' });
  site.write({ 'cible.md': 'Texte.\n\n## Autre' });
  expect((await site.run('build')).stderr).toContain('source.md:1:1 warning: no anchor #ancre in /cible');
});

test('an unchanged page gets the files of the Mermaid that is now installed', async () => {
  const mermaid = (version) => ({
    'node_modules/mermaid/package.json': { name: 'mermaid', version },
    'node_modules/mermaid/dist/mermaid.min.js': `// ${version}`,
  });
  const site = await buildSite(
    { 'a.md': '```mermaid\ngraph LR\n```', ...mermaid('11.0.0') },
    { markdown: { mermaid: true } },
  );
  site.write(mermaid('11.1.0'));
  await Promise.all([site.run('build'), site.run('build', '--no-cache', '--out', 'clean')]);
  expect(readTree(site.out)).toEqual(readTree(join(site.root, 'clean')));
  expect(Object.values(readTree(site.out))).toContain('// 11.1.0');
});

test('a page with a component is rendered again only when its code changes', async () => {
  const component = (text) => `export default () => { console.log('rendered'); return <b>${text}</b>; };`;
  const site = await buildSite({ 'a.mdx': "import C from '@site/C.jsx';\n\n<C />", 'C.jsx': component('one') });
  expect((await site.run('build')).stdout).not.toContain('rendered');
  site.write({ 'C.jsx': component('two') });
  expect((await site.run('build')).stdout).toContain('rendered');
  expect(readTree(site.out)['a/index.html']).toContain('<b>two</b>');
});

test('versions that share the text of a page each show their own partial', async () => {
  const text = "import Part from './_part.md';\n\n<Part />";
  const site = await buildSite(
    {
      'versions.json': ['2', '1'],
      ...Object.fromEntries(
        Object.entries({ docs: 'new', 'versioned_docs/version-2': 'new', 'versioned_docs/version-1': 'old' }).flatMap(
          ([folder, part]) => [
            [`${folder}/a.mdx`, text],
            [`${folder}/_part.md`, `Part ${part}`],
          ],
        ),
      ),
    },
    { docs: { path: 'docs', routeBasePath: '/' } },
  );
  const parts = ['next/a', 'a', '1/a'].map(
    (route) => /<p>Part (\w+)/.exec(readTree(site.out)[`${route}/index.html`])[1],
  );
  expect(parts).toEqual(['new', 'new', 'old']);
});

describe('with a plugin that reads another file', () => {
  const files = (markdown, suffix = '') => ({
    'a.md': 'A',
    'b.md': 'A',
    'data/word.txt': 'one',
    'plugin.js': `import { readFileSync } from 'node:fs';
      export default () => (tree, file) => {
        console.log('compiled');
        tree.children[0].children[0].value += [file.stem, readFileSync(__dirname + '/data/word.txt'), '${suffix}'].join();
      };`,
    'docsgen.config.js': `import plugin from './plugin.js';
      export default { markdown: { remarkPlugins: [plugin], ${markdown} } };`,
  });
  const textOf = (site, name) => /<p>A(.*?)<\/p>/.exec(readTree(site.out)[`${name}/index.html`])[1];

  test('pages are compiled in every build', async () => {
    const site = await buildSite(files(''));
    site.write({ 'data/word.txt': 'two' });
    await site.run('build');
    expect(textOf(site, 'a')).toBe('a,two,');
  });

  test('pluginInputs caches them, until an input or the plugin changes', async () => {
    const inputs = "pluginInputs: ['data/*.txt']";
    const site = await buildSite(files(inputs));
    expect((await site.run('build')).stdout).not.toContain('compiled');
    expect([textOf(site, 'a'), textOf(site, 'b')]).toEqual(['a,one,', 'b,one,']);
    site.write({ 'data/word.txt': 'two' });
    await site.run('build');
    expect(textOf(site, 'a')).toBe('a,two,');
    site.write({ 'plugin.js': files(inputs, 'new')['plugin.js'] });
    await site.run('build');
    expect(textOf(site, 'b')).toBe('b,two,new');
  });
});
