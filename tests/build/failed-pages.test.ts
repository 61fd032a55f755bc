import { expect, test } from 'vitest';
import { createSite, runCli, writeFiles } from '../support/site.ts';

/** Makes one step of compiling fail, as a lack of memory would. */
const FAULT = `
const { split } = String.prototype;
String.prototype.split = function (...args) {
  if (this.includes('FRAGILE')) throw new RangeError('Array buffer allocation failed');
  return split.apply(this, args);
};`;

test('a page that failed for a passing reason is compiled again by the next build', async () => {
  const site = createSite({ 'a.md': '# A\n\n<b>FRAGILE</b>' });
  writeFiles(site.root, { 'fault.cjs': FAULT });
  const failed = await runCli(['build'], { cwd: site.root, env: { NODE_OPTIONS: '--require ./fault.cjs' } });
  expect([failed.code, failed.stderr]).toEqual([1, expect.stringContaining('this page cannot be compiled')]);
  expect(await site.run('build')).toMatchObject({ code: 0, stderr: '' });
  expect(site.article('a')).toContain('<b>FRAGILE</b>');
});
