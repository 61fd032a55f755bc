// What makes a build fast can fail without a word, and leave it correct but slow.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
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

test('a thread starts under the flags that bytecode was saved with, in a process that is tuned', () => {
  const url = (path) => pathToFileURL(join(ROOT, path)).href;
  const script = `import { cachedDataVersionTag as tag } from 'node:v8';
    import { setTimeout } from 'node:timers/promises';
    import { keepStockFlags, tuneEngine } from '${url('src/system/engine.ts')}';
    const stock = tag();
    tuneEngine();
    while (tag() === stock) await setTimeout(20);
    const steps = [];
    const [first, second] = [keepStockFlags(), keepStockFlags()];
    for (const step of [first, first, second]) {
      step();
      steps.push(tag() === stock ? 'stock' : 'tuned');
    }
    console.log(steps.join());`;
  const args = ['--import', url('tests/support/typescript.js'), '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 })).toBe('stock,stock,tuned\n');
});
