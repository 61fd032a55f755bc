import { join, resolve } from 'node:path';
import type { Compiled } from '../../../build/cache/bodies.ts';
import type { Cache } from '../../../build/cache/cache.ts';
import { jobsOf, type OnProgress } from '../../../build/compile-all.ts';
import { compileSettings, hasPlugins } from '../../../build/compile-file.ts';
import { type LoadedSite, toSite } from '../../../build/load-site.ts';
import type { Config } from '../../../config/config.ts';
import { CONFIG_NAMES, loadConfig, type Overrides } from '../../../config/load-config.ts';
import type { Content } from '../../../content/content.ts';
import { findContent } from '../../../content/find-content.ts';
import { isInProject, isInside } from '../../../content/project.ts';
import { fails, SiteError } from '../../../diagnostics/diagnostic.ts';
import { findGlobals } from '../../../theme/globals.ts';
import { loadTheme, type Theme } from '../../../theme/load-theme.ts';
import { requestsOf } from '../../../theme/requests.ts';

import { type Bodies, recompile, shownBody } from './bodies.ts';
import { hasSameRoots, type KeptHistory, keepHistory } from './history.ts';
import { importedPaths, namedPaths, withTargets } from './inputs.ts';
import { withNewText } from './same-shape.ts';
import type { Changes } from './watcher.ts';

/** All that is kept from one update to the next. */
export interface Loaded extends LoadedSite {
  bodies: Bodies;
  history: KeptHistory;
  theme: Theme;
  /** The names that the site's `mdxComponents` adds or changes. */
  globals: string[];
  /** The page files that were compiled again, when nothing else has changed. */
  edited?: string[];
}

export interface Loader extends Overrides {
  siteDir: string;
  watch(paths: string[]): Promise<void>;
  /** These two serve the first compilation alone. */
  openCache(): Cache;
  onProgress: OnProgress;
}

function touchesConfig({ siteDir, inputs, roots }: Config, paths: string[]): boolean {
  const files = withTargets([...inputs, ...CONFIG_NAMES.map((name) => join(siteDir, name))]);
  // A folder outside the project becomes one of its roots once it exists.
  return paths.some((path) => files.includes(path) || !isInProject(roots, path));
}

function touchesTheme({ theme, site: { config } }: Loaded, paths: string[]): boolean {
  const templates = resolve(config.siteDir, config.templates);
  // A component that failed to load lists no inputs, and a stylesheet may be behind a link.
  const isCode = (path: string) => /\.(?:[cm]?[jt]sx?|css|s[ac]ss|json)$/.test(path);
  return paths.some((path) => isCode(path) || theme.inputs.includes(path) || isInside(templates, path));
}

function compilesAlike(a: Config, b: Config): boolean {
  const [before, after] = [compileSettings(a), compileSettings(b)];
  return a === b || (!hasPlugins(before) && !hasPlugins(after) && JSON.stringify(before) === JSON.stringify(after));
}

/** Pages that are edited in place leave the list of files as it was. A link gives a file a second name. */
const editsTextAlone = ({ site, bodies }: Loaded, changes: Changes): boolean =>
  [...changes].every(([path, inPlace]) => inPlace && bodies.has(path) && !isInProject(site.content.inputs, path));

function assemble(config: Config, content: Content, bodies: Bodies, history: KeptHistory): LoadedSite {
  const shown = new Map<string, Compiled>();
  for (const [file, entry] of bodies) {
    const body = shownBody(entry);
    if (body) shown.set(file, body);
  }
  const { site, diagnostics } = toSite(config, content, shown, { preview: true, history: history.read });
  const refusals = [...bodies.values()].flatMap(({ refusal }) => refusal ?? []);
  return { site, diagnostics: [...refusals, ...diagnostics] };
}

/** Brings a site up to date with the disk. What the changes cannot have touched is taken from `before`. */
export async function load(loader: Loader, before: Loaded | undefined, changes: Changes): Promise<Loaded> {
  const paths = [...changes.keys()];
  const keepsConfig = before && !touchesConfig(before.site.config, paths);
  const config = keepsConfig ? before.site.config : await loadConfig(loader.siteDir, loader);
  if (!keepsConfig) await loader.watch(namedPaths(config));

  const isText = keepsConfig && editsTextAlone(before, changes);
  const content = isText ? before.site.content : await findContent(config);
  if (!isText) await loader.watch(content.inputs);
  // Without its broken category or authors file, the site would lose addresses that a browser may be showing.
  if (before && fails(content.diagnostics) && !fails(before.site.content.diagnostics))
    throw new SiteError(content.diagnostics);

  const keepsCode = keepsConfig && !touchesTheme(before, paths);
  const globals = keepsCode ? before.globals : await findGlobals(config);
  const isAlike = before && compilesAlike(before.site.config, config) && `${globals}` === `${before.globals}`;
  const bodies = await recompile(before?.bodies ?? new Map(), {
    config,
    globals,
    jobs: jobsOf(content),
    changed: new Set(paths),
    scope: isAlike ? (isText ? 'edits' : 'disk') : 'all',
    ...(before ? {} : { cache: loader.openCache(), onProgress: loader.onProgress }),
  });
  const fresh = [...bodies].filter(([file, entry]) => entry !== before?.bodies.get(file));
  const imported = fresh.flatMap(([file, entry]) => importedPaths(config, file, entry));
  await loader.watch([...new Set(imported)].filter((path) => isInProject(config.roots, path)));

  const history = before && hasSameRoots(before.site.config, config) ? before.history : keepHistory(config);
  const isLoneEdit = isText && changes.size === 1;
  if (!isLoneEdit) history.verify();
  const edited = isText ? fresh.map(([file]) => file) : undefined;
  const kept = isLoneEdit && edited && withNewText(before, bodies, edited);
  const { site, diagnostics } = kept || assemble(config, content, bodies, history);

  // A component that is no longer used does no harm.
  const requests = requestsOf(config, site.pages.values());
  const keepsTheme = keepsCode && requests.every(({ key }) => before.theme.components.has(key));
  const theme = keepsTheme ? before.theme : await loadTheme(config, requests);
  if (!keepsTheme) await loader.watch(theme.inputs);
  return { site, diagnostics, bodies, history, theme, globals, edited };
}
