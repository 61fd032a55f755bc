import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createSharedWriter, helpWrite } from '../../src/output/shared-writer.ts';
import { digest } from '../../src/system/hash.ts';
import { shareText } from '../../src/system/shared-bytes.ts';
import { createSite, readTree, temporaryFolder, writeFiles } from '../support/site.ts';

const HELPERS = {
  'keeps up': async (batch) => helpWrite(structuredClone(batch)),
  'is busy throughout': () => new Promise(() => {}),
  'crashes in the midst of each batch': async (batch) => {
    batch.marks[0] = 1;
    throw new Error('crashed');
  },
};

test.each(Object.keys(HELPERS))('every file that differs is written when the helper %s', async (name) => {
  const [old, staged] = [temporaryFolder(), temporaryFolder()];
  writeFiles(old, { same: 'same', other: 'other' });
  const writer = createSharedWriter(HELPERS[name]);
  const expected = { copied: 'same', large: 'L'.repeat(1_100_000), shared: 'S' };
  writer.copy({ file: join(staged, 'copied'), current: join(old, 'other') }, join(old, 'same'));
  writer.copy({ file: join(staged, 'kept'), current: join(old, 'same') }, join(old, 'same'));
  writer.write({ file: join(staged, 'large') }, Buffer.from(expected.large));
  writer.write({ file: join(staged, 'shared'), current: join(old, 'same') }, shareText('S'));
  writer.write({ file: join(staged, 'shared-kept'), current: join(old, 'same') }, shareText('same'));
  // More batches than may wait, with few files that differ.
  for (let n = 0; n < 3000; n++) {
    const content = n % 37 === 0 ? `page ${n} `.repeat(n) : 'same';
    if (content !== 'same') expected[`p${n}`] = content;
    writer.write({ file: join(staged, `p${n}`), current: join(old, 'same') }, Buffer.from(content));
  }
  const paths = Object.keys(expected).map((path) => join(staged, path));
  expect(await writer.flush()).toEqual(new Set(paths));
  expect(readTree(staged)).toEqual(expected);
});

test.each(Object.keys(HELPERS))(
  'a file known by its hash is made only if it differs, when the helper %s',
  async (name) => {
    const [old, staged] = [temporaryFolder(), temporaryFolder()];
    writeFiles(old, { same: 'same', altered: 'altered' });
    const writer = createSharedWriter(HELPERS[name]);
    const made = [];
    for (let n = 0; n < 250; n++) {
      const current = join(old, { 7: 'altered', 120: 'missing', 240: 'altered' }[n] ?? 'same');
      writer.keep({ file: join(staged, `p${n}`), current }, digest('same'), () => made.push(n) && Buffer.from('same'));
    }
    expect(await writer.flush()).toEqual(new Set(['p7', 'p120', 'p240'].map((path) => join(staged, path))));
    expect([made.length, readTree(staged)]).toEqual([3, { p7: 'same', p120: 'same', p240: 'same' }]);
  },
);

test.each(Object.keys(HELPERS))('a file that cannot be written is an error when the helper %s', async (name) => {
  const folder = temporaryFolder();
  writeFiles(folder, { file: '' });
  const writer = createSharedWriter(HELPERS[name]);
  writer.write({ file: join(folder, 'file/below') }, Buffer.from('a'));
  for (let n = 0; n < 150; n++) writer.write({ file: join(folder, `p${n}`) }, Buffer.from('a'));
  await expect(writer.flush()).rejects.toMatchObject({ syscall: expect.any(String) });
});

test('with a helper, a build writes what changed, and repairs what someone altered', async () => {
  const files = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`static/f${n}.txt`, `File ${n}`]));
  const site = createSite({ ...files, 'a.md': 'A', 'b.md': 'B' }, { htmlStubs: 'copy' });
  await site.run('build', '--jobs', '2');
  expect((await site.run('build', '--jobs', '2')).stdout).toContain('(0 files written)');
  site.write({ 'static/f7.txt': 'Changed' });
  writeFiles(site.out, { 'f200.txt': 'Altered', 'a.html': 'Altered', 'b/index.html': 'Altered' });
  expect((await site.run('build', '--jobs', '2')).stdout).toContain('(4 files written)');
  await site.run('build', '--jobs', '1', '--no-cache', '--out', 'clean');
  expect(readTree(site.out)).toEqual(readTree(join(site.root, 'clean')));
});
