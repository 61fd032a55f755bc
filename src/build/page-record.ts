// What rendering a page gave besides its HTML, as plain data: threads send it, and the cache keeps it.
//
// A finding may hold a function, which makes a hint or a generated file on demand. A record leaves it out, and the page
// is prepared again if it is ever called for. Many pages share one generated file, so that is rare.
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Asset, Findings, Problem } from '../render/notes.ts';
import { preparePage, type RenderedPage } from '../render/render-page.ts';
import { readTrees, type TreeContent } from '../render/trees/content.ts';
import type { Page, Site } from '../site/site.ts';
import { wrapScript } from '../theme/browser-code.ts';
import { featureAt } from '../theme/feature-scripts.ts';
import type { Theme } from '../theme/theme.ts';

export interface PageRecord extends Pick<RenderedPage, 'policy' | 'redirect' | 'markdown' | 'links' | 'dependencies'> {
  problems: (Diagnostic & { hasHint?: boolean })[];
  /** Those without a `file` are generated. */
  assets: { path: string; file?: string }[];
  treeContent?: TreeContent;
}

export interface RecordedPage {
  html: Uint8Array;
  record: PageRecord;
}

const scratch = Buffer.allocUnsafeSlow(2 ** 20);

/** `Buffer.from` would read the text twice, the first time to learn how much room it takes. */
const encode = (text: string) =>
  text.length * 3 > scratch.length ? Buffer.from(text) : Buffer.from(scratch.subarray(0, scratch.write(text)));

export function recordPage(page: Page, { html, problems, assets, trees, ...rest }: RenderedPage): RecordedPage {
  const record = {
    ...rest,
    problems: problems.map(({ findHint, ...problem }) => (findHint ? { ...problem, hasHint: true } : problem)),
    assets: assets.map((asset) => ('file' in asset ? asset : { path: asset.path })),
    treeContent: readTrees(page, trees),
  };
  return { html: encode(html), record };
}

/** The problems and the assets of a record, with their functions again. */
export function findingsOf(
  site: Site,
  theme: Theme,
  page: Page,
  record: PageRecord,
): Pick<Findings, 'problems' | 'assets'> {
  let prepared: Findings | undefined;
  function again(): Findings {
    prepared ??= preparePage(site, theme, page);
    return prepared;
  }
  function generate(path: string) {
    const script = theme.browser?.scripts.get(path);
    if (script) return wrapScript(script);
    const feature = featureAt(path);
    if (feature) return Promise.resolve(feature);
    const asset = again().assets.find((one) => one.path === path);
    if (!asset || 'file' in asset) throw new Error(`${page.route} no longer gives ${path}`);
    return 'make' in asset ? asset.make() : Promise.resolve(asset.content);
  }
  return {
    problems: record.problems.map(
      ({ hasHint, ...problem }, index): Problem =>
        hasHint ? { ...problem, findHint: () => again().problems[index]?.findHint?.() } : problem,
    ),
    assets: record.assets.map(
      ({ path, file }): Asset => (file ? { path, file } : { path, make: () => generate(path) }),
    ),
  };
}
