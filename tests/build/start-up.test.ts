// What makes a build fast can fail without a word, and leave it correct but slow.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { tuneBundle } from '../../bin/tune-bundle.js';
import { guessPages } from '../../src/build/threads/start-early.ts';
import { OWN_CODE } from '../../src/system/source-encoding.ts';
import { startAfter } from '../support/preload.ts';
import { createSite, ROOT } from '../support/site.ts';

test.each([
  ['auto', true],
  ['remark', false],
])('with the parser %s, the compiled command loads the native one: %s', async (parser, isLoaded) => {
  const site = createSite({ 'a.md': 'A' }, { markdown: { parser } });
  const listBinaries = `const { dlopen } = process;
    process.dlopen = (...args) => { console.log('binary', args[1]); return dlopen(...args); };`;
  const { code, stdout } = await startAfter(listBinaries, site, 'build').done;
  expect([code, /^binary .*satteri/m.test(stdout)]).toEqual([0, isLoaded]);
});

test('with DOCSGEN_DEBUG, the stack of a bug has the names of the sources', async () => {
  const site = createSite({ 'a.md': 'A' });
  const playBug = `process.env.DOCSGEN_DEBUG = '1';
    const { normalize } = String.prototype;
    String.prototype.normalize = function (form) {
      if (this === 'a.md') throw new Error('A bug');
      return normalize.call(this, form);
    };`;
  const { code, stderr } = await startAfter(playBug, site, 'build').done;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/A bug[\s\S]*\n +at listFiles /)]);
});

/** Runs a script in a process whose engine is tuned, and gives what it printed. `tag()` changes with the flags. */
function runTuned(code, start = 'tuneEngine(); while (tag() === stock) await setTimeout(20);') {
  const url = (path) => pathToFileURL(join(ROOT, path)).href;
  const script = `import { cachedDataVersionTag as tag } from 'node:v8';
    import { setTimeout } from 'node:timers/promises';
    import { keepStockFlags, spareMemory, tuneEngine } from '${url('src/system/engine.ts')}';
    const stock = tag();
    ${start}
    ${code}`;
  const args = ['--import', url('tests/support/typescript.js'), '--input-type=module', '-e', script];
  return execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 });
}

test('a thread starts under the flags that bytecode was saved with, in a process that is tuned', () => {
  const printed = runTuned(`const steps = [];
    const [first, second] = [keepStockFlags(), keepStockFlags()];
    for (const step of [first, first, second]) {
      step();
      steps.push(tag() === stock ? 'stock' : 'tuned');
    }
    console.log(steps.join());`);
  expect(printed).toBe('stock,stock,tuned\n');
});

test.each([
  ["docsgen's own process", 'tuneEngine();', 'tuned'],
  ["another program's", '', 'stock'],
])('once a thread has loaded, the flags of %s are at once as it needs them', (_, start, flags) => {
  expect(runTuned("keepStockFlags()(); console.log(tag() === stock ? 'stock' : 'tuned');", start)).toBe(`${flags}\n`);
});

test('a process that is told to spare memory changes its flags while it is still small', () => {
  const printed = runTuned(`const roomy = tag();
    spareMemory();
    while (tag() === roomy) await setTimeout(20);
    console.log(tag() === stock ? 'stock' : 'tight');`);
  expect(printed).toBe('tight\n');
});

test.each([
  ['({ ...a, b: 2 })', '({...null, ...a, b: 2 })'],
  ['({ c: [a, { a }] })', '({ c: (0,[a, (0,{ a })]) })'],
  ['[{ ...a, ...a }, , []]', '[(0,{...null, ...a, ...a }), , (0,[])]'],
  ['({ ...a })', '({ ...a })'],
  ['{ const { c: [d] = [], ...rest } = a; rest; }', '{ const { c: [d] = [], ...rest } = a; rest; }'],
  ['{ let d; [[d]] = [a.c]; d; }', '{ let d; [[d]] = [a.c]; d; }'],
  ['"{ ...a, b: [] }"', '"{ ...a, b: [] }"'],
])('the bundle holds %s as %s, which gives the same', (code, tuned) => {
  const run = (text) => JSON.stringify(runInNewContext(text, { a: { b: 1, c: [3] } }));
  expect([tuneBundle(code), run(tuneBundle(code))]).toEqual([tuned, run(code)]);
});

test.each([
  ['docs/a/b', 3],
  ['node_modules/a', 0],
  ['.git', 0],
  ['static', 0],
])('three pages in %s count as %i, in the guess that starts a helper', (folder, count) => {
  const site = createSite(
    Object.fromEntries(['a.md', 'b.mdx', 'c.md', 'd.png'].map((name) => [`${folder}/${name}`, ''])),
  );
  expect([guessPages(site.dir, 80), guessPages(join(site.dir, 'missing'), 80)]).toEqual([count, 0]);
});

test.each([
  ['/site/src/a.tsx', true],
  ['/node/n/nodes/node_module/node_modules2/my_node_modules/a.json', true],
  ['C:\\site\\a.js', true],
  ['/site/node_modules/a/b.js', false],
  ['C:\\site\\node_modules\\a\\b.js', false],
  ['/site/a.css', false],
])('esbuild asks about the encoding of %s: %s', (path, isAsked) => {
  expect(OWN_CODE.test(path)).toBe(isAsked);
});
