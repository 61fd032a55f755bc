import type { Config } from '../config/config.ts';
import type { Content } from '../content/content.ts';
import { openHistory } from '../content/git-history.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { assembleSite } from '../site/assemble.ts';
import { checkWikiLinks } from '../site/links/wiki-links.ts';
import type { Site } from '../site/site.ts';
import { findGlobals } from '../theme/globals.ts';
import type { Compiled } from './cache/bodies.ts';
import { type Cache, NO_CACHE } from './cache/cache.ts';
import { createDateCache } from './cache/dates.ts';
import { type CompileOptions, compileAll, jobsOf } from './compile-all.ts';
import { placeProblems } from './compile-file.ts';
import { shareHistory } from './threads/share-history.ts';

export interface LoadOptions extends CompileOptions {
  /** Keeps what git says of the pages. */
  dateCache?: Cache;
}

export interface LoadedSite {
  site: Site;
  /** All but those of links, which rendering finds. */
  diagnostics: Diagnostic[];
}

/** Puts compiled pages together. With `preview`, drafts and unlisted pages are shown. */
export function toSite(
  config: Config,
  content: Content,
  compiled: Map<string, Compiled>,
  { preview = false, history = openHistory(config) } = {},
): LoadedSite {
  const bodies = new Map([...compiled].map(([file, { body }]) => [file, body]));
  const { site, diagnostics } = assembleSite(content, { config, bodies, history, preview });
  const problems = [...bodies].flatMap(([file, body]) =>
    body.frontMatter.draft && !preview ? [] : placeProblems(file, body.problems),
  );
  const isEmpty = ![...site.pages.values()].some((page) => 'source' in page) && compiled.size === 0;
  const empty: Diagnostic[] = isEmpty
    ? [
        {
          severity: 'error',
          file: config.siteDir,
          message: 'this site has no pages',
          hint: 'Add a Markdown file, such as index.md.',
        },
      ]
    : [];
  return {
    site,
    diagnostics: [
      ...content.diagnostics,
      ...problems,
      ...checkWikiLinks(config.siteDir, bodies),
      ...diagnostics,
      ...empty,
    ],
  };
}

/** From the files that `findContent` listed to the site, short of rendering. Every command shares it. */
export async function loadSite(config: Config, content: Content, options: LoadOptions): Promise<LoadedSite> {
  const { pool, dateCache = NO_CACHE } = options;
  const jobs = jobsOf(content);
  const dates = createDateCache(config, dateCache);
  const history = pool.helpersFor(jobs.length) > 0 ? shareHistory(pool, config, content, dates) : openHistory(config);
  const globals = await findGlobals(config);
  const { compiled, refusals } = await compileAll(config, jobs, { ...options, globals });
  options.cache.close();
  const { site, diagnostics } = toSite(config, content, compiled, { history: dates.around(await history) });
  dateCache.close();
  return { site, diagnostics: [...refusals, ...diagnostics] };
}
