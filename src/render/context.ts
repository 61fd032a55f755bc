import type { SiteInfo } from '../../templates/context.ts';
import type { Strings } from '../../templates/strings/en.ts';
import { translator } from '../../templates/strings/translate.ts';
import type { Locale } from '../config/config.ts';
import { openProject, type ProjectFiles, verdictOf } from '../content/project.ts';
import { type LocaleSite, localeSiteOf, type Site } from '../site/site.ts';
import { fileHref, routeHref } from '../site/urls.ts';
import { remember } from '../system/remember.ts';
import type { Theme } from '../theme/load-theme.ts';
import { type Inspection, inspect } from './assets.ts';
import { siteTexts } from './languages/site-texts.ts';
import type { Note, Problem } from './notes.ts';
import { stringsFor } from './strings.ts';

/** What rendering one page, or one other file, needs. Nothing that it notes reaches another context. */
export interface RenderContext {
  site: Site;
  locale: Locale;
  localeSite: LocaleSite;
  theme: Theme;
  project: ProjectFiles;
  /** Reads a file once, however many pages and locales use it. */
  inspectFile(file: string): Inspection;
  info: SiteInfo;
  strings: Strings;
  notes: Note[];
  report(problem: Problem): void;
  /**
   * Computes once what all pages of a locale share, such as the footer. The notes of that computation are added again
   * at each use, so that a page's result does not depend on which pages were rendered before it.
   */
  memo<T>(key: string | object, compute: () => T): T;
}

function describeLocale(site: Site, theme: Theme, locale: Locale) {
  const { config } = site;
  const localeSite = localeSiteOf(site, locale);
  const strings = stringsFor(config, localeSite.content);
  const { url, colorMode, customFields } = config;
  const { title, tagline } = siteTexts(config, localeSite.content.messages.code);
  const info: SiteInfo = {
    title,
    tagline,
    url,
    colorMode,
    customFields,
    baseUrl: fileHref(config, ''),
    homeHref: routeHref(config, `${locale.prefix}/`),
    locale: { code: locale.code, htmlLang: locale.htmlLang, direction: locale.direction },
    locales: config.locales.map(({ code }) => code),
    t: translator(strings, locale.htmlLang),
  };
  const memos = new Map<string | object, { value: unknown; notes: Note[] }>();
  return { theme, localeSite, strings, info, memos };
}

const describeSite = ({ config }: Site) => ({
  files: openProject(config.roots, config.markdown.trusted),
  inspect: remember(inspect),
  byLocale: new Map<string, ReturnType<typeof describeLocale>>(),
});

/** What is computed once for a site, or for each of its locales. It saves time, and never changes a result. */
const described = new WeakMap<Site, ReturnType<typeof describeSite>>();

export function createContext(site: Site, theme: Theme, locale: Locale): RenderContext {
  const ofSite = described.get(site) ?? describeSite(site);
  described.set(site, ofSite);
  const { files, byLocale } = ofSite;
  const known = byLocale.get(locale.code);
  const shared = known?.theme === theme ? known : describeLocale(site, theme, locale);
  byLocale.set(locale.code, shared);
  const { localeSite, strings, info, memos } = shared;
  const notes: Note[] = [];
  function locate(path: string) {
    const found = files.locate(path);
    notes.push({ dependency: { on: 'lookup', path, stamp: verdictOf(found) } });
    return found;
  }
  function inspectFile(path: string) {
    const found = ofSite.inspect(path);
    notes.push({ dependency: { on: 'file', path, stamp: found.path } });
    return found;
  }
  function memo<T>(key: string | object, compute: () => T): T {
    let entry = memos.get(key);
    if (entry) for (const note of entry.notes) notes.push(note);
    else {
      const start = notes.length;
      entry = { value: compute(), notes: notes.slice(start) };
      memos.set(key, entry);
    }
    return entry.value as T;
  }
  const report = (problem: Problem) => void notes.push({ problem });
  return { site, locale, localeSite, theme, project: { locate }, inspectFile, info, strings, notes, report, memo };
}
