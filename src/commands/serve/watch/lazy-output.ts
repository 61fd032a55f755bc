import type { IndexCache } from '../../../build/cache/search.ts';
import { searchIndexFiles } from '../../../build/search-index.ts';
import { createPool } from '../../../build/threads/pool.ts';
import type { OutputFile } from '../../../render/files/output-file.ts';
import { assetFile, generatedFiles, pageFile, siteFeeds, staticFiles } from '../../../render/files/site-files.ts';
import { llmsFiles } from '../../../render/llms/files.ts';
import type { Asset } from '../../../render/notes.ts';
import { completeSite, type RenderedPage, renderPage } from '../../../render/render-page.ts';
import type { Page, Site } from '../../../site/site.ts';
import { routeFile } from '../../../site/urls.ts';
import type { Loaded } from './load.ts';

export interface LazyOutput {
  /** Finds a file of the output by its path. */
  find(path: string): Promise<OutputFile | undefined>;
  /** Renders a page once, for its check and for the browser. */
  render(page: Page): RenderedPage;
}

function pageAt({ pages }: Site, path: string): Page | undefined {
  const found = [`/${path}`.replace(/(?<=.)\/index\.html$|(?<=^\/)index\.html$/, ''), `/${path}`].map((route) =>
    pages.get(route),
  );
  return found.find((page) => page && routeFile(page.route) === path);
}

/** The first file to ask for a path keeps it, as in a build. */
const byPath = (files: Iterable<OutputFile>) => new Map([...files].reverse().map((file) => [file.path, file]));

async function buildIndex(site: Site, cache: IndexCache): Promise<Map<string, OutputFile>> {
  // A second thread keeps the server answering meanwhile, however few the cores.
  const pool = createPool(2);
  return byPath(await searchIndexFiles(site, pool, cache).finally(pool.close));
}

/** The output of a site, of which nothing is made until it is asked for. `onUse` gets the images and downloads of each page. */
export function openLazyOutput(
  { site, theme }: Loaded,
  onUse: (files: string[]) => Promise<void>,
  indexCache: IndexCache,
): LazyOutput {
  const pages = new Map<Page, RenderedPage>();
  const assets = new Map<string, Asset>([...theme.files].map(([path, content]) => [path, { path, content }]));
  let others: Map<string, OutputFile> | undefined;
  let index: Promise<Map<string, OutputFile>> | undefined;
  function render(page: Page): RenderedPage {
    const rendered = pages.get(page) ?? renderPage(site, theme, page);
    pages.set(page, rendered);
    for (const asset of rendered.assets) assets.set(asset.path, asset);
    return rendered;
  }
  async function show(page: Page): Promise<OutputFile> {
    const rendered = render(page);
    await onUse(rendered.assets.flatMap((asset) => ('file' in asset ? asset.file : [])));
    return pageFile(site, page, { ...rendered, content: () => rendered.html });
  }
  const copies = () => llmsFiles(site, theme, (page) => render(page).markdown);
  async function find(path: string): Promise<OutputFile | undefined> {
    const asset = assets.get(path);
    if (asset) return assetFile(asset);
    const page = site.content.staticFiles.has(path) ? undefined : pageAt(site, path);
    if (page) return show(page);
    others ??= byPath([...staticFiles(site), ...siteFeeds(site, theme), ...generatedFiles(site, theme)]);
    if (!others.has(path) && /\.md$|llms(?:-full)?\.txt$/.test(path))
      return copies().find((file) => file.path === path);
    if (others.has(path) || !/^search-index\/[^/]+\.json$/.test(path)) return others.get(path);
    index ??= buildIndex(completeSite(site, theme), indexCache);
    return (await index).get(path);
  }
  return { find, render };
}
