import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { page, sidebarOf, titleOf } from '../support/html.ts';
import { BIN, buildSite, createSite, ROOT, readTree, runCli, temporaryFolder, writeFiles } from '../support/site.ts';

test('any folder of Markdown builds with no configuration', async () => {
  const site = await buildSite({ 'b.md': '# Bé', 'a/x.md': 'Texte', 'static/robots.txt': 'User-agent: *' });
  expect(site).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/^Built 6 pages into build in [\d.]+ s \(\d+ files written\)\n$/),
  });
  expect(site.page('/')).toContain('<html lang="fr"');
  expect(sidebarOf(site.page('/b'))).toEqual([
    ['a', '/a/'],
    ['x', '/a/x'],
    ['Bé', '/b'],
  ]);
  expect(site.read('robots.txt')).toBe('User-agent: *');
  expect(titleOf(site.read('404.html'))).toBe('Page introuvable');
  expect(site.page('/search')).toContain('maxLength="64"');
  expect(site.page('/b').match(/<main\b|<article\b/g)).toEqual(['<main', '<article']);
});

test('the current folder is the site when it holds a configuration, and its output is not read back', async () => {
  const folder = temporaryFolder();
  writeFiles(folder, { 'docsgen.config.json': {}, 'a.md': 'Texte', 'static/notes.md': 'Brut' });
  expect((await runCli(['build'], { cwd: folder })).code).toBe(0);
  const first = readTree(join(folder, 'build'));
  expect((await runCli(['build'], { cwd: folder })).stdout).toContain('(0 files written)');
  expect(readTree(join(folder, 'build'))).toEqual(first);
});

test('--strict fails on a warning, and --quiet prints problems alone', async () => {
  const site = createSite({ 'a.md': '[b](./b.md)' });
  expect(await site.run('build', '--strict')).toMatchObject({ code: 1, stdout: '' });
  expect(existsSync(site.out)).toBe(false);
  expect(await site.run('build', '--quiet')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('content/a.md:1:1 warning:'),
  });
});

test.each([
  [['bild']],
  [['build', '--nope']],
  [['build', '--jobs', '0']],
  [['build', '--base-url', 'https://x/']],
  [['build', 'a', 'b']],
  [[]],
])('wrong usage %j exits with 2', async (args) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stdout: '' });
});

test('a missing or empty site gets one message', async () => {
  const cwd = temporaryFolder();
  expect(await runCli(['build'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^content error: there is no site folder here\n {2}.*docsgen init.*\n$/),
  });
  expect(await runCli(['build', '.'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('this site has no pages'),
  });
});

test('text from a page cannot drive the terminal', async () => {
  const { stderr } = await buildSite({ 'a.md': '[x](/a%1B%5B2Jb)' });
  expect(stderr).toContain('no page at');
  expect(stderr).not.toContain('\x1b');
});

test('init starts a site that builds, and never overwrites', async () => {
  const cwd = temporaryFolder();
  expect((await runCli(['init'], { cwd })).code).toBe(0);
  expect(await runCli(['build', '--strict'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  expect(await runCli(['init'], { cwd })).toMatchObject({ code: 1, stderr: expect.stringContaining('already a site') });
  writeFiles(cwd, { 'notes/index.md': 'À moi' });
  await runCli(['init', 'notes'], { cwd });
  expect(Object.keys(readTree(join(cwd, 'notes')))).toEqual(['docsgen.config.ts', 'index.md']);
  expect(readFileSync(join(cwd, 'notes/index.md'), 'utf8')).toBe('À moi');
});

test('the package exports defineConfig and build, which reports faults in its result', async () => {
  const api = await import(join(ROOT, 'dist/index.js'));
  expect(Object.keys(api).sort()).toEqual(['build', 'defineConfig']);
  const site = createSite({ 'a.md': page('title: A', '[x](/nulle-part)') });
  const options = { site: site.dir, out: site.out, cache: false };
  expect(await api.build(options)).toMatchObject({
    ok: false,
    diagnostics: [{ severity: 'error', file: join(site.dir, 'a.md'), line: 5, column: 1 }],
  });
  site.write({ 'a.md': 'Texte' });
  expect(await Promise.all([api.build(options), api.build(options)])).toMatchObject([
    { ok: true, pages: 4 },
    { ok: true },
  ]);
});

test("a folder from another generator builds, with its .markdown files and its pages' own dates and authors", async () => {
  const site = await buildSite(
    {
      'a.md': '---\ndate: Q1 2024\nauthor: [Un, { name: Deux }]\n---\n[b](./b.markdown)',
      'b.markdown': '---\ndate: 2024-03\n---\nTexte',
    },
    undefined,
    '--strict',
  );
  expect(site).toMatchObject({ code: 0, stderr: '' });
  expect(site.article('/a')).toContain('<a href="/b">b</a>');
  expect(site.article('/b')).toContain('Texte');
});

test('a sidebars file that reads a path from another folder is told why it failed', async () => {
  const site = await buildSite(
    { 'a.md': 'A', 'sidebars.js': "module.exports = { s: require('node:fs').readdirSync('pages') };" },
    { docs: { sidebarPath: 'sidebars.js' } },
  );
  expect(site.stderr).toMatch(/sidebars\.js:1.*ENOENT.*\n.*__dirname/);
});

test('index and check take the base URL that the site is built with', async () => {
  const site = await buildSite(
    { 'a.md': '[b](/d/b)', 'b.md': 'B' },
    { url: 'https://example.org' },
    '--base-url',
    '/d/',
  );
  expect((await site.run('check', '--base-url', '/d/', '--against', 'build')).code).toBe(0);
  expect((await site.run('check')).code).toBe(1);
  await site.run('index', '--dry-run', '--base-url', '/d/', '--out', 'records.json');
  expect(readFileSync(join(site.root, 'records.json'), 'utf8')).toContain('"https://example.org/d/a"');
});

test('in a log that takes both streams, the summary comes after a long list of problems', () => {
  const links = Array.from({ length: 3000 }, (_, n) => `[A](/missing-${n})`).join('\n\n');
  const site = createSite({ 'a.md': links }, { onBrokenLinks: 'warn' });
  const script = '"$0" "$1" build 2>&1 | dd bs=1 2>/dev/null';
  const log = execFileSync('sh', ['-c', script, process.execPath, BIN], { cwd: site.root, encoding: 'utf8' });
  expect(log.trimEnd().split('\n').at(-1)).toMatch(/^Built .* 3000 warnings\)$/);
});
