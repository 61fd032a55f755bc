import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { createClaims } from '../output/claims.ts';
import { checkAnchors } from '../render/anchors.ts';
import { createContext } from '../render/context.ts';
import type { OutputFile } from '../render/files/output-file.ts';
import { assetFile, createPageFiles, generatedFiles, siteFeeds, staticFiles } from '../render/files/site-files.ts';
import { llmsFiles } from '../render/llms/files.ts';
import { copyPaths } from '../render/llms/paths.ts';
import { type AnchorLink, type Asset, type Findings, gather, type Problem, toDiagnostics } from '../render/notes.ts';
import { checkOffline } from '../render/offline/kept-pages.ts';
import { checkStrings } from '../render/strings.ts';
import { hasTrees, siteWithTrees, type TreeContent } from '../render/trees/content.ts';
import { sidebarLinks } from '../render/views/sidebar.ts';
import { ENTRY_PATH } from '../search/embedded/format.ts';
import { checkSearchKey } from '../search/write-key.ts';
import type { Page, Site } from '../site/site.ts';
import type { Theme } from '../theme/load-theme.ts';
import type { IndexCache } from './cache/search.ts';
import type { OnProgress } from './compile-all.ts';
import { findingsOf } from './page-record.ts';
import { type RenderAllOptions, renderAll } from './render-all.ts';
import { withTranslationsTogether } from './render-group.ts';
import { searchIndexFiles } from './search-index.ts';

export interface RenderOptions extends RenderAllOptions {
  /** It needs a pool. */
  withSearchIndex?: boolean;
  indexCache?: IndexCache;
  onProgress?: OnProgress;
}

type Item = OutputFile | Diagnostic;

/**
 * Yields every file of a site, one at a time so that a large site is never in memory whole, and then its diagnostics.
 * When two files want one path, the first keeps it.
 */
export async function* renderSite(site: Site, theme: Theme, options: RenderOptions = {}): AsyncGenerator<Item> {
  // The engine optimises a generator that resumes this often. A long one takes it 80 ms, which the exit then waits for.
  for await (const items of renderInSteps(site, theme, options)) for (const item of items) yield item;
}

async function* renderInSteps(site: Site, theme: Theme, options: RenderOptions): AsyncGenerator<Item[]> {
  const { config } = site;
  const { pool, onProgress, withSearchIndex } = options;
  const problems = new Set<Problem>([...theme.diagnostics, ...checkStrings(config), ...checkOffline(site)]);
  const links = new Set<AnchorLink>();
  const assets = new Map<string, Asset>([...theme.files].map(([path, content]) => [path, { path, content }]));
  function keep(found: Pick<Findings, 'problems' | 'links' | 'assets'>): void {
    for (const problem of found.problems) problems.add(problem);
    for (const link of found.links) links.add(link);
    // The last page that needs a generated file makes it, and the last pages are the plainest.
    for (const asset of found.assets) assets.set(asset.path, asset);
  }
  for (const problem of config.algolia ? checkSearchKey(config.algolia, process.env) : [])
    problems.add({ file: config.origin.file, ...problem });
  for (const locale of config.locales) {
    const context = createContext(site, theme, locale);
    sidebarLinks(context);
    keep(gather(context.notes));
  }

  const clashes: Diagnostic[] = [];
  const claim = createClaims(clashes);
  yield staticFiles(site).filter(claim);
  const pageFiles = createPageFiles(site);
  // Components add text and anchors, so their pages come first. The others are rendered while the index is made.
  const pages = withTranslationsTogether(site.pages.values());
  const [first, last] = [pages.filter(hasTrees), pages.filter((page) => !hasTrees(page))];
  const treeContent = new Map<Page, TreeContent | undefined>();
  const copies = new Map<Page, string>();
  function startIndex() {
    const complete = siteWithTrees(site, (page) => treeContent.get(page));
    const index = withSearchIndex && pool ? searchIndexFiles(complete, pool, options.indexCache) : undefined;
    // Its failure is thrown below, unless rendering fails first.
    index?.catch(() => {});
    return { complete, index };
  }
  let started = first.length === 0 ? startIndex() : undefined;
  let done = 0;
  for await (const { page, record, hash, content } of renderAll(site, theme, [...first, ...last], options)) {
    keep({ links: record.links, ...findingsOf(site, theme, page, record) });
    treeContent.set(page, record.treeContent);
    if (record.markdown) copies.set(page, record.markdown);
    yield pageFiles(page, { policy: record.policy, redirect: record.redirect, hash, content }).filter(claim);
    done++;
    onProgress?.('Rendering', done, pages.length);
    // Feeds are slow to make, and by now the helpers have pages to render meanwhile.
    if (done === 1) yield siteFeeds(site, theme).filter(claim);
    if (done === first.length) started = startIndex();
  }
  const { complete, index } = started ?? startIndex();

  yield (await Promise.all([...assets.values()].map(assetFile))).filter(claim);
  yield [...generatedFiles(site, theme)].filter(claim);
  yield llmsFiles(site, theme, (page) => copies.get(page)).filter(claim);
  // An index that is not made has one fixed name, which can still clash with a static file.
  if (!index && config.search && !config.algolia) claim({ path: ENTRY_PATH, origin: 'the search index' });
  yield ((await index) ?? []).filter(claim);
  yield toDiagnostics([...problems, ...clashes, ...copyPaths(site).clashes, ...checkAnchors(complete, links)]);
}
