// Spares a rebuild the pages that the output folder already holds. Most edits change one page's text and nothing that
// other pages can see. So a page with the same body, in a site of the same shape, whose files and code have not changed,
// is not rendered: the cache has its record and the hash of its HTML, which the writer looks for in the output folder.
import { relative, resolve } from 'node:path';
import { verdictOf } from '../../content/project.ts';
import type { Output } from '../../output/output.ts';
import { createContext, type RenderContext } from '../../render/context.ts';
import type { Dependency } from '../../render/notes.ts';
import type { Page, Site } from '../../site/site.ts';
import { routeFile } from '../../site/urls.ts';
import { attempt } from '../../system/attempt.ts';
import { digest } from '../../system/hash.ts';
import { optionalVersion } from '../../system/installation.ts';
import { pack, unpack } from '../../system/packed.ts';
import { remember } from '../../system/remember.ts';
import type { Theme } from '../../theme/theme.ts';
import type { PageRecord, RecordedPage } from '../page-record.ts';
import type { Cache } from './cache.ts';
import { codeKey, shapeKey } from './keys.ts';

export interface PageCache {
  /** Gives nothing for a page that may have changed. */
  find(page: Page): { record: PageRecord; hash: string } | undefined;
  keep(page: Page, rendered: RecordedPage): void;
}

/** The record's paths are relative to the site, so that the cache can move. Each of its dependencies has a stamp. */
type Entry = [record: PageRecord, stamps: (string | undefined)[], htmlHash: string];

/** Changes when a dependency does. */
function stampOf(context: RenderContext, dependency: Dependency): string | undefined {
  if (dependency.on === 'code') return codeKey(context);
  if (dependency.on === 'package')
    return context.memo(`version ${dependency.name}`, () =>
      optionalVersion(context.site.config.siteDir, dependency.name),
    );
  if (dependency.on === 'file') return context.inspectFile(dependency.path).path;
  return verdictOf(context.project.locate(dependency.path));
}

function mapPaths(record: PageRecord, map: (path: string) => string): PageRecord {
  const withFile = <T extends { file?: string }>(one: T): T => (one.file ? { ...one, file: map(one.file) } : one);
  return {
    ...record,
    problems: record.problems.map(withFile),
    assets: record.assets.map(withFile),
    links: record.links.map(({ route, id, place: { file, line, column } }) => ({
      route,
      id,
      place: { file: file && map(file), line, column },
    })),
    dependencies: record.dependencies.map((one) => ('path' in one ? { ...one, path: map(one.path) } : one)),
  };
}

export function createPageCache(site: Site, theme: Theme, cache: Cache, output: Output): PageCache {
  const { siteDir } = site.config;
  // A page names its own file in each of its links.
  const toAbsolute = remember((path) => resolve(siteDir, path));
  const toRelative = remember((path) => relative(siteDir, path));

  /** Pages without a body, such as lists of posts, show parts of other pages, and are always rendered. */
  function keyOf(context: RenderContext, page: Page): string | undefined {
    const fingerprint = 'body' in page && page.body.fingerprint;
    return fingerprint ? digest(shapeKey(context) + fingerprint + page.route) : undefined;
  }

  return {
    find(page) {
      if (cache.isEmpty || !output.holds(routeFile(page.route))) return undefined;
      const context = createContext(site, theme, page.locale);
      const packed = cache.get(keyOf(context, page) ?? '')?.[0];
      if (!packed) return undefined;
      const [stored, stamps, hash] = unpack<Entry>(packed);
      const record = mapPaths(stored, toAbsolute);
      // The stamp of a file that is gone cannot be taken.
      const isSame = attempt(() => record.dependencies.every((one, at) => stampOf(context, one) === stamps[at]));
      return isSame ? { record, hash } : undefined;
    },
    keep(page, { html, record }) {
      const context = createContext(site, theme, page.locale);
      const key = keyOf(context, page);
      // A problem may come of something that no dependency names, such as a package that is not installed.
      if (!key || record.problems.some(({ severity }) => severity !== 'info')) return;
      // Files are taken as the thread that rendered the page found them, and are not read again.
      const stamps = record.dependencies.map((one) => ('stamp' in one ? one.stamp : stampOf(context, one)));
      cache.set(key, [pack<Entry>([mapPaths(record, toRelative), stamps, digest(html)])]);
    },
  };
}
