import { dirname, join, posix, relative, resolve } from 'node:path';
import { isMarkdown } from '../../content/names.ts';
import { toPosix } from '../../content/project.ts';
import { nearest } from '../../diagnostics/nearest.ts';
import { fileKey, localeSiteOf, type Page, type Site } from '../site.ts';
import {
  applySlashPolicy,
  decodePath,
  encodeUrl,
  fileHref,
  isExternal,
  joinRoute,
  resolveRoute,
  routeHref,
  routeKey,
  sharedRoute,
  splitUrl,
  withoutBase,
} from '../urls.ts';
import type { Anchor, Fault, LinkContext, Target } from './context.ts';
import { external, findFile, missingFileHint, resolveFile, unchecked } from './files.ts';

const decomposed = new WeakMap<Page, string[]>();

/** The only ids of a page that change how a link to it is written. Most pages have none. */
export function decomposedIds(page: Page): string[] {
  const ids =
    decomposed.get(page) ?? ('body' in page ? page.body.anchors : []).filter((id) => id !== id.normalize('NFC'));
  decomposed.set(page, ids);
  return ids;
}

/** The hash to write for a link to `page`. An id may hold accents in their decomposed form, unlike the link. */
function hashFor(page: Page, typed: string): { hash: string; anchor?: Anchor } {
  if (typed.length <= 1 || typed.includes(':~:')) return { hash: encodeUrl(typed) };
  const wanted = decodePath(typed.slice(1));
  const id = decomposedIds(page).find((known) => known.normalize('NFC') === wanted) ?? wanted;
  return { hash: `#${encodeUrl(id.replaceAll('%', '%25'))}`, anchor: { route: routeKey(page.route), id } };
}

function toPage(context: LinkContext, page: Page, route: string, url: string, fault?: Fault): Target {
  const { query, hash: typed } = splitUrl(url);
  const { hash, anchor } = hashFor(page, typed);
  return { type: 'page', page, anchor, fault, href: routeHref(context.site.config, route) + encodeUrl(query) + hash };
}

