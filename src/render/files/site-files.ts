// The files of the output, by kind.
import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { describePage } from '../../site/assembly.ts';
import type { Page, Site } from '../../site/site.ts';
import { routeFile, stubFile } from '../../site/urls.ts';
import type { Theme } from '../../theme/load-theme.ts';
import { hrefOf } from '../addresses.ts';
import { createContext, type RenderContext } from '../context.ts';
import { renderTemplate } from '../markup.ts';
import type { Asset } from '../notes.ts';
import { workerFiles } from '../offline/worker-file.ts';
import type { RenderedPage } from '../render-page.ts';
import { isLarge, sidebarFile, sidebarLists } from '../views/sidebar.ts';
import { itemsMarkup } from '../views/sidebar-markup.ts';
import { feedFiles } from './feeds.ts';
import type { OutputFile } from './output-file.ts';
import { sitemapFiles } from './sitemap.ts';
import { htmlPathsInUse, htmlStubFile, redirectFile } from './stubs.ts';

/** A page's HTML may be bytes from another thread, or be known by its hash alone. */
export type PageResult = Pick<RenderedPage, 'policy' | 'redirect'> & Pick<OutputFile, 'hash' | 'content'>;

export const pageFile = (
  { config }: Site,
  page: Page,
  { policy, redirect, hash, content }: PageResult,
): OutputFile => ({
  path: routeFile(page.route),
  origin: describePage(config, page),
  source: 'source' in page ? page.source.file : undefined,
  yields: page.kind === 'home' || page.kind === 'notFound',
  page,
  redirect,
  policy,
  hash,
  content,
});

/** The files of each page: its own, and with `htmlStubs: 'copy'` the same bytes at `a.html`, if that path is free. */
export function createPageFiles(site: Site): (page: Page, result: PageResult) => OutputFile[] {
  const taken = site.config.htmlStubs === 'copy' ? htmlPathsInUse(site) : undefined;
  return (page, result) => {
    const file = pageFile(site, page, result);
    const path = taken && stubFile(page.route);
    if (!path || taken.has(path.toLowerCase())) return [file];
    return [file, { path, origin: 'a stub', yields: true, repeats: page, hash: file.hash, content: file.content }];
  };
}

const copyOf = (source: string) => ({ source, isCopy: true, content: () => readFileSync(source) });

export async function assetFile(asset: Asset): Promise<OutputFile> {
  const { path } = asset;
  if ('file' in asset) return { path, isAsset: true, origin: 'an image or a download', ...copyOf(asset.file) };
  const content = 'make' in asset ? await asset.make() : asset.content;
  return { path, isAsset: true, origin: 'the theme', content: () => content };
}

export const staticFiles = ({ content }: Site): OutputFile[] =>
  [...content.staticFiles].map(([path, file]) => ({ path, origin: `the static file ${path}`, ...copyOf(file) }));

/** The shared file of each large sidebar. Its name has no hash, so that adding a page does not change every other. */
function sidebarFiles(context: RenderContext): OutputFile[] {
  const { SidebarItems } = context.theme.templates;
  const sidebars = context.localeSite.scopes.flatMap((scope) => [...scope.sidebars.values()]).filter(isLarge);
  return sidebars.map((sidebar) => ({
    path: sidebarFile(sidebar),
    origin: `the sidebar "${sidebar.name}"`,
    content() {
      const lists = [...sidebarLists(context, sidebar)].map(([key, items]) => [
        key,
        context.theme.locate
          ? renderTemplate(context, createElement(SidebarItems, { items }))
          : `<ul>${itemsMarkup(context, items)}</ul>`,
      ]);
      return JSON.stringify(Object.fromEntries(lists));
    },
  }));
}

export const siteFeeds = (site: Site, theme: Theme): OutputFile[] =>
  site.config.locales.flatMap((locale) => feedFiles(createContext(site, theme, locale)));

/** Redirects, large sidebars, sitemaps, the offline worker and stubs. Their addresses are checked with the pages. */
export function* generatedFiles(site: Site, theme: Theme): Generator<OutputFile> {
  for (const redirect of site.redirects.values())
    yield redirectFile(createContext(site, theme, redirect.locale), redirect);
  for (const locale of site.config.locales) yield* sidebarFiles(createContext(site, theme, locale));
  yield* [...sitemapFiles(site), ...workerFiles(site, theme)];
  // Where a page's copy has taken the path, its small stub gives way.
  for (const page of site.config.htmlStubs ? site.pages.values() : []) {
    const context = createContext(site, theme, page.locale);
    const stub = htmlStubFile(context, page, hrefOf(context, page));
    if (stub) yield stub;
  }
}
