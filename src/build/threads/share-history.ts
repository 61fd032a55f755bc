// Git's log can take as long to read as the pages do to compile, so a helper reads it meanwhile.
import type { Config } from '../../config/config.ts';
import type { Content, Source } from '../../content/content.ts';
import { type History, openHistory } from '../../content/git-history.ts';
import { isMarkdown } from '../../content/names.ts';
import type { DateCache } from '../cache/dates.ts';
import type { Pool } from './pool.ts';
import type { Done } from './tasks.ts';

type Options = Partial<Pick<Config, 'showLastUpdateTime' | 'showLastUpdateAuthor'>>;

/** The files whose last update is shown. Their front matter may give it, but has not been read yet. */
function datedFiles(config: Config, content: Content): string[] {
  const dated = (options: Options, sources: Source[]) =>
    (options.showLastUpdateTime ?? config.showLastUpdateTime) ||
    (options.showLastUpdateAuthor ?? config.showLastUpdateAuthor)
      ? sources
      : [];
  const sources = content.locales.flatMap(({ docs, blog, pages }) => [
    ...docs.flatMap(({ options, sources }) => dated(options, sources)),
    ...(blog ? dated(blog.options, blog.sources) : []),
    ...dated(config.pages || {}, pages),
  ]);
  return config.gitDir ? [...new Set(sources.map(({ file }) => file).filter(isMarkdown))] : [];
}

/** Any question but the last update of those files is still answered on this thread, as all are if the helper fails. */
export async function shareHistory(pool: Pool, config: Config, content: Content, dates: DateCache): Promise<History> {
  const repository = { gitDir: config.gitDir, roots: config.roots };
  const own = openHistory(repository);
  const files = datedFiles(config, content).filter((file) => !dates.has(file, 'updated'));
  if (files.length === 0) return own;
  const { updates } = await pool.run(0, { type: 'history', repository, files }).catch((): Done => ({}));
  return (file, key) => (key !== 'created' && updates?.has(file) ? updates.get(file) : own(file, key));
}
