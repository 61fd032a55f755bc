import type { PackedSearchPage, SearchPage } from '../search/page.ts';
import { unpack } from '../system/packed.ts';
import { trailOf } from './sidebars/placement.ts';
import { type DocsScope, localeSiteOf, type Page, type Site } from './site.ts';
import { routeHref } from './urls.ts';

/** The `docusaurus_tag` that search filters by. */
export const searchTag = (scope: DocsScope | undefined): string =>
  scope ? `docs-${scope.content.options.id}-${scope.content.version.name}` : 'default';

function groupOf(site: Site, page: Page): string {
  if (page.kind === 'post') return localeSiteOf(site, page.locale).blog?.title ?? 'Blog';
  const trail = page.kind === 'doc' && page.placement ? trailOf(page.placement) : [];
  return trail.findLast(({ type }) => type === 'category')?.label ?? 'Documentation';
}

/** The written pages that search may find. The site-wide `noIndex` is for search engines, and plays no part. */
export function listSearchPages(site: Site): PackedSearchPage[] {
  return [...site.pages.values()].flatMap((page) => {
    if (!('body' in page) || page.unlisted || page.draft || page.body.frontMatter.landing) return [];
    const scope = page.kind === 'doc' ? page.scope : undefined;
    return {
      href: routeHref(site.config, page.route),
      title: page.title,
      description: page.body.frontMatter.description ?? '',
      keywords: page.body.frontMatter.keywords ?? [],
      group: groupOf(site, page),
      language: page.locale.code,
      tag: searchTag(scope),
      version: scope?.content.version.name,
      sections: page.body.sections,
      fingerprint: page.body.fingerprint,
    };
  });
}

export const searchPagesOf = (site: Site): SearchPage[] =>
  listSearchPages(site).map(({ fingerprint, ...page }) => ({ ...page, sections: unpack(page.sections) }));
