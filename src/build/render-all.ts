// Renders pages from the cache, on the helper threads or on this one, and yields them in their order whichever it is.
import { setImmediate } from 'node:timers/promises';
import type { OutputFile } from '../render/files/output-file.ts';
import { type RenderedPage, renderPage } from '../render/render-page.ts';
import type { Page, Site } from '../site/site.ts';
import type { Theme } from '../theme/theme.ts';
import type { PageCache } from './cache/pages.ts';
import { type PageRecord, type RecordedPage, recordPage } from './page-record.ts';
import { groupsOf, renderGroup } from './render-group.ts';
import type { Pool } from './threads/pool.ts';
import { shareRendering } from './threads/share-rendering.ts';

export interface RenderAllOptions {
  /** Without one, this thread renders every page. */
  pool?: Pool;
  cache?: PageCache;
  /** Stands in for `renderPage`, and gets one page at a time. */
  render?(page: Page): RenderedPage;
}

/** How long rendering may keep signals, requests and the helpers' messages waiting, in milliseconds. */
const SLICE = 10;

export type RenderResult = { page: Page; record: PageRecord } & Pick<OutputFile, 'hash' | 'content'>;

export async function* renderAll(
  site: Site,
  theme: Theme,
  pages: Page[],
  { pool, cache, render }: RenderAllOptions,
): AsyncGenerator<RenderResult> {
  const unchanged = new Map(pages.map((page) => [page, cache?.find(page)]));
  const groups = render ? [] : groupsOf(pages.filter((page) => !unchanged.get(page)));
  const shared = pool && shareRendering(pool, site, theme, groups);
  const ready = new Map<Page, RecordedPage>();
  function accept(page: Page, result: RecordedPage): RecordedPage {
    cache?.keep(page, result);
    ready.set(page, result);
    return result;
  }
  const renderOne = render ?? ((page: Page) => renderPage(site, theme, page));
  let position = 0;
  let pause = performance.now() + SLICE;
  try {
    for (const page of pages) {
      const group = groups[position];
      if (group?.[0] === page) {
        position++;
        const results = shared ? await shared.next() : renderGroup(site, theme, group);
        for (const [index, result] of results?.entries() ?? []) accept(group[index] as Page, result);
      }
      const known = unchanged.get(page);
      if (known) {
        // The page's copy at `a.html` may ask too.
        let html: string | undefined;
        yield { page, ...known, content: () => (html ??= renderOne(page).html) };
      } else {
        const { html, record } = ready.get(page) ?? accept(page, recordPage(page, renderOne(page)));
        ready.delete(page);
        yield { page, record, content: () => html };
      }
      if (performance.now() < pause) continue;
      await setImmediate();
      pause = performance.now() + SLICE;
    }
  } finally {
    shared?.stop();
  }
}
