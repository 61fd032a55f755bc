import { closeSync, openSync, statSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chunksOf, fileMatches, readStart } from '../../src/system/chunks.ts';
import { startAfter } from '../support/preload.ts';
import { buildSite, createSite, temporaryFolder, writeFiles } from '../support/site.ts';

const MB = 2 ** 20;

test.each([0, 1, 7, 8, 9, 16])('a file of %i bytes is read whole in pieces of 8', (size) => {
  const [folder, text] = [temporaryFolder(), 'abcdefghijklmnop'.slice(0, size)];
  writeFiles(folder, { file: text });
  expect(Array.from(chunksOf(join(folder, 'file'), Buffer.alloc(8)), String)).toEqual(text.match(/.{1,8}/g) ?? []);
  expect(String(readStart(join(folder, 'file'), 8))).toBe(text.slice(0, 8));
});

test('a match is found across two pieces', () => {
  const folder = temporaryFolder();
  writeFiles(folder, { file: `${' '.repeat(MB - 3)}<script>` });
  expect([/<script/, /<style/].map((pattern) => fileMatches(join(folder, 'file'), pattern))).toEqual([true, false]);
});

test('no command holds a large file in memory, and a change in its last byte is published', async () => {
  const site = createSite({ 'index.md': '# A\n\n[Film](./film.mp4)', 'film.mp4': '', 'static/disk': '' });
  const size = 320 * MB;
  for (const path of ['film.mp4', 'static/disk']) truncateSync(join(site.dir, path), size);
  async function run(...args) {
    const report = "process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS));";
    const { code, stdout, stderr } = await startAfter(report, site, ...args).done;
    expect(code, stderr).toBe(0);
    expect(Number(/peak (\d+)/.exec(stdout)[1]) * 1024, args.join(' ')).toBeLessThan(300 * MB);
    return stdout;
  }
  await Promise.all([run('build'), run('check'), run('export', 'offline', '--out', 'offline')]);
  expect(['build/disk', 'offline/disk'].map((path) => statSync(join(site.root, path)).size)).toEqual([size, size]);
  const descriptor = openSync(join(site.dir, 'static/disk'), 'r+');
  writeSync(descriptor, 'x', size - 1);
  closeSync(descriptor);
  expect(await run('build')).toContain('(1 file written)');
});

test('only the first 300 wrong ids and targets get a hint that searches all pages', async () => {
  const numbers = Array.from({ length: 200 }, (_, n) => n);
  const { stderr, code } = await buildSite(
    { 'guide-000.md': 'A' },
    {
      sidebars: { main: numbers.map((n) => `guide-${n + 100}`) },
      redirects: numbers.map((n) => ({ from: `/old-${n}`, to: `/guide-${n + 100}` })),
    },
  );
  expect([code, stderr.match(/ error: /g).length, stderr.match(/Did you mean/g).length]).toEqual([1, 400, 300]);
});
