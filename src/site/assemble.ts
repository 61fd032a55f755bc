import type { Content, LocaleContent } from '../content/content.ts';
import { inFolder } from '../content/project.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { type Assembly, addPage, generated, isFree, isRedirected } from './assembly.ts';
import { addBlog } from './blog/blog.ts';
import { addDocs } from './docs.ts';
import { collectRedirects, sourceKey } from './redirects.ts';
import { placePages } from './sidebars/placement.ts';
import { addSidebars } from './sidebars/resolve.ts';
import { fileKey, type LocaleSite, type Page, type Site } from './site.ts';
import { addStandalonePages } from './standalone.ts';
import { addDocTags } from './tags.ts';
import { joinRoute } from './urls.ts';

function addSearchPage(assembly: Assembly, { locale }: LocaleContent): string | undefined {
  const { search, algolia } = assembly.config;
  const path = search && (algolia?.searchPagePath ?? search.pagePath);
  if (path === false) return undefined;
  const route = joinRoute(locale.prefix, joinRoute(path));
  return addPage(assembly, { ...generated(locale, route), kind: 'search' }) ? route : undefined;
}

/** Written pages take their routes first, then the generated ones that have a fixed route, then the rest. */
function addLocale(assembly: Assembly, content: LocaleContent): LocaleSite {
  const { locale } = content;
  const scopes = content.docs.map((docs) => addDocs(assembly, docs, locale));
  addStandalonePages(assembly, content);
  const blog = content.blog && addBlog(assembly, content.blog, locale);
  const searchRoute = addSearchPage(assembly, content);
  addPage(assembly, { ...generated(locale, `${locale.prefix}/404.html`), kind: 'notFound' });
  for (const scope of scopes) addDocTags(assembly, scope);
  for (const scope of scopes) {
    addSidebars(assembly, scope);
    placePages(assembly, scope);
  }
  const home = `${locale.prefix}/`;
  if (isFree(assembly, home) && !isRedirected(assembly, locale, home))
    addPage(assembly, { ...generated(locale, home), kind: 'home' });
  return { content, scopes, blog, searchRoute };
}

function indexByFile(pages: Iterable<Page>): Map<string, Page> {
  const byFile = new Map<string, Page>();
  for (const page of pages) {
    if (!('body' in page)) continue;
    const { locale, folders, path } = page.source;
    for (const folder of folders) byFile.set(fileKey(locale, inFolder(folder, path)), page);
  }
  return byFile;
}

/** Gives every page its route and its place. It reads nothing and writes nothing. */
export function assembleSite(
  content: Content,
  inputs: Pick<Assembly, 'config' | 'bodies' | 'history' | 'preview'>,
): { site: Site; diagnostics: Diagnostic[] } {
  const assembly: Assembly = {
    ...inputs,
    pages: new Map(),
    claimed: new Map(),
    redirected: new Set(inputs.config.redirects.flatMap(({ from }) => from).map(sourceKey)),
    aliases: [],
    tagLabels: new Map(),
    diagnostics: [],
  };
  const locales = new Map(content.locales.map((inLocale) => [inLocale.locale.code, addLocale(assembly, inLocale)]));
  const { config, pages, diagnostics } = assembly;
  const site = {
    config,
    content,
    pages,
    byFile: indexByFile(pages.values()),
    byIdentity: new Map([...pages.values()].map((page) => [`${page.locale.code}:${page.identity}`, page])),
    locales,
    redirects: collectRedirects(assembly),
  };
  return { site, diagnostics };
}
