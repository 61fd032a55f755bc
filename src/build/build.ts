import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { findSiteDir, loadConfig } from '../config/load-config.ts';
import { findContent } from '../content/find-content.ts';
import { type Diagnostic, fails, SiteError, tidy } from '../diagnostics/diagnostic.ts';
import type { HostName } from '../hosts/names.ts';
import { checkOutputFolder, realPath } from '../output/check-folder.ts';
import { type Output, openOutput } from '../output/output.ts';
import { createShelf } from '../system/shelf.ts';
import { loadTheme } from '../theme/load-theme.ts';
import { requestsOf } from '../theme/requests.ts';
import { cacheFor, loadCacheFor, NO_CACHE } from './cache/cache.ts';
import { createPageCache } from './cache/pages.ts';
import { indexCacheFor } from './cache/search.ts';
import { jobsOf, type OnProgress } from './compile-all.ts';
import { loadSite } from './load-site.ts';
import { renderSite } from './render-site.ts';
import { prepareSearchIndex } from './search-index.ts';
import { createPool } from './threads/pool.ts';
import { shareWriting } from './threads/share-writing.ts';

export interface BuildOptions {
  /** The site's folder: by default the current one if it holds a configuration, else `content`. */
  site?: string;
  /** By default `build`. */
  out?: string;
  baseUrl?: string;
  /** The codes of the locales to build; by default all. A single one is at the root. */
  locale?: string | string[];
  /** Warnings fail the build. */
  strict?: boolean;
  cache?: boolean;
  /** By default `.docsgen`. */
  cacheDir?: string;
  /** Threads to use, the main one included. */
  jobs?: number;
  /** Also writes this host's settings: headers, caching and real redirects. */
  hostFiles?: HostName;
}

export interface BuildResult {
  /** When it is false, the previous output is as it was. */
  ok: boolean;
  diagnostics: Diagnostic[];
  outDir: string;
  pages: number;
  /** Files that changed, and stale ones that were removed. */
  written: number;
  removed: number;
}

/** It closes the pool. */
export async function runBuild(
  options: BuildOptions,
  onProgress?: OnProgress,
  pool = createPool(options.jobs),
): Promise<BuildResult> {
  const shelf = createShelf();
  const result = { ok: false, outDir: resolve(options.out ?? 'build'), pages: 0, written: 0, removed: 0 };
  let diagnostics: Diagnostic[] = [];
  let output: Output | undefined;
  try {
    // Read the settings, and list the files.
    const config = await loadConfig(findSiteDir(options.site), options);
    const reading = loadCacheFor(config.siteDir, options, 'bodies');
    const content = await findContent(config);
    const outDir = realPath(result.outDir);
    checkOutputFolder(outDir, config, content);
    const indexCache = indexCacheFor(config.siteDir, options);
    if (pool.helpersFor(jobsOf(content).length) > 0) {
      pool.start(0);
      prepareSearchIndex(config, pool, indexCache);
    }
    const bodies = await reading;
    // The engine is tuned once this thread hears that the helper has loaded, and a rebuild would not listen for long.
    await setImmediate();

    // Compile the pages and put them together, then load the code that they use.
    const dateCache = cacheFor(config.siteDir, options, 'dates');
    const loaded = await loadSite(config, content, { cache: bodies, dateCache, pool, shelf, onProgress });
    ({ diagnostics } = loaded);
    result.pages = loaded.site.pages.size;
    const host =
      options.hostFiles && (await import('../hosts/host-files.ts')).createHost(options.hostFiles, loaded.site);
    const { site } = host ?? loaded;
    const theme = await loadTheme(config, requestsOf(config, site.pages.values()));

    // Render into a staging folder. The page cache is opened under the lock, since another build may be adding to it.
    const onWait = () => onProgress?.('Waiting for another build of this folder', 0, 0);
    output = await openOutput(outDir, 'site', onWait, shareWriting(pool, site.pages.size));
    const pages = cacheFor(config.siteDir, options, 'pages');
    const cache = pages === NO_CACHE ? undefined : createPageCache(site, theme, pages, output);
    const rendered = renderSite(site, theme, { pool, cache, withSearchIndex: true, indexCache, onProgress });
    for await (const item of host ? host.addFiles(rendered) : rendered) {
      if ('severity' in item) diagnostics.push(item);
      else output.addFile(item);
    }
    pages.close();

    // Only a sound site replaces the previous one.
    if (!fails(diagnostics, options.strict)) Object.assign(result, await output.commit(), { ok: true });
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    diagnostics.push(...error.diagnostics);
  } finally {
    pool.close().then(shelf.close);
    output?.close();
  }
  return { ...result, diagnostics: tidy(diagnostics) };
}
