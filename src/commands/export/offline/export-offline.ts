import { isUtf8 } from 'node:buffer';
import { searchIndexFiles } from '../../../build/search-index.ts';
import { mapCssUrls } from '../../../markdown/html/map-urls.ts';
import { createContext } from '../../../render/context.ts';
import { type OutputFile, textOf } from '../../../render/files/output-file.ts';
import { redirectFile } from '../../../render/files/stubs.ts';
import { completeSite } from '../../../render/render-page.ts';
import { sidebarFile } from '../../../render/views/sidebar.ts';
import type { Page } from '../../../site/site.ts';
import { routeFile, routeHref } from '../../../site/urls.ts';
import type { Exported, ExportJob } from '../job.ts';
import { type Chapter, readingOrder } from '../reading-order.ts';
import { isUnder } from '../selection.ts';
import { createCopy } from './copy.ts';
import { dataScript, sidebarScript } from './data-scripts.ts';
import { relocateMarkup } from './relocate.ts';

const START = 'index.html';

/** The chosen pages, and the search page of each of their languages. */
function pagesOf({ site, selection }: ExportJob): Set<Page> {
  const locales = new Set([...selection.pages].map(({ locale }) => locale));
  const search = [...site.pages.values()].filter(({ kind, locale }) => kind === 'search' && locales.has(locale));
  return new Set([...selection.pages, ...search]);
}

/** What the copy holds whether or not anything links to it. */
function startingFiles({ site, selection, files }: ExportJob, pages: Set<Page>): OutputFile[] {
  const redirects = [...site.redirects.values()].filter(({ from, page }) =>
    page ? pages.has(page) : isUnder(from, selection.route),
  );
  const statics = selection.route === '/' ? site.content.staticFiles.keys() : [];
  const paths = [
    ...[...pages].map(({ route }) => routeFile(route)),
    ...redirects.map(({ from }) => routeFile(from)),
    ...statics,
  ];
  return paths.flatMap((path) => files.get(path) ?? []);
}

/** A stub that leads from the copy's root to its first page. */
function startFile({ site, selection, theme }: ExportJob, pages: Set<Page>): OutputFile {
  const { route, locale } = selection.top ?? (readingOrder(site, pages)[0] as Chapter).page;
  return redirectFile(createContext(site, theme, locale), { from: '/', href: routeHref(site.config, route), locale });
}

/** A static file may be in any encoding: one that is not UTF-8 keeps its bytes through Latin-1. */
function rewrite(file: OutputFile, change: (text: string) => string): string | Uint8Array {
  const content = file.content();
  if (typeof content === 'string') return change(content);
  const encoding = isUtf8(content) ? 'utf8' : 'latin1';
  return Buffer.from(change(Buffer.from(content).toString(encoding)), encoding);
}

/** Writes the chosen pages and all that they use, with addresses that work from a folder. */
export async function exportOffline(job: ExportJob): Promise<Exported[]> {
  const { site, selection, write } = job;
  const pages = pagesOf(job);
  // It grows as its files name others.
  const queue = new Set(startingFiles(job, pages));
  if (![...queue].some(({ path }) => path === START)) queue.add(startFile(job, pages));
  const copy = createCopy(job, pages, queue);
  const scopes = [...site.locales.values()].flatMap((localeSite) => localeSite.scopes);
  const sidebars = new Set(scopes.flatMap((scope) => [...scope.sidebars.values()].map(sidebarFile)));

  let done = 0;
  for (const file of queue) {
    const { path } = file;
    if (sidebars.has(path))
      write(
        `${path}.js`,
        sidebarScript(path, textOf(file), (html, root) => relocateMarkup(html, copy(file, root))),
      );
    else if (file.isAsset && !file.isCopy && path.endsWith('.json'))
      write(`${path}.js`, dataScript(path, textOf(file)));
    else if (/\.html?$/i.test(path))
      write(
        path,
        rewrite(file, (html) => relocateMarkup(html, copy(file))),
      );
    else if (/\.css$/i.test(path))
      write(
        path,
        rewrite(file, (css) => mapCssUrls(css, copy(file).relocate)),
      );
    else job.copyFile(file);
    job.onProgress?.('Copying', ++done, queue.size);
  }
  const complete = completeSite(site, job.theme);
  const routes = new Set([...pages].map(({ route }) => route));
  const searched = new Map([...complete.pages].filter(([, { route }]) => routes.has(route)));
  for (const file of await searchIndexFiles({ ...complete, pages: searched }, job.pool))
    write(`${file.path}.js`, dataScript(file.path, textOf(file)));
  return [{ path: START, pages: selection.pages.size }];
}
