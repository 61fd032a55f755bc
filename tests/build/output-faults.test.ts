// What the system, another build or the user may do to a build while it writes.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createClaims } from '../../src/output/claims.ts';
import { makeCorpus } from '../bench/corpus.ts';
import { startAfter } from '../support/preload.ts';
import { BIN, buildSite, createSite, ROOT, readTree, startCli, writeFiles } from '../support/site.ts';

const poll = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
const listAll = (folder) => readdirSync(folder, { recursive: true }).sort();

async function expectClean(site) {
  const [again] = await Promise.all([site.run('build'), site.run('build', '--no-cache', '--out', 'clean')]);
  expect([again.code, again.stderr]).toEqual([0, '']);
  expect(listAll(site.out)).toEqual(listAll(join(site.root, 'clean')));
  expect(readTree(site.out)).toEqual(readTree(join(site.root, 'clean')));
}

test('a folder may become a file, and a file a folder', async () => {
  const site = await buildSite({ 'a.md': 'A', 'LICENSE.md': 'L', 'b/c/d.md': 'D', 'static/e': 'E' });
  for (const path of ['LICENSE.md', 'b', 'static/e']) rmSync(join(site.dir, path), { recursive: true });
  site.write({ 'static/LICENSE': 'L', 'static/b': 'B', 'e/f.md': 'F' });
  await expectClean(site);
});

test('a name with a backslash gets the same verdict twice, and goes when its source does', async () => {
  const site = await buildSite({ 'a.md': 'A', 'static/img\\logo.txt': 'x' }, undefined, '--strict');
  expect(site.stderr).toContain('info: Windows cannot store img\\logo.txt, because of the sign \\');
  expect(await site.run('build', '--strict')).toMatchObject({ code: 0, stderr: site.stderr });
  rmSync(join(site.dir, 'static'), { recursive: true });
  await expectClean(site);
});

test.each([
  ['api/aux/index.html', 'the name aux'],
  ['COM1.txt', 'the name COM1'],
  ['std::vector/index.html', 'the sign :'],
  ['etc./index.html', 'a name that ends with "."'],
  ['a /b', 'a name that ends with " "'],
  ['console/com10/a.con/.well-known/index.html', undefined],
])('Windows and %s', (path, reason) => {
  const diagnostics = [];
  createClaims(diagnostics)({ path, origin: 'a page' });
  expect(diagnostics.map(({ message }) => message.split('because of ')[1])).toEqual(reason ? [reason] : []);
});

/** A built site whose next build replaces, adds and removes files, and turns a folder into a file. */
async function changedSite() {
  const site = await buildSite({ 'a.md': 'A', 'b/c.md': 'C', 'gone.md': 'G' });
  const before = { files: readTree(site.out), names: listAll(site.out) };
  rmSync(join(site.dir, 'gone.md'));
  site.write({ 'a.md': 'A, again', 'new/e.md': 'E', 'static/gone': 'G' });
  return {
    site,
    expectAsBefore: () => expect({ files: readTree(site.out), names: listAll(site.out) }).toEqual(before),
  };
}

test.each([true, false])('a refusal at any step leaves the previous site whole (hard links: %s)', async (hasLinks) => {
  const { site, expectAsBefore } = await changedSite();
  const refuseAt = (step) => `const real = fs.renameSync;
    let calls = 0;
    if (!${hasLinks}) fs.linkSync = () => { throw new Error('not supported'); };
    fs.renameSync = (from, to) => {
      if (to.includes('trash-') || ++calls !== ${step}) return real(from, to);
      throw Object.assign(new Error('refused'), { code: 'ENOSPC', syscall: 'rename' });
    };`;
  let step = 1;
  for (; ; step += hasLinks ? 3 : 8) {
    const { code, stderr } = await startAfter(refuseAt(step), site, 'build', '--no-cache').done;
    if (code === 0) break;
    expect(stderr).toMatch(/^build\/\S+ error: cannot write here: the disk is full[^\n]*\n$/);
    expectAsBefore();
  }
  expect(step).toBeGreaterThan(9);
  await expectClean(site);
});

test('a system that also refuses to put the old files back is said to, and the next build repairs the output', async () => {
  const { site } = await changedSite();
  const refuse = `const real = fs.renameSync;
    let calls = 0;
    fs.renameSync = (from, to) => {
      if (++calls < 4) return real(from, to);
      throw Object.assign(new Error('refused'), { code: 'EIO', syscall: 'rename' });
    };`;
  const { code, stderr } = await startAfter(refuse, site, 'build').done;
  expect([code, stderr]).toEqual([1, expect.stringContaining('the previous site could not be put back whole')]);
  await expectClean(site);
});

test('an empty folder that a stopped build left gives way to a file', async () => {
  const { site } = await changedSite();
  rmSync(join(site.out, 'gone/index.html'));
  await expectClean(site);
});

test('a page that a reader holds open, as on Windows, is tried again, and named if it stays open', async () => {
  const { site, expectAsBefore } = await changedSite();
  const holdFor = (tries) => `const real = fs.renameSync;
    let tries = 0;
    Atomics.wait = () => 'timed-out';
    fs.renameSync = (from, to) => {
      if (!to.endsWith('build/b/c/index.html') || ++tries > ${tries}) return real(from, to);
      throw Object.assign(new Error('refused'), { code: 'EPERM', syscall: 'rename' });
    };`;
  expect(await startAfter(holdFor(1000), site, 'build').done).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^build\/b\/c\/index\.html error: .*another program has it open/),
  });
  expectAsBefore();
  expect((await startAfter(holdFor(3), site, 'build').done).code).toBe(0);
  expect(site.page('/a')).toContain('A, again');
});

