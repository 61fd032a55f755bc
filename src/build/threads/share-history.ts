// Git's log can take as long to read as the pages do to compile, so a helper reads it meanwhile.
import type { Config } from '../../config/config.ts';
import type { Content, Source } from '../../content/content.ts';
import { type History, openHistory } from '../../content/git-history.ts';
import { isMarkdown } from '../../content/names.ts';
import type { Pool } from './pool.ts';

type Options = Partial<Pick<Config, 'showLastUpdateTime' | 'showLastUpdateAuthor'>>;

/** The files whose last update is shown. Their front matter may give it, but has not been read yet. */
export function datedFiles(config: Config, content: Content): string[] {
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

/** Any question but the last update of these files is still answered on this thread. */
export async function shareHistory(pool: Pool, gitDir: string | undefined, files: string[]): Promise<History> {
  const own = openHistory(gitDir);
  const { updates } = await pool.run(0, { type: 'history', gitDir, files });
  return (file, key) => (key !== 'created' && updates?.has(file) ? updates.get(file) : own(file, key));
}
