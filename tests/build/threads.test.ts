import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { withTranslationsTogether } from '../../src/build/render-group.ts';
import { flatten, unflatten } from '../../src/build/threads/flatten.ts';
import { createQueue } from '../../src/build/threads/take-jobs.ts';
import { pack, unpack } from '../../src/system/packed.ts';
import { createShelf } from '../../src/system/shelf.ts';
import { makeCorpus } from '../bench/corpus.ts';
import { buildSite, createSite, ROOT, readTree, runCli } from '../support/site.ts';

test('any number of threads, either parser and any machine settings give the same bytes', async () => {
  const site = createSite({ 'blog/2024-01-01-x.md': 'Un article' });
  makeCorpus(site.dir, 60);
  const env = { TZ: 'Pacific/Kiritimati', LANG: 'tr_TR.UTF-8', LC_ALL: 'tr_TR.UTF-8' };
  await site.run('build', '--no-cache', '--jobs', '1');
  await runCli(['build', '--no-cache', '--jobs', '3', '--out', 'three'], { cwd: site.root, env });
  site.write({ 'docsgen.config.json': { markdown: { parser: 'remark' } } });
  await site.run('build', '--no-cache', '--out', 'remark');
  for (const out of ['three', 'remark']) expect(readTree(join(site.root, out))).toEqual(readTree(site.out));
});

/** Its template holds the main thread back until a helper has rendered a page, so that helpers surely take part. */
function siteWithCode(onHelper = '') {
  const pages = Array.from({ length: 40 }, (_, n) => [
    `p${n}.mdx`,
    `import Counter from '@site/Counter.jsx';\n\n<Counter start={${n}} />\n\n[Typo](/pp${n}) [Count](/p0#count-0)`,
  ]);
  return createSite({
    ...Object.fromEntries(pages),
    'Counter.jsx': `import { useState } from 'react';
      export default function Counter({ start }) {
        const [count, set] = useState(start);
        return <button id={'count-' + start} onClick={() => set(count + 1)}>Clicked {count}</button>;
      }`,
    'theme/Pagination.jsx': `import { existsSync, writeFileSync } from 'node:fs';
      import { isMainThread } from 'node:worker_threads';
      export default function Pagination({ next }) {
        if (!isMainThread) { writeFileSync('helped', ''); ${onHelper} }
        while (process.env.WAIT && !existsSync('helped'));
        return <p>{next?.label}</p>;
      }`,
    'docsgen.config.js':
      "export default { hydrate: true, onBrokenLinks: 'warn', editUrl: ({ docPath }) => 'https://example.com/' + docPath };",
  });
}

test.each([
  ['components, templates and functions in the configuration', ''],
  ['a template that throws on helpers alone', "throw new Error('not here');"],
])('helpers give the same pages, scripts, index and hints, with %s', async (_, onHelper) => {
  const site = siteWithCode(onHelper);
  const one = await site.run('build', '--no-cache', '--jobs', '1');
  const three = await runCli(['build', '--jobs', '3', '--out', 'three'], { cwd: site.root, env: { WAIT: '1' } });
  const messages = ({ stderr }) => stderr.replace(/^(?:Compiling|Rendering) .*\n/gm, '');
  expect(messages(one)).toContain('Did you mean /p39?');
  expect(messages(one)).not.toContain('no anchor');
  expect(messages(three)).toBe(messages(one));
  expect(readTree(join(site.root, 'three'))).toEqual(readTree(site.out));
});

test('a program that calls build(), and so follows no progress, has the search index made once', () => {
  const site = createSite({ 'a.md': '# A', 'b.md': '# B', 'c.md': '# C' });
  const program = `const { Worker } = require('node:worker_threads');
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.task.type === 'index') console.log('Indexing');
      postMessage.call(this, message);
    };
    import('${pathToFileURL(join(ROOT, 'dist/index.js'))}')
      .then(({ build }) => build({ jobs: 2 }))
      .then(({ ok }) => console.log(ok));`;
  expect(execFileSync(process.execPath, ['-e', program], { cwd: site.root, encoding: 'utf8' })).toBe(
    'Indexing\ntrue\n',
  );
});

test('each page is rendered beside its translations, in the order of the first locale', () => {
  const pages = ['fr /b', 'fr /a', 'en /a', 'en /c', 'en /b'].map((name) => ({ name, identity: name.slice(3) }));
  expect(withTranslationsTogether(pages).map(({ name }) => name)).toEqual([
    'fr /b',
    'en /b',
    'fr /a',
    'en /a',
    'en /c',
  ]);
});

test('a long chain of pages crosses to another thread, with its cycles and without its functions', () => {
  const pages = Array.from({ length: 20_000 }, (_, n) => ({ n, tags: ['a'] }));
  for (const [n, page] of pages.entries()) page.next = pages[(n + 1) % pages.length];
  const site = { byPage: new Map([[pages[1], new Set([pages[2]])]]), first: pages[0], config: { editUrl() {} } };
  const copy = unflatten(structuredClone(flatten(site)));
  expect([...copy.byPage.get(copy.first.next)][0]).toBe(copy.first.next.next);
  expect([copy.first.next.tags, copy.config]).toEqual([['a'], { editUrl: undefined }]);
});

