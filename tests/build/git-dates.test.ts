import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHistory } from '../../src/content/git-history.ts';
import { commit, git } from '../support/git.ts';
import { startAfter } from '../support/preload.ts';
import { createSite, readTree, runCli, temporaryFolder, writeFiles } from '../support/site.ts';

const prose = (name) => Array.from({ length: 20 }, (_, line) => `Line ${line} of ${name}.\n`).join('');
const dayOf = (html) => /<time datetime="([\d-]{10})/i.exec(html)?.[1];

test('every kind of page has its date, and a shallow clone gives no false one', async () => {
  const pages = { 'a.markdown': '# A', 'b.MD': '# B', 'c.md': '# C', 'blog/post.md': '# Post' };
  const site = createSite(pages, { showLastUpdateTime: true, showLastUpdateAuthor: true, blog: { include: ['*'] } });
  commit(site.root, '2020-01-01', 'first-author');
  site.write({ 'other.md': '# Other' });
  commit(site.root, '2021-01-01', 'second-author');
  site.write({ 'c.md': '# C, again' });
  commit(site.root, '2022-01-01', 'third-author');
  expect(await site.run('build', '--strict')).toMatchObject({ code: 0, stderr: '' });
  expect(['a', 'b', 'c', 'blog/post'].map((route) => dayOf(site.page(route)))).toEqual([
    '2020-01-01',
    '2020-01-01',
    '2022-01-01',
    '2020-01-01',
  ]);

  const clone = temporaryFolder();
  git(clone, ['clone', '--depth', '2', `file://${site.root}`, '.']);
  const { code, stderr } = await runCli(['build'], { cwd: clone });
  expect(code).toBe(0);
  expect(stderr.match(/this clone is shallow/g)).toHaveLength(1);
  expect(stderr).toContain('fetch-depth: 0');
  const page = (route) => readFileSync(join(clone, 'build', route, 'index.html'), 'utf8');
  expect(['a', 'c', 'blog/post'].map((route) => dayOf(page(route)))).toEqual([undefined, '2022-01-01', undefined]);
  expect(page('a')).not.toContain('-author');
});

/** Batches of commits, and whether the site is a folder of the repository or the whole of it. */
const readings = (sizes) => sizes.flatMap((size) => ['its folder', 'all'].map((scope) => [size, scope]));
const historyOf = ({ root, dir }, size, scope) =>
  openHistory({ gitDir: root, roots: scope === 'all' ? [root] : [root, dir] }, size);

test.each(readings([1, 400]))(
  'a page keeps its dates through renames, unless its words change too, in batches of %i of %s',
  (size, scope) => {
    const site = createSite({ 'same.md': prose('same'), 'edited.md': prose('edited'), 'links.md': '[a](./a.md)\n' });
    const rename = (from, to) => renameSync(join(site.dir, from), join(site.dir, to));
    commit(site.root, '2020-01-01');
    rename('same.md', 'même 1.md');
    rename('edited.md', 'edited-2.md');
    rmSync(join(site.dir, 'links.md'));
    site.write({ 'edited-2.md': `${prose('edited')}More.\n`, 'far/links.md': '[a](../a.md)\n' });
    commit(site.root, '2021-01-01');
    rename('même 1.md', 'last.md');
    site.write({ 'same.md': prose('another page') });
    commit(site.root, '2022-01-01');
    const history = historyOf(site, size, scope);
    const years = (path) => ['created', 'updated'].map((key) => history(join(site.dir, path), key)[key].slice(0, 4));
    expect(years('last.md')).toEqual(['2020', '2020']);
    expect(years('far/links.md')).toEqual(['2020', '2020']);
    expect(years('edited-2.md')).toEqual(['2020', '2021']);
    expect(years('same.md')).toEqual(['2022', '2022']);
  },
);

