import { existsSync } from 'node:fs';
import type { Config } from '../config/config.ts';
import type { OutputFile } from '../render/files/output-file.ts';
import { withKey } from '../search/embedded/build-index.ts';
import { listSearchPages } from '../site/search-pages.ts';
import type { Site } from '../site/site.ts';
import { type IndexCache, updateIndex } from './cache/search.ts';
import type { Pool } from './threads/pool.ts';

/** Has the second thread read the cached index meanwhile: in a rebuild it has no pages to compile. */
export function prepareSearchIndex({ search, algolia }: Config, pool: Pool, { file }: IndexCache = {}): void {
  // A crash is reported by the next task of that thread.
  if (search && !algolia && file && existsSync(file)) pool.run(0, { type: 'read index', file }).catch(() => {});
}

/** The files of the embedded index. A second thread makes it, unless the index in memory holds nearly every page. */
export async function searchIndexFiles(site: Site, pool: Pool, cache?: IndexCache): Promise<OutputFile[]> {
  const { search: settings, algolia } = site.config;
  if (!settings || algolia) return [];
  const pages = listSearchPages(site).map(withKey);
  const known = new Set([...(cache?.index?.values() ?? [])].flatMap((scope) => scope.pages.map(({ key }) => key)));
  const newCount = pages.filter(({ key }) => !known.has(key)).length;
  const { index, files = [] } =
    pool.helpersFor(newCount) === 0
      ? updateIndex(pages, settings, cache)
      : await pool.run(0, { type: 'index', settings, pages, cache });
  if (cache) cache.index = index;
  return [...files].map(([path, { bytes }]) => ({ path, origin: 'the search index', content: () => bytes }));
}
