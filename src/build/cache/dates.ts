// Spares a rebuild git's log, which takes a second on a site with a long history. What the log said of each file is kept
// for as long as the same commit is checked out.
import { relative } from 'node:path';
import { describeHistory, type FileHistory, type History, type Repository } from '../../content/git-history.ts';
import { digest } from '../../system/hash.ts';
import { CODE_VERSION } from '../../system/installation.ts';
import { pack, unpack } from '../../system/packed.ts';
import { type Cache, NO_CACHE } from './cache.ts';

export interface DateCache {
  has(file: string, key: keyof FileHistory): boolean;
  /** Answers as `history` does, and asks it only what is not kept. */
  around(history: History): History;
}

export function createDateCache({ gitDir, roots }: Repository, cache: Cache): DateCache {
  if (gitDir === undefined || cache === NO_CACHE) return { has: () => false, around: (history) => history };
  let state: string | undefined;
  /** The date and the author of an update come of one commit, so they share an entry. */
  const keyOf = (file: string, key: keyof FileHistory) => {
    state ??= describeHistory(gitDir, roots);
    return digest([CODE_VERSION, state, relative(gitDir, file), key === 'created'].join('\0'));
  };
  return {
    has: (file, key) => cache.get(keyOf(file, key)) !== undefined,
    around: (history) => (file, key) => {
      const [kept] = cache.get(keyOf(file, key)) ?? [];
      if (kept) return unpack<FileHistory | undefined>(kept);
      const answer = history(file, key);
      cache.set(keyOf(file, key), [pack(answer)]);
      return answer;
    },
  };
}
