import { type History, openHistory, type Repository } from '../../../content/git-history.ts';
import { git } from '../../../content/git-log.ts';

/** Git's history, read when a page first needs it. */
export interface KeptHistory {
  read: History;
  /** Forgets it if another commit is checked out. */
  verify(): void;
}

export const hasSameRoots = (a: Repository, b: Repository): boolean =>
  a.gitDir === b.gitDir && a.roots.join('\0') === b.roots.join('\0');

export function keepHistory({ gitDir, roots }: Repository): KeptHistory {
  const head = () => gitDir && git(gitDir, ['rev-parse', 'HEAD']).toString();
  let known: { head?: string; history: History } | undefined;
  return {
    read(file, key) {
      known ??= { head: head(), history: openHistory({ gitDir, roots }) };
      return known.history(file, key);
    },
    verify() {
      if (known && known.head !== head()) known = undefined;
    },
  };
}