function findByFile({ site, source, folder, locale }: LinkContext, path: string): Page | undefined {
  const at = (file: string) => site.byFile.get(fileKey(locale.code, file));
  const beside = folder === undefined || path.startsWith('/') ? undefined : at(resolve(folder, path));
  if (folder !== undefined && /^\.\.?\//.test(path)) return beside;
  const roots = [...(source?.folders ?? []), site.config.siteDir];
  return roots.map((root) => at(join(root, path))).find(Boolean) ?? beside;
}

function nearestFile({ site, folder, locale }: LinkContext, path: string): string | undefined {
  const from = folder ?? site.config.siteDir;
  const files = [...site.pages.values()].flatMap((page) =>
    'body' in page && page.locale === locale ? page.source.file : [],
  );
  const wanted = resolve(from, path);
  const inFolder = files.filter((file) => dirname(file) === dirname(wanted));
  const name = nearest(
    posix.basename(path),
    inFolder.map((file) => posix.basename(toPosix(file))),
  );
  const found = name
    ? join(dirname(wanted), name)
    : files.find((file) => toPosix(file).endsWith(`/${posix.basename(path)}`));
  return found && `Did you mean ${toPosix(relative(from, found)).replace(/^(?!\.)/, './')}?`;
}

/** A bare `b.md` is looked for in the docs folder first, whereas an editor's preview shows the one beside the page. */
function noteNamesake(context: LinkContext, path: string, page: Page): Fault | undefined {
  if (context.folder === undefined || /^(?:\.{0,2}\/|@site\/)/.test(path)) return undefined;
  const beside = findByFile(context, `./${path}`);
  if (!beside || beside === page) return undefined;
  return {
    level: 'log',
    message: `${path} leads to ${sharedRoute(page.locale, page.route)}, not to the file beside this page`,
    hint: () => `Write ./${path} for the one beside it, or /${path} for the other.`,
  };
}

function resolveMarkdownLink(context: LinkContext, path: string, url: string): Target {
  const page = findByFile(context, path.replace(/^@site\//, '/').replaceAll('\\', '/'));
  if (page) return toPage(context, page, page.route, url, noteNamesake(context, path, page));
  const inStatic = path.startsWith('/') && findFile(context, url);
  if (inStatic) return inStatic;
  const hint = () => nearestFile(context, path) ?? 'Link to a published page: drafts and partials have no address.';
  return {
    type: 'none',
    fault: { level: context.site.config.onBrokenMarkdownLinks, message: `no page comes from the file ${path}`, hint },
  };
}

/** The routes that a path may mean, the likeliest first. */
function routesOf({ site, locale, page }: LinkContext, path: string): string[] {
  if (!path.startsWith('/') && page)
    return [applySlashPolicy(site.config, page.route), page.route].map((route) => resolveRoute(route, path));
  const absolute = joinRoute(path);
  const bare = [withoutBase(site.config, absolute) ?? absolute, absolute];
  return [...bare.map((route) => joinRoute(locale.prefix, route)), ...bare];
}

function routesIn({ pages }: Site, locale: LinkContext['locale']): string[] {
  const routes: string[] = [];
  pages.forEach((page, route) => {
    if (page.locale === locale) routes.push(route);
  });
  return routes;
}

function brokenLinkHint(context: LinkContext, route: string, url: string): string | undefined {
  const { site, locale } = context;
  const moved = site.redirects.get(route);
  if (moved)
    return `That is a redirect: link to ${moved.page ? sharedRoute(moved.locale, moved.page.route) : moved.href}.`;
  const clean = routeKey(route.replace(/(?:\/index)?\.html$/, '') || '/');
  if (site.pages.has(clean)) return `Did you mean ${clean}?`;
  if (/^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$/i.test(url) && !/@\dx\./.test(url))
    return `Did you mean mailto:${url}?`;
  if (/^(?:www\.|[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|fr|eu)(?:\/|$))/i.test(url))
    return `Did you mean https://${url}?`;
  if (/\.\w{2,5}$/.test(route) && !route.endsWith('.html')) return missingFileHint(context, url);
  const routes = routesIn(site, locale);
  const name = posix.basename(route);
  const meant = nearest(route, routes) ?? routes.find((key) => posix.basename(key) === name);
  return meant === undefined ? 'Add the page, or remove the link.' : `Did you mean ${meant}?`;
}

function resolveUrlLink(context: LinkContext, path: string, url: string): Target {
  const { site, locale } = context;
  const routes = routesOf(context, path);
  for (const route of routes) {
    const page = site.pages.get(routeKey(route));
    if (page) return toPage(context, page, route, url);
  }
  // The route of a category keeps the accents of its label, which may be decomposed.
  for (const route of routes.map((composed) => composed.normalize('NFD'))) {
    const page = site.pages.get(routeKey(route));
    if (page) return toPage(context, page, route, url);
  }
  const implied = routes
    .map((route) => site.redirects.get(routeKey(route)))
    .find((redirect) => redirect?.implied)?.page;
  const page =
    implied ??
    (path.startsWith('/') ? undefined : (findByFile(context, `${path}.md`) ?? findByFile(context, `${path}.mdx`)));
  if (page) return toPage(context, page, page.route, url);
  const { query, hash } = splitUrl(url);
  const generatedFiles = [...(localeSiteOf(site, locale).blog?.feeds.values() ?? []), 'sitemap.xml'];
  const isPublished = (key: string) =>
    site.content.staticFiles.has(key) ||
    site.content.staticFiles.has(posix.join(key, 'index.html')) ||
    generatedFiles.includes(key);
  const published = routes.find((route) => isPublished(route.slice(1)));
  if (published)
    return { type: 'url', href: fileHref(site.config, published) + encodeUrl(query + hash), newTab: false };
  // A name with no extension, such as `Dockerfile`, is a download only when it is no page's.
  const download = !/\.html?$|\/$/i.test(path) && findFile(context, url);
  if (download && download.type === 'file') return download;
  const [route = path] = routes;
  const message = `no ${/\.(?!html$)\w{2,5}$/.test(path) ? `file at ${path}` : `page at ${sharedRoute(locale, route)}`}`;
  const fault = {
    level: site.config.onBrokenLinks,
    message,
    hint: () => brokenLinkHint(context, routeKey(route), url),
  };
  return { type: 'url', href: routeHref(site.config, route) + encodeUrl(query + hash), newTab: false, fault };
}

function findTarget(context: LinkContext, url: string): Target {
  if (url.startsWith('pathname://')) return { type: 'url', href: unchecked(context, url), newTab: true };
  // A phone number opens the dialler, and a new tab would be left blank behind it.
  if (isExternal(url)) return external(url, !/^(?:tel|sms):/i.test(url));
  const { path: written, query, hash } = splitUrl(url);
  const path = decodePath(written);
  if (path === '') {
    const checked = context.page ? hashFor(context.page, hash) : { hash: encodeUrl(hash) };
    return { type: 'url', href: encodeUrl(query) + checked.hash || '#', newTab: false, anchor: checked.anchor };
  }
  if (isMarkdown(path)) return resolveMarkdownLink(context, path, url);
  if (path.startsWith('@site/')) return resolveFile(context, url);
  const download = /\.(?!html?$)[^./]+$/i.test(path) && findFile(context, url);
  return download || resolveUrlLink(context, path, url);
}

/** The pages of a folder link to the same few Markdown files many times, and such a link means the same in each. */
const markdownTargets = new WeakMap<Site, Map<string, Target>>();
const MAX_KEPT = 5000;

/** Where a link leads. Resolving it is also the link check. */
export function resolveLink(context: LinkContext, url: string): Target {
  if (!url.includes('.md')) return findTarget(context, url);
  const { site, source, folder, locale } = context;
  const known = markdownTargets.get(site) ?? new Map<string, Target>();
  if (known.size === 0) markdownTargets.set(site, known);
  const key = `${locale.code}\0${source?.folders[1]}\0${folder}\0${url}`;
  const kept = known.get(key);
  if (kept) return kept;
  const target = findTarget(context, url);
  if (known.size > MAX_KEPT) known.clear();
  if (target.type === 'page' && isMarkdown(splitUrl(url).path)) known.set(key, target);
  return target;
}