test.each(['SIGINT', 'SIGTERM'])('%s while files are staged leaves nothing behind', async (signal) => {
  const site = createSite({});
  makeCorpus(site.dir, 150);
  // Each thread counts for itself, and one of the two makes at least half of the folders.
  const interrupt = `const real = fs.mkdirSync;
    fs.mkdirSync = (folder, ...rest) => {
      if (folder.includes('/pages/') && ++globalThis.made === 60) process.kill(process.pid, '${signal}');
      return real(folder, ...rest);
    };
    globalThis.made = 0;`;
  const { child, done } = startAfter(interrupt, site, 'build', '--jobs', '2');
  await done;
  expect([child.signalCode, existsSync(site.out)]).toEqual([signal, false]);
});

test('Ctrl+C as the last files are staged still keeps the previous site', async () => {
  const { site, expectAsBefore } = await changedSite();
  const interrupt = `const real = fs.writeFileSync;
    fs.writeFileSync = (file, ...rest) => {
      if (String(file).includes('/assets/') && String(file).includes('search')) process.kill(process.pid, 'SIGINT');
      return real(file, ...rest);
    };`;
  const { child, done } = startAfter(interrupt, site, 'build');
  await done;
  expect(child.signalCode).toBe('SIGINT');
  expectAsBefore();
});

test('a build waits for one in another container, whatever its process id, until that one falls silent', async () => {
  const site = createSite({ 'a.md': 'A' });
  // No process has this id here.
  const foreign = join(site.out, '.docsgen-lock/99999999-0a0a0a0a-0b0b0b0b@elsewhere');
  writeFiles(foreign, { 'pages/a.html': 'staged' });
  utimesSync(foreign, new Date(), new Date(Date.now() + 600_000));
  const { printed, done } = startCli(['build'], { cwd: site.root });
  await poll(() => printed.stderr).toContain('Waiting for another build');
  expect(readTree(foreign)).toEqual({ 'pages/a.html': 'staged' });
  utimesSync(foreign, new Date(), new Date(Date.now() - 60_000));
  expect([(await done).code, site.has('a/index.html'), site.has('.docsgen-lock')]).toEqual([0, true, false]);
});

test('a build whose lock was taken over fails, and publishes nothing', async () => {
  const { site, expectAsBefore } = await changedSite();
  const takeOver = `const real = fs.writeFileSync;
    fs.writeFileSync = (file, ...rest) => {
      real(file, ...rest);
      if (String(file).endsWith('/pages/a/index.html')) fs.rmSync('build/.docsgen-lock', { recursive: true });
    };`;
  const { code, stderr } = await startAfter(takeOver, site, 'build').done;
  expect([code, stderr]).toEqual([1, expect.stringContaining("error: this build's staged files were removed")]);
  expectAsBefore();
});

test('an emptied manifest is named as the cause', async () => {
  const { site } = await changedSite();
  writeFiles(site.out, { '.docsgen-manifest.json': '' });
  expect(await site.run('build')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^build\/\.docsgen-manifest\.json error: this manifest is damaged[^\n]*\n[^\n]*\n$/),
  });
});

test('a read-only disk is named as the cause, although Node’s recursive mkdir calls it a missing folder', async () => {
  const site = createSite({ 'a.md': 'A' });
  mkdirSync(site.out);
  const readOnly = `fs.mkdirSync = (folder, options) => {
    const code = options?.recursive || !fs.existsSync(folder.replace(/[^/]+$/, '')) ? 'ENOENT' : 'EROFS';
    throw Object.assign(new Error('refused'), { code, syscall: 'mkdir' });
  };`;
  expect(await startAfter(readOnly, site, 'build').done).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^build error: cannot write here: the file system is read-only/),
  });
});

test('a report that cannot be written is a failure', () => {
  const site = createSite({ 'index.md': '# A' });
  // Writing to a file that is open for reading fails on every system, as it does on a full disk.
  const stdout = openSync(join(site.dir, 'index.md'), 'r');
  const options = { cwd: site.root, encoding: 'utf8', stdio: ['ignore', stdout, 'pipe'] };
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'check', '--format', 'json'], options);
  closeSync(stdout);
  expect([status, stderr]).toEqual([1, expect.stringContaining('error: cannot write to standard output: EBADF')]);
});

test('two builds at once leave their caller’s environment and listeners as they were', () => {
  const site = createSite({ 'a.md': 'A', 'theme/Footer.tsx': 'export default () => <p>{process.env.NODE_ENV}</p>;' });
  const program = `import { build } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
    const seen = new Set();
    const look = () => seen.add(process.env.NODE_ENV);
    const timer = setInterval(look, 1);
    const results = await Promise.all(['one', 'two'].map((out) => build({ out })));
    clearInterval(timer);
    console.log(results.map(({ ok }) => ok).join(), ...look(), process.listenerCount('SIGINT'));`;
  writeFiles(site.root, { 'program.mjs': program });
  const options = { cwd: site.root, encoding: 'utf8', env: { ...process.env, NODE_ENV: 'staging' } };
  expect(spawnSync(process.execPath, ['program.mjs'], options).stdout).toBe('true,true staging 0\n');
});
