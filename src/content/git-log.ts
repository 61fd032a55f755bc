// The commits that change Markdown files, as git lists them.

import { spawnSync } from 'node:child_process';
import { isMarkdown } from './names.ts';

/** One side of a change: a path from the top of the work tree, and the id of its content. */
export interface Blob {
  path: string;
  id: string;
}

export interface Change {
  before?: Blob;
  after?: Blob;
}

export interface Commit {
  id: string;
  /** The nearest earlier commits that change a page. */
  parents: string[];
  date: string;
  author: string;
  changes: Change[];
}

export function git(gitDir: string, args: string[], input?: string): Buffer {
  return spawnSync('git', args, { cwd: gitDir, input, maxBuffer: 2 ** 30 }).stdout ?? Buffer.alloc(0);
}

/** `:100644 100644 ID ID R087`, then one path, or two for a rename. */
const CHANGE = /:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|(\w))\0([^\0]+)/g;

function toCommit(text: string): Commit {
  const end = text.indexOf('\0');
  const [id = '', seconds, parents = '', author = ''] = text.slice(0, end).split('\u0002');
  const page = (path: string, id: string) => (isMarkdown(path) ? { path, id } : undefined);
  const changes = [...text.slice(end).matchAll(CHANGE)]
    .map(([, oldId = '', id = '', oldPath, kind, path = '']) => ({
      before: kind === 'A' ? undefined : page(oldPath ?? path, oldId),
      after: kind === 'D' ? undefined : page(path, id),
    }))
    .filter(({ before, after }) => before ?? after);
  const date = new Date(Number(seconds) * 1000).toISOString();
  return { id, parents: parents.match(/\w+/g) ?? [], date, author, changes };
}

const LOG = ['-c', 'log.showSignature=false', 'log', '--stdin', '-z', '--raw', '--no-abbrev', '--root', '--parents'];
const FORMAT = '--format=%x01%H%x02%ct%x02%P%x02%an';
const PAGES = ['md', 'mdx', 'markdown'].map((extension) => `:(icase)*.${extension}`);

/**
 * Yields batches of commits, from the newest to the oldest. Each batch is larger than the one before, and starts from
 * the parents that it left unread. `renames` is git's option for finding them. With `folders`, git looks nowhere else,
 * which spares it the rest of a large repository.
 */
export function* readCommits(
  gitDir: string,
  renames: string,
  firstBatch: number,
  folders: string[],
): Generator<Commit[], undefined> {
  const paths = folders.length > 0 ? folders.map((folder) => `:(literal)${folder}`) : PAGES;
  const seen = new Set<string>();
  for (let next = ['HEAD'], size = firstBatch; next.length > 0; size = Math.ceil(size * 1.5)) {
    const log = git(gitDir, [...LOG, FORMAT, renames, `--max-count=${size}`, '--', ...paths], `${next.join('\n')}\n`);
    const batch = log.toString().split('\u0001').slice(1).map(toCommit);
    // A commit that is dated before its parent may lead back to what has been read.
    yield batch.filter(({ id }) => !seen.has(id));
    if (batch.length < size) return;
    for (const { id } of batch) seen.add(id);
    next = [...next, ...batch.flatMap(({ parents }) => parents)].filter((id) => id !== 'HEAD' && !seen.has(id));
  }
}

/** Those of `commits` that remove a page outside `folders`, and so may have moved it in. */
export function commitsMovingIn(gitDir: string, commits: Commit[], folders: string[]): Commit[] {
  if (commits.length === 0 || folders.length === 0) return [];
  const paths = [...PAGES, ...folders.map((folder) => `:(exclude,literal)${folder}`)];
  const ids = commits.map(({ id }) => `${id}\n`).join('');
  const found = git(gitDir, ['diff-tree', '--stdin', '-r', '--name-only', '--diff-filter=D', '--', ...paths], ids);
  return commits.filter(({ id }) => found.includes(id));
}
