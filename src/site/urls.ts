// Every rule that turns routes into addresses and files. A route is decoded, starts with a slash and has no base URL.
import { posix } from 'node:path';

export interface UrlPolicy {
  baseUrl: string;
  trailingSlash?: boolean;
}

/** Joins parts into a route. A final slash on the last part is kept. */
export function joinRoute(...parts: string[]): string {
  const route = `/${parts.filter(Boolean).join('/')}`.replace(/\/{2,}/g, '/');
  return route.includes('/.') ? posix.normalize(route) : route;
}

/** A route without its final slash, which never tells two pages apart. */
export const routeKey = (route: string): string =>
  route.length > 1 && route.endsWith('/') ? route.slice(0, -1) : route;

/** Where a relative path leads from a page at `route`, as a browser would take it. */
export function resolveRoute(route: string, path: string): string {
  if (path.startsWith('/')) return joinRoute(path);
  return joinRoute(route.slice(0, route.lastIndexOf('/')), /(?:^|\/)\.\.?$/.test(path) ? `${path}/` : path);
}

export const isValidRoute = (route: string): boolean =>
  !/[?#[\]\\\p{Cc}]/u.test(route) &&
  (Buffer.byteLength(route) <= 240 || route.split('/').every((name) => Buffer.byteLength(name) <= 240));

export const isExternal = (url: string): boolean => /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url);

export function decodePath(path: string): string {
  const decodeRun = (run: string) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  };
  return (path.includes('%') ? path.replace(/(?:%[\da-f]{2})+/gi, decodeRun) : path).normalize('NFC');
}

export const encodePath = (path: string): string =>
  /^[\w./-]*$/.test(path) ? path : encodeURI(path.replace(/\p{Cs}/gu, '\uFFFD')).replace(/[?#]/g, encodeURIComponent);

/** Encodes what an address cannot hold, and leaves existing escapes alone. */
export const encodeUrl = (url: string): string =>
  /^[\w./#-]*$/.test(url)
    ? url
    : url.replace(/\p{Cs}/gu, '\uFFFD').replace(/[^!#-;=?-[\]_a-z~]+|%(?![\da-fA-F]{2})/gu, encodeURIComponent);

export function splitUrl(url: string): { path: string; query: string; hash: string } {
  const hashAt = url.includes('#') ? url.indexOf('#') : url.length;
  const queryAt = url.includes('?') ? Math.min(url.indexOf('?'), hashAt) : hashAt;
  return { path: url.slice(0, queryAt), query: url.slice(queryAt, hashAt), hash: url.slice(hashAt) };
}

export function applySlashPolicy({ trailingSlash }: UrlPolicy, route: string): string {
  if (trailingSlash === undefined || route.endsWith('.html')) return route;
  return trailingSlash && route !== '/' ? `${routeKey(route)}/` : routeKey(route);
}

/** The address of a file of the output. */
export const fileHref = ({ baseUrl }: UrlPolicy, path: string): string => encodePath(baseUrl + path.replace(/^\//, ''));

export const routeHref = (policy: UrlPolicy, route: string): string =>
  fileHref(policy, applySlashPolicy(policy, route));

/** A path that already starts with the base URL, without it. */
export function withoutBase({ baseUrl }: UrlPolicy, path: string): string | undefined {
  return `${path}/`.startsWith(baseUrl) ? `/${path.slice(baseUrl.length)}` : undefined;
}

/** The output file of a route. */
export function routeFile(route: string): string {
  const path = routeKey(route).slice(1);
  if (path === '') return 'index.html';
  return path.endsWith('.html') ? path : `${path}/index.html`;
}

/** The `a/b.html` that leads to `a/b/index.html`. */
export function stubFile(route: string): string | undefined {
  const path = routeKey(route).slice(1);
  return path === '' || path.endsWith('.html') ? undefined : `${path}.html`;
}

/** A route as a message names it: without its locale, so that a fault that all locales share is reported once. */
export const sharedRoute = ({ prefix }: { prefix: string }, route: string): string =>
  routeKey(`${route}/`.startsWith(`${prefix}/`) ? route.slice(prefix.length) || '/' : route);
