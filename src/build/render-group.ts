// Pages are rendered in small groups, one step at a time for the whole group: the code of a step then stays in the
// processor's cache. Each page gives what it would give alone.
import { preparePage, renderPage } from '../render/render-page.ts';
import type { Page, Site } from '../site/site.ts';
import type { Theme } from '../theme/theme.ts';
import { type RecordedPage, recordPage } from './page-record.ts';

/** The HTML of a group is all in memory at once, so it has a limit in pages and one in bytes. */
const GROUP = { pages: 16, bytes: 500_000 };

/** Puts each page beside its translations. They mostly show the same images, which one thread then reads once. */
export function withTranslationsTogether(pages: Iterable<Page>): Page[] {
  const byIdentity = new Map<string, Page[]>();
  for (const page of pages) if (!byIdentity.get(page.identity)?.push(page)) byIdentity.set(page.identity, [page]);
  return [...byIdentity.values()].flat();
}

/** Cuts a list of pages into groups, in their order. */
export function groupsOf(pages: Page[]): Page[][] {
  const groups: Page[][] = [];
  let bytes = Infinity;
  for (const page of pages) {
    if (bytes >= GROUP.bytes || groups.at(-1)?.length === GROUP.pages) {
      groups.push([]);
      bytes = 0;
    }
    groups.at(-1)?.push(page);
    bytes += 'body' in page ? page.body.markup.length : 0;
  }
  return groups;
}

/** Gives nothing if a page throws. Rendering them one by one then meets the first fault, whatever the groups. */
export function renderGroup(site: Site, theme: Theme, pages: Page[]): RecordedPage[] | undefined {
  try {
    return pages
      .map((page) => ({ page, prepared: preparePage(site, theme, page) }))
      .map(({ page, prepared }) => ({ page, rendered: renderPage(site, theme, page, prepared) }))
      .map(({ page, rendered }) => recordPage(page, rendered));
  } catch {
    return undefined;
  }
}
