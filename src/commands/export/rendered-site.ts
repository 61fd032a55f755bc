import type { RenderedSite } from '../../build/in-memory.ts';
import type { OutputFile } from '../../render/files/output-file.ts';
import { decodePath, fileHref, isExternal, routeFile, splitUrl, withoutBase } from '../../site/urls.ts';

/** The fix for a link that needs the live site. */
export const SET_URL = 'Set "url" in the configuration, such as "https://docs.example.com".';

/** Where an address on the site's own host leads. */
export interface Destination {
  /** Absent when the site has nothing there. */
  file?: OutputFile;
  /** From the host's root, encoded, with the query and the hash. */
  href: string;
  query: string;
  hash: string;
}

/** Follows an address as a browser would from the published file `from`. Another host's gives nothing. */
export function locate(
  { site: { config }, files }: RenderedSite,
  url: string,
  from: OutputFile,
): Destination | undefined {
  if (url === '' || isExternal(url)) return undefined;
  const base = `https://site.invalid${fileHref(config, from.path)}`;
  if (!URL.canParse(url, base)) return undefined;
  const { pathname } = new URL(url, base);
  const { query, hash } = splitUrl(url);
  const route = withoutBase(config, decodePath(pathname));
  const paths = route === undefined ? [] : [route.slice(1), routeFile(route), routeFile(route.replace(/\.html$/, ''))];
  return { file: paths.map((path) => files.get(path)).find(Boolean), href: pathname + query + hash, query, hash };
}