test.each([
  [{ customFields: { since: new Date(0), list: [{ a: 1 }] } }, true],
  [{ customFields: { deep: [{ format() {} }] } }, false],
  [{ items: [{ customProps: { pattern: /a/ } }] }, false],
])('a site with %o can be sent: %s', (site, canBeSent) => {
  expect(flatten(site) !== undefined).toBe(canBeSent);
});

test('values on a shelf leave memory, and read back the same', () => {
  const shelf = createShelf();
  const values = ['plain', 'été', { text: '日本語' }];
  const stored = values.map((value) => shelf.put(pack(value)));
  expect(stored.map((one) => ArrayBuffer.isView(one))).toEqual([false, false, false]);
  expect(structuredClone(stored).map(unpack)).toEqual(values);
  shelf.close();
});

test.each([true, false])(
  'a branch that is rendered once equals one rendered in place, collapsed: %s',
  async (sidebarCollapsed) => {
    const overrides = [{}, { 'theme/Icon.js': "export { default } from '@theme-original/Icon';" }];
    const sites = overrides.map((files) => createSite(files, { docs: { sidebarCollapsed } }));
    for (const site of sites) makeCorpus(site.dir, 30);
    await Promise.all(sites.map((site) => site.run('build')));
    expect(readTree(sites[0].out)).toEqual(readTree(sites[1].out));
  },
);

test('sidebar entries that share one rendering keep their own label, address and class', async () => {
  const label = `L'été <b>"$&" {label}`;
  const items = [
    { type: 'doc', id: 'a', label },
    { type: 'doc', id: "it's", className: 'new' },
    { type: 'category', label, collapsible: false, items: [{ type: 'doc', id: 'b', className: '' }] },
    { type: 'category', label: 'Closed', items: ['c', { type: 'html', value: '<hr>' }] },
    { type: 'link', label: 'Away', href: 'https://example.org/?a&b' },
    { type: 'link', label: 'Script', href: 'javascript:alert(1)', autoAddBaseUrl: false },
    { type: 'link', label: 'File', href: 'pathname:///a.pdf' },
  ];
  const files = { 'a.md': 'A', "it's.md": 'B', 'b.md': 'B', 'c.md': 'C', 'sidebars.json': { main: items } };
  const overrides = [{}, { 'theme/Icon.js': "export { default } from '@theme-original/Icon';" }];
  const sites = await Promise.all(
    overrides.map((more) => buildSite({ ...files, ...more }, { docs: { sidebarPath: 'sidebars.json' } })),
  );
  expect(sites[0].page('/b')).toContain('>L&#x27;été &lt;b&gt;&quot;$&amp;&quot; {label}</a>');
  expect(readTree(sites[0].out)).toEqual(readTree(sites[1].out));
});

test("a thread takes a page's versions and translations together", () => {
  const job = (file, collection, folders) => ({ file, collection, folders });
  const jobs = [
    job('/docs/a.md', 'docs', ['/i18n/fr', '/docs']),
    job('/docs/b/a.md', 'docs', ['/i18n/fr', '/docs']),
    job('/i18n/fr/a.md', 'docs', ['/i18n/fr', '/docs']),
    job('/v1/a.md', 'docs', ['/i18n/v1', '/v1']),
    job('/blog/a.md', 'blog', ['/i18n/blog', '/blog']),
  ];
  expect(createQueue(jobs).families).toEqual([[0, 2, 3], [1], [4]]);
});

test('a plugin that keeps the state of the current page gets one page at a time', async () => {
  const site = createSite({
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.md`, 'Text'])),
    'docsgen.config.js': `let current;
      const note = () => (tree, file) => { current = file.basename; };
      const show = () => (tree) => { tree.children.push({ type: 'text', value: 'From ' + current }); };
      export default { markdown: { remarkPlugins: [note], rehypePlugins: [show] } };`,
  });
  await site.run('build');
  for (const name of ['a', 'b', 'c']) expect(site.page(name)).toContain(`From ${name}.md`);
});

test('a function that a plugin leaves in a page or in its front matter does not stop the build', async () => {
  const site = createSite({
    'a.mdx': "import Box from '@site/Box.jsx';\n\n<Box>\n\nInside\n\n</Box>",
    'Box.jsx': 'export default ({ children }) => <section>{children}</section>;',
    'docsgen.config.js': `const mark = (node) => {
        if (node.properties) node.properties.dataRun = () => {};
        node.children?.forEach(mark);
      };
      const plugin = () => (tree, file) => { mark(tree); file.data.frontMatter.run = () => {}; };
      export default { markdown: { rehypePlugins: [plugin] } };`,
  });
  expect(await site.run('build')).toMatchObject({ code: 0, stderr: '' });
  expect(site.page('a')).toContain('<p>Inside</p>');
});
