// The dates and authors of pages, from git. The log is read from the newest commit to the oldest, and follows a file
// through its renames. A commit that only moves a page, and corrects its addresses, does not count as an update.
//
// The log of the site's own folders is read first. That of the whole repository is slower, and is read only for a page
// that may have been moved in from elsewhere.

import { join, relative } from 'node:path';
import type { Config } from '../config/config.ts';
import { digest } from '../system/hash.ts';
import { type Blob, type Change, type Commit, commitsMovingIn, git, readCommits } from './git-log.ts';
import { isInside, toPosix } from './project.ts';

export type Repository = Pick<Config, 'gitDir' | 'roots'>;

/** A value is absent when a shallow clone lacks the commit that would give it. */
export interface FileHistory {
  /** ISO instants. */
  created?: string;
  updated?: string;
  author?: string;
}

/** What git knows of a file, if it has a commit. Only `key` is sure to be final. */
export type History = (file: string, key: keyof FileHistory) => FileHistory | undefined;

/** What a move may rewrite: the addresses of links, definitions, tags and imports, and those of the front matter. */
const ADDRESSES =
  /\]\((?:<.*?>|(?:[^()\n]|\([^()\n]*\))*)|\]:\s.*|(?:[={(]\s*|\b(?:from|import) )(["'`]).*?\1|\b(?:to|image|image_url|pagination_prev|pagination_next):[^,}\n]*/g;

/** A hash of the text of each blob, without its addresses. */
function hashProse(gitDir: string, ids: string[]): Map<string, string> {
  const hashes = new Map<string, string>();
  const output = ids.length > 0 ? git(gitDir, ['cat-file', '--batch'], `${ids.join('\n')}\n`) : Buffer.alloc(0);
  for (let at = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', at)) {
    const [id = '', , size] = output.toString('latin1', at, end).split(' ');
    at = end + 1;
    if (size === undefined) continue;
    hashes.set(id, digest(output.toString('latin1', at, at + Number(size)).replace(ADDRESSES, '')));
    at += Number(size) + 1;
  }
  return hashes;
}

/** The blobs that may be one page under two names. Git misses the rename of a page that is mostly links. */
function movedBlobs({ changes }: Commit): string[] {
  const mayHideRenames = changes.some(({ before }) => !before) && changes.some(({ after }) => !after);
  return changes.flatMap(({ before, after }) => {
    if (before && after) return before.path !== after.path && before.id !== after.id ? [before.id, after.id] : [];
    return mayHideRenames ? ((before ?? after)?.id ?? []) : [];
  });
}

/** Joins a deletion and an addition of the same prose into a rename. */
function withRenames(changes: Change[], proseOf: (blob: Blob) => string): Change[] {
  const deleted = new Map(
    changes.flatMap(({ before, after }) => (before && !after ? [[proseOf(before), before]] : [])),
  );
  return changes.map(({ before, after }) => {
    if (before || !after) return { before, after };
    const former = deleted.get(proseOf(after));
    deleted.delete(proseOf(after));
    return { before: former, after };
  });
}

function describeClone(gitDir: string) {
  const isShallow = git(gitDir, ['rev-parse', '--is-shallow-repository']).includes('true');
  return {
    // The oldest commits of a shallow clone seem to add every file.
    cuts: isShallow ? git(gitDir, ['rev-list', '--max-parents=0', 'HEAD', '--']).toString() : '',
    // A partial clone would download each blob that is read, so only renames with no edit are followed there.
    isPartial: git(gitDir, ['config', '--get-regexp', 'promisor$|partialclone$']).length > 0,
  };
}

/** The site's folders, from the top of the work tree. There are none if it is the site's folder itself. */
const foldersOf = (gitDir: string, roots: string[]) =>
  roots.flatMap((root) => (root !== gitDir && isInside(gitDir, root) ? toPosix(relative(gitDir, root)) : []));

/** A text that changes whenever the log could give other answers: with a commit, a checkout or a deeper fetch. */
export const describeHistory = (gitDir: string, roots: string[]): string =>
  git(gitDir, ['rev-parse', 'HEAD', '--glob=refs/replace']) +
  JSON.stringify([describeClone(gitDir), foldersOf(gitDir, roots)]);

/** What a log has said so far. */
interface Findings {
  files: Map<string, FileHistory>;
  /** The files whose update, or whose creation, is a commit that may have moved them in. */
  doubts: Record<'updated' | 'created', Set<string>>;
}

/** Finds the first and last commit of each file, and pauses after each batch of commits. */
function* follow(
  gitDir: string,
  folders: string[],
  firstBatch: number,
  { files, doubts }: Findings,
): Generator<undefined> {
  const { cuts, isPartial } = describeClone(gitDir);
  const laterPaths = new Map<string, string>();

  function apply({ id, date, author, changes }: Commit, proseOf: (blob: Blob) => string, movesIn: boolean): void {
    const own = cuts.includes(id) ? { updated: undefined, author: undefined } : { updated: date, author };
    const renames: [former: string, next: string, latest: string][] = [];
    for (const { before, after } of withRenames(changes, proseOf)) {
      if (!after) continue;
      const path = laterPaths.get(after.path) ?? after.path;
      const isRename = before && before.path !== after.path;
      if (isRename) renames.push([before.path, after.path, path]);
      if (isRename && proseOf(before) === proseOf(after)) continue;
      const file = join(gitDir, path).normalize('NFC');
      if (movesIn && before?.path !== after.path) {
        doubts.created.add(file);
        if (!files.has(file)) doubts.updated.add(file);
      }
      files.set(file, { ...own, ...files.get(file), created: own.updated });
    }
    // What had the new name before the rename was another page.
    for (const [, next] of renames) laterPaths.set(next, '');
    for (const [former, , latest] of renames) laterPaths.set(former, latest);
  }

  for (const commits of readCommits(gitDir, isPartial ? '-M100%' : '-M', firstBatch, folders)) {
    const hashes = hashProse(gitDir, isPartial ? [] : [...new Set(commits.flatMap(movedBlobs))]);
    const adding = commits.filter(({ changes }) => changes.some(({ before }) => !before));
    const movingIn = commitsMovingIn(gitDir, adding, folders);
    for (const commit of commits) apply(commit, ({ id }) => hashes.get(id) ?? id, movingIn.includes(commit));
    yield;
  }
}

/** Reads only as far back as the questions need: the last update of a page is often recent, and a log may be long. */
function openLog(gitDir: string, folders: string[], firstBatch: number, whenInDoubt?: History): History {
  const findings: Findings = { files: new Map(), doubts: { updated: new Set(), created: new Set() } };
  const { files, doubts } = findings;
  const reading = follow(gitDir, folders, firstBatch, findings);
  return (file, key) => {
    const name = file.normalize('NFC');
    // A file's last update is the first commit that names it, but any older one may have created it.
    while (key === 'created' || !files.has(name)) if (reading.next().done) break;
    return doubts[key === 'created' ? key : 'updated'].has(name) ? whenInDoubt?.(file, key) : files.get(name);
  };
}

export function openHistory({ gitDir, roots }: Repository, firstBatch = 400): History {
  if (gitDir === undefined) return () => undefined;
  const folders = foldersOf(gitDir, roots);
  const whole = openLog(gitDir, [], firstBatch);
  const own = openLog(gitDir, folders, firstBatch, whole);
  return (file, key) => (folders.some((folder) => isInside(join(gitDir, folder), file)) ? own : whole)(file, key);
}
