import { resolve } from 'node:path';
import { type Origin, placeOfValue } from '../config/config.ts';
import { atLevel, type Place } from '../diagnostics/diagnostic.ts';
import type { Position } from '../markdown/body.ts';
import { mapTags } from '../markdown/html/map-tags.ts';
import type { Anchor, Fault, LinkContext, Target } from '../site/links/context.ts';
import { resolveFile } from '../site/links/files.ts';
import { resolveLink } from '../site/links/resolve-link.ts';
import type { Page, Written } from '../site/site.ts';
import { fileHref, routeHref, routeKey } from '../site/urls.ts';
import { folderOfPart } from '../theme/requests.ts';
import type { Inspection } from './assets.ts';
import type { RenderContext } from './context.ts';

/** Where an address is written: what it is relative to, and where to report its fault. */
export interface Spot extends Pick<LinkContext, 'page' | 'source' | 'folder'> {
  place(): Place;
}

export interface Address {
  /** Absent when there is nothing to link to. */
  href?: string;
  newTab?: boolean;
  page?: Page;
  size?: Inspection['size'];
}

export function spotInPage(page: Page & Written, { line, column, partial }: Position): Spot {
  const { source } = page;
  const file = partial === undefined ? source.file : resolve(source.file, '..', partial);
  return { page, source, folder: folderOfPart(source.file, partial), place: () => ({ file, line, column }) };
}

/** The place of a front matter key. */
export const spotOfKey = (page: Page & Written, key: string): Spot =>
  spotInPage(page, { line: page.body.frontMatterLines[key] ?? 1, column: 1 });

export const spotInSettings = (origin: Origin, value: string): Spot => ({ place: () => placeOfValue(origin, value) });

function report(context: RenderContext, { level, message, hint }: Fault, spot: Spot): void {
  for (const problem of atLevel(level, { ...spot.place(), message })) context.report({ ...problem, findHint: hint });
}

const ownIds = new WeakMap<Page, Set<string>>();

/** A page's own ids change only with its text, so a link to one needs no later check. */
function isOwnAnchor({ page }: Spot, { route, id }: Anchor): boolean {
  if (!page || !('body' in page) || route !== routeKey(page.route)) return false;
  if (!ownIds.has(page)) ownIds.set(page, new Set(page.body.anchors));
  return ownIds.get(page)?.has(id) === true;
}

function toAddress(context: RenderContext, target: Target, spot: Spot, url: string, use: 'link' | 'file'): Address {
  const { anchor } = target;
  if (anchor && !isOwnAnchor(spot, anchor))
    context.notes.push({ link: { route: anchor.route, id: anchor.id, place: spot.place() } });
  if (target.fault) report(context, target.fault, spot);
  if (target.type === 'none') return {};
  if (target.type === 'url') return { href: target.href, newTab: target.newTab };
  if (target.type === 'page') return { href: target.href, page: target.page };
  const { file, path, suffix } = target;
  const asset = path !== undefined && use === 'link' ? undefined : context.inspectFile(file);
  // An image never runs its scripts, but the same file does when a link or a frame opens it.
  const isRefused =
    path === undefined && (asset?.danger === 'key' || (asset?.danger === 'script' && (use === 'link' || !asset.size)));
  if (isRefused) {
    const message = `${url} ${asset.danger === 'key' ? 'holds a private key' : 'holds a script'}, and is not published`;
    const hint =
      asset.danger === 'key'
        ? 'Link to the public part alone.'
        : 'Remove the script, or put the file in the static folder if it is trusted.';
    report(context, { level: 'throw', message, hint: () => hint }, spot);
    return {};
  }
  if (path === undefined && asset) context.notes.push({ asset: { path: asset.path, file } });
  return { href: fileHref(context.site.config, path ?? asset?.path ?? '') + suffix, newTab: true, size: asset?.size };
}

const linkContext = ({ site, project, locale }: RenderContext, { page, source, folder }: Spot): LinkContext => ({
  site,
  project,
  locale,
  page,
  source,
  folder,
});

// Browsers ignore spaces and control characters in a scheme.
const runsScript = (url: string) =>
  url.includes(':') && /^(?:javascript|vbscript|data):/i.test(url.replace(/[\p{Cc} ]/gu, ''));

export function linkAddress(context: RenderContext, url: string, spot: Spot): Address {
  if (!runsScript(url))
    return toAddress(context, resolveLink(linkContext(context, spot), url.trim()), spot, url, 'link');
  report(
    context,
    {
      level: 'warn',
      message: 'this link would run a script, and is left out',
      hint: () => 'Link to a page, a file or an http(s) address.',
    },
    spot,
  );
  return {};
}

export function fileAddress(context: RenderContext, url: string, spot: Spot): Address {
  if (runsScript(url) && !url.startsWith('data:image/')) return linkAddress(context, url, spot);
  return toAddress(context, resolveFile(linkContext(context, spot), url.trim()), spot, url, 'file');
}

/** For an attribute that may name either, such as a frame's `src`. */
export function fileOrPageAddress(context: RenderContext, url: string, spot: Spot): Address {
  const asLink = resolveLink(linkContext(context, spot), url.trim());
  const isPage = asLink.type === 'page' || (asLink.type === 'url' && !asLink.fault && !asLink.newTab);
  return isPage ? linkAddress(context, url, spot) : fileAddress(context, url, spot);
}

export const hrefOf = ({ site }: RenderContext, { route }: { route: string }): string => routeHref(site.config, route);

/** Resolves and checks the links and images in markup that comes from the configuration or a sidebars file. */
export function resolveMarkup(context: RenderContext, html: string, origin: Origin): string {
  return mapTags(html, ({ name, attributes }) => {
    const key = name === 'a' ? 'href' : 'src';
    const url = name === 'a' || name === 'img' ? attributes.get(key) : undefined;
    if (url === undefined || /^(?:[a-z]+:|\/\/|#)/i.test(url)) return;
    const { href = '' } = (name === 'a' ? linkAddress : fileAddress)(context, url, spotInSettings(origin, url));
    attributes.set(key, href);
  });
}