test.each([1, 400])('a page that is moved into the site keeps its dates, in batches of %i', (size) => {
  const site = createSite({ 'own.md': prose('own'), 'notes.txt': prose('notes') });
  const names = ['moved', 'edited-later', 'renamed-later'];
  writeFiles(site.root, Object.fromEntries(names.map((name) => [`old/${name}.md`, prose(name)])));
  writeFiles(site.root, { 'outside.md': prose('outside') });
  commit(site.root, '2020-01-01');
  for (const name of names) renameSync(join(site.root, `old/${name}.md`), join(site.dir, `${name}.md`));
  site.write({ 'new.md': prose('new') });
  commit(site.root, '2021-01-01');
  site.write({ 'edited-later.md': prose('other words') });
  renameSync(join(site.dir, 'renamed-later.md'), join(site.dir, 'renamed.md'));
  renameSync(join(site.dir, 'notes.txt'), join(site.dir, 'notes.md'));
  commit(site.root, '2022-01-01');
  const expected = {
    own: '2020 2020',
    moved: '2020 2020',
    'edited-later': '2020 2022',
    renamed: '2020 2020',
    new: '2021 2021',
    notes: '2022 2022',
    '../outside': '2020 2020',
  };
  for (const scope of ['its folder', 'all']) {
    const history = historyOf(site, size, scope);
    const year = (name, key) => history(join(site.dir, `${name}.md`), key)[key].slice(0, 4);
    const years = (name) =>
      ['updated', 'created']
        .map((key) => year(name, key))
        .reverse()
        .join(' ');
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, years(name)]))).toEqual(expected);
  }
});

test.each(readings([1, 2, 3, 400]))(
  'the commits of merged branches are all read, in batches of %i of %s',
  (size, scope) => {
    const site = createSite({ 'first.md': prose('first') });
    commit(site.root, '2010-01-01');
    git(site.root, ['branch', '--move', 'trunk']);
    // Each branch starts from the first commit, and its pages are dated between those of the others.
    const branches = [0, 1, 2];
    const years = (branch) => [2011, 2014, 2017].map((year) => year + branch);
    for (const branch of branches) {
      git(site.root, ['checkout', '-b', `branch-${branch}`, 'trunk']);
      for (const year of years(branch)) {
        site.write({ [`${year}.md`]: prose(year), [`branch-${branch}.md`]: prose(year * 2) });
        commit(site.root, `${year}-01-01`);
        site.write({ [`${year}.txt`]: 'No page.' });
        commit(site.root, `${year}-02-01`);
      }
    }
    for (const branch of [0, 1]) {
      git(site.root, [
        '-c',
        'user.name=a',
        '-c',
        'user.email=a@example.com',
        'merge',
        '--no-commit',
        `branch-${branch}`,
      ]);
      commit(site.root, `202${branch}-01-01`);
    }
    const history = historyOf(site, size, scope);
    const yearOf = (name, key) => Number(history(join(site.dir, `${name}.md`), key)[key].slice(0, 4));
    expect(branches.map((branch) => yearOf(`branch-${branch}`, 'updated'))).toEqual([2017, 2018, 2019]);
    for (const year of branches.flatMap(years)) expect(yearOf(year, 'updated')).toBe(year);
    expect(branches.map((branch) => yearOf(`branch-${branch}`, 'created'))).toEqual([2011, 2012, 2013]);
    expect(yearOf('first', 'created')).toBe(2010);
    expect(history(join(site.dir, 'never-committed.md'), 'updated')).toBeUndefined();
  },
);

