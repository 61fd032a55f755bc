import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { updateIndex } from '../../src/build/cache/search.ts';
import { indexOf, keyed, pageOf, textsOf } from '../search/pages.ts';
import { createSite, readTree, temporaryFolder } from '../support/site.ts';

test.each(['1', '2'])('with %s threads, a build from the cache, sound or damaged, equals a clean one', async (jobs) => {
  const site = createSite({ 'index.md': '# Accueil', 'a.md': '# A\n\nUn jeton.', 'b.md': '# B\n\nUne clé.' });
  const cacheFile = join(site.root, '.docsgen/content.search');
  const build = async (...args) => {
    expect((await site.run('build', '--jobs', jobs, ...args)).stderr).toBe('');
    return readTree(site.out);
  };
  await build();
  for (const name of ['a', 'b'])
    writeFileSync(join(site.root, `content/${name}.md`), `# ${name}\n\n## Neuf\n\nUn secret.`);
  const cached = await build();
  // The cache remembers the words that left, which shows that this build started from it.
  const kept = readFileSync(cacheFile, 'latin1');
  expect(kept).toContain('jeton');
  writeFileSync(cacheFile, kept.replaceAll('secret', 'abimes'), 'latin1');
  expect(await build()).toEqual(cached);
  expect(await build('--no-cache')).toEqual(cached);
});

test('the cached index is saved again once many pages have changed, and not for one', () => {
  const file = join(temporaryFolder(), 'search');
  /** Indexes a site whose first pages have a new word, and gives the cache as it then is. */
  function cacheAfter(edited) {
    const pages = Array.from({ length: 2000 }, (_, n) => pageOf(`p${n}`, `Page ${n}`, n < edited ? 'secret' : 'jeton'));
    expect(textsOf(updateIndex(keyed(pages), { synonyms: [] }, { file }))).toEqual(indexOf(pages));
    return readFileSync(file, 'latin1');
  }
  expect([0, 1, 1, 0, 500].map((edited) => cacheAfter(edited).includes('secret'))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

test('the cached index follows the text of a partial, and that of a component, in a page that has not changed', async () => {
  const parts = (word) => ({ '_part.md': `Un ${word}.`, 'Word.jsx': `export default () => <p>Le ${word}</p>;` });
  const site = createSite({
    'a.mdx': "import Part from './_part.md';\n\n# A\n\n<Part />",
    'b.mdx': "import Word from './Word.jsx';\n\n# B\n\n<Word />",
    ...parts('jeton'),
  });
  await site.run('build');
  site.write(parts('secret'));
  expect(await site.run('build')).toMatchObject({ code: 0, stderr: '' });
  const index = Object.entries(readTree(site.out)).flatMap(([path, text]) =>
    path.startsWith('search-index') ? text : [],
  );
  expect(index.join().match(/(?:Un|Le) (?:jeton|secret)/g)).toEqual(['Un secret', 'Le secret']);
});
