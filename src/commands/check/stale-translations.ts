import { join, relative } from 'node:path';
import { openHistory } from '../../content/git-history.ts';
import { isInside, toPosix } from '../../content/project.ts';
import type { Site } from '../../site/site.ts';
import type { Finding } from './finding.ts';

/** The translations whose original has a later commit. The times of files would not do: a clone resets them. */
export function staleTranslations({ config, pages }: Site): Finding[] {
  const history = openHistory(config);
  return [...pages.values()].flatMap((page) => {
    if (!('body' in page)) return [];
    const { file, path, folders } = page.source;
    if (!isInside(folders[0], file)) return [];
    const originalFile = join(folders[1], path);
    const [own, original] = [file, originalFile].map((name) => history(name, 'updated'));
    // In a shallow clone, a file with no date is older than any file that has one.
    if (!own || !original?.updated || (own.updated ?? '') >= original.updated) return [];
    return {
      rule: 'stale-translation',
      severity: 'info',
      file,
      line: 1,
      message: `this translation is older than its original, which changed on ${original.updated.slice(0, 10)}`,
      hint: `Compare it with ${toPosix(relative(config.siteDir, originalFile))}, then commit it.`,
    };
  });
}