test("a helper finds the same dates, authors and warning as the main thread, for a clone's every kind of page", async () => {
  const pages = { 'a.md': '# A', 'b.md': '# B', 'blog/post.md': '# Post' };
  const site = createSite(pages, { showLastUpdateTime: true, showLastUpdateAuthor: true, blog: { include: ['*'] } });
  commit(site.root, '2020-01-01', 'first-author');
  site.write({ 'blog/second.md': '# Second' });
  commit(site.root, '2021-01-01', 'second-author');
  site.write({ 'b.md': '# B, again', 'blog/second.md': '# Second, again' });
  commit(site.root, '2022-01-01', 'third-author');
  const clone = temporaryFolder();
  git(clone, ['clone', '--depth', '2', `file://${site.root}`, '.']);
  site.write({ 'uncommitted.md': '# New' });
  for (const cwd of [site.root, clone]) {
    const build = (jobs) => runCli(['build', '--no-cache', '--jobs', jobs, '--out', `out${jobs}`], { cwd });
    const [one, two] = [await build('1'), await build('2')];
    expect([two.code, two.stderr]).toEqual([0, one.stderr]);
    expect(dayOf(readFileSync(join(cwd, 'out2/b/index.html'), 'utf8'))).toBe('2022-01-01');
    expect(readTree(join(cwd, 'out2'))).toEqual(readTree(join(cwd, 'out1')));
  }
});

test.each(['1', '2'])(
  'with %s threads, the dates in the cache follow a commit, a checkout and a deeper fetch',
  async (jobs) => {
    const pages = { 'a.md': '# A', 'b.md': '# B', 'blog/post.md': '# Post' };
    const site = createSite(pages, { showLastUpdateTime: true, showLastUpdateAuthor: true, blog: { include: ['*'] } });
    commit(site.root, '2020-01-01');
    site.write({ 'b.md': '# B, again' });
    commit(site.root, '2021-01-01');
    const root = temporaryFolder();
    git(root, ['clone', '--depth', '1', `file://${site.root}`, '.']);
    writeFileSync(join(root, '.git/info/exclude'), 'build\n');
    writeFileSync(join(root, 'content/c.md'), '# C');
    async function days() {
      expect((await runCli(['build', '--jobs', jobs], { cwd: root })).code).toBe(0);
      return ['a', 'b', 'c'].map((route) => dayOf(readFileSync(join(root, 'build', route, 'index.html'), 'utf8')));
    }
    expect(await days()).toEqual([undefined, undefined, undefined]);
    git(root, ['fetch', '--unshallow']);
    expect(await days()).toEqual(['2020-01-01', '2021-01-01', undefined]);
    commit(root, '2022-01-01');
    expect(await days()).toEqual(['2020-01-01', '2021-01-01', '2022-01-01']);
    git(root, ['reset', 'HEAD~2']);
    expect(await days()).toEqual(['2020-01-01', '2020-01-01', undefined]);
  },
);

/** Prints the paths of each log that git is asked for. */
const TELL_LOGS = `const processes = process.getBuiltinModule('node:child_process');
    const real = processes.spawnSync;
    processes.spawnSync = (command, args, options) => {
      if (args.includes('log')) console.log('Log of', args.slice(args.indexOf('--') + 1).join());
      return real(command, args, options);
    };`;

test('a rebuild at the same commit does not read the log, even for a post or a page that has no commit', async () => {
  const pages = { 'a.md': '# A', 'blog/post.md': '# Post' };
  const site = createSite(pages, { showLastUpdateTime: true, showLastUpdateAuthor: true, blog: { include: ['*'] } });
  commit(site.root, '2020-01-01');
  site.write({ 'uncommitted.md': '# New' });
  expect((await startAfter(TELL_LOGS, site, 'build').done).stdout).toContain('Log of');
  const first = readTree(site.out);
  const again = await startAfter(TELL_LOGS, site, 'build').done;
  expect([again.code, again.stdout.includes('Log of')]).toEqual([0, false]);
  expect(readTree(site.out)).toEqual(first);
});

test('git is asked about the folders of the site alone, when no page came from elsewhere', async () => {
  const site = createSite({ 'a.md': '# A' }, { showLastUpdateTime: true });
  writeFiles(site.root, { 'packages/README.md': '# Other' });
  commit(site.root, '2020-01-01');
  const { stdout } = await startAfter(TELL_LOGS, site, 'build').done;
  expect([stdout.match(/^Log of .*/gm), dayOf(site.page('a'))]).toEqual([['Log of :(literal)content'], '2020-01-01']);
});
