// A page's Content-Security-Policy, computed from its final markup. `<img src="https://a.example/b.png">` adds
// `https://a.example` to `img-src`. Every page is scanned, so this uses patterns and not an HTML parser: React and the
// Markdown serialiser write attributes in one way, and a load that is missed is blocked, never allowed.
import { hash } from 'node:crypto';
import { escapeHtml } from '../markdown/html/escape.ts';
import { connectSources } from '../search/algolia/hosts.ts';
import type { RenderContext } from './context.ts';

/** Sources, by directive. */
export type Policy = Map<string, Set<string>>;

export function allow(policy: Policy, directive: string, ...sources: string[]): void {
  policy.set(directive, new Set([...(policy.get(directive) ?? []), ...sources]));
}

/** The source that allows an address. It is built from checked characters alone, so no text can add a directive. */
function sourceOf(url: string): string[] {
  if (url.startsWith('data:')) return ['data:'];
  if (!/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return ["'self'"];
  const origin = URL.canParse(url, 'https://localhost') ? new URL(url, 'https://localhost').origin : '';
  return /^https?:\/\/[a-z\d.-]+(?::\d+)?$/.test(origin) ? [origin] : [];
}

export const hashOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;

function scanStyles(policy: Policy, css: string): void {
  for (const [, url = ''] of css.matchAll(/@import\s*(?:url\()?\s*["']?([^"')\s]+)/g)) allowStylesheet(policy, url);
  const fonts = css.match(/@font-face\s*\{[^}]*\}/g)?.join('') ?? '';
  const rest = css.replace(/@font-face\s*\{[^}]*\}|@import\s*(?:url\([^)]*\)|"[^"]*")/g, '');
  for (const [directive, text] of [
    ['font-src', fonts],
    ['img-src', rest],
  ] as const) {
    for (const [, url = ''] of text.matchAll(/url\(\s*(?:["']|&quot;|&#x2[27];)?([^"')\s]+)/g))
      allow(policy, directive, ...sourceOf(url));
  }
}

/** A stylesheet that we do not read may load fonts from its own origin; Google's load them from a second one. */
function allowStylesheet(policy: Policy, url: string): void {
  allow(policy, 'style-src', ...sourceOf(url));
  allow(policy, 'font-src', ...sourceOf(url.replace('//fonts.googleapis.com', '//fonts.gstatic.com')));
}

const LOADING_TAG =
  /<(img|image|source|video|audio|track|iframe|embed|object|script|link|style|form)(\s(?:"[^"]*"|[^>"])*)?>/g;
const STYLE_ATTRIBUTE = /<[a-z][\w-]*(?:\s+[^\s=<>]+(?:="[^"]*")?)*?\s+style=["']([^"]*)/g;
const DIRECTIVES: Record<string, string> = {
  img: 'img-src',
  image: 'img-src',
  iframe: 'frame-src',
  embed: 'object-src',
  object: 'object-src',
  script: 'script-src',
  form: 'form-action',
};

function scanTag(policy: Policy, name: string, attributes: string, ownStyles: string): void {
  for (const [, attribute, , value = ''] of attributes.matchAll(
    /\s(src|srcset|href|poster|data|action)=(["'])(.*?)\2/gi,
  )) {
    const isSet = attribute?.toLowerCase() === 'srcset';
    const directive = isSet || attribute === 'poster' ? 'img-src' : (DIRECTIVES[name] ?? 'media-src');
    // A browser shows an embedded document, such as an SVG file, in a frame.
    if (directive === 'object-src') allow(policy, 'frame-src', ...sourceOf(value));
    if (name !== 'link')
      allow(
        policy,
        directive,
        ...(isSet ? value.split(/,\s+|(?<=\s[\d.]+[wx]),/) : [value]).flatMap((url) =>
          sourceOf(url.trim().split(/\s/)[0] ?? ''),
        ),
      );
    else if (/\srel="stylesheet"/.test(attributes) && !value.endsWith(ownStyles)) allowStylesheet(policy, value);
    else if (/\srel="[^"]*icon/.test(attributes)) allow(policy, 'img-src', ...sourceOf(value));
    else if (/\srel="manifest"/.test(attributes)) allow(policy, 'manifest-src', ...sourceOf(value));
  }
}

/** A tag that may load something, with the text of an inline script or style. A `style` attribute counts as one. */
type Load = [name: string, attributes: string, text: string];

/** Most pages differ by these alone, and they need nothing beyond the site's own policy. */
const NEEDS_NOTHING = /^<(?:link rel="(?:canonical|alternate)"|img src="\/[^/\\](?![^>]*srcset))/;

/** The text of each `style` attribute that names an address, and an empty one for all the others. */
function styleAttributes(html: string): string[] {
  // Looking for a rare letter first is several times quicker, and most pages have no such attribute.
  const first = html.includes('yle=') ? html.search(/ style=/) : -1;
  if (first < 0) return [];
  const found = new Set<string>();
  const namesAddresses = html.includes('url(');
  // The pattern is slow, so it starts at the end of the last element before the first such attribute.
  for (const [, css = ''] of html.slice(Math.max(0, html.lastIndexOf('</', first))).matchAll(STYLE_ATTRIBUTE)) {
    found.add(css.includes('url(') ? css : '');
    if (!namesAddresses) break;
  }
  return [...found];
}

function findLoads(html: string): Load[] {
  const content = { start: html.indexOf('<main'), end: html.lastIndexOf('</main>') };
  const loads: Load[] = [];
  for (const { 0: tag, 1: name = '', 2: attributes = '', index } of html.matchAll(LOADING_TAG)) {
    // Should a script ever get through into a page's content, the policy must not vouch for it.
    const isOurScript =
      name === 'script' && !attributes.includes('json"') && (index < content.start || index > content.end);
    const text =
      isOurScript || name === 'style' ? html.slice(index + tag.length, html.indexOf(`</${name}>`, index)) : '';
    if (!NEEDS_NOTHING.test(tag)) loads.push([name, attributes, text]);
  }
  return [...loads, ...styleAttributes(html).map((css): Load => ['@style', '', css])];
}

/** For a script that writes styles as it runs, which no scan of the markup can foresee. */
function allowWrittenStyles(policy: Policy): void {
  allow(policy, 'style-src', "'unsafe-inline'");
  allow(policy, 'img-src', 'data:');
}

function allowLoad(policy: Policy, [name, attributes, text]: Load, ownStyles: string): void {
  if (name === 'script' && attributes.includes(' data-writes-styles')) allowWrittenStyles(policy);
  scanTag(policy, name, attributes, ownStyles);
  if (name.endsWith('style')) scanStyles(policy, text);
  if (name === '@style') allow(policy, 'style-src-attr', "'unsafe-inline'");
  else if (text !== '') allow(policy, `${name}-src`, hashOf(text));
}

function sitePolicy({ site: { config }, theme }: RenderContext): Policy {
  const policy: Policy = new Map([['default-src', new Set(["'none'"])]]);
  for (const directive of ['script-src', 'style-src', 'img-src', 'connect-src', 'form-action'])
    allow(policy, directive, "'self'");
  allow(policy, 'base-uri', "'none'");
  if (config.algolia && config.search) allow(policy, 'connect-src', ...connectSources(config.algolia));
  scanStyles(policy, theme.css);
  for (const [directive, sources] of Object.entries(config.csp)) allow(policy, directive, ...sources);
  return policy;
}

export function formatPolicy(policy: Policy): string {
  const directives = [...policy].map(([directive, set]) => {
    // Browsers ignore 'unsafe-inline' beside a hash, and 'none' beside anything.
    const isVoid = (source: string) =>
      (source === "'none'" && set.size > 1) || (set.has("'unsafe-inline'") && source.startsWith("'sha256-"));
    return [directive, ...[...set].filter((source) => !isVoid(source)).sort()].join(' ');
  });
  return directives.filter((text) => text.includes(' ') || !text.endsWith('-src')).join('; ');
}

/** Directives that browsers honour in a header alone. */
export const HEADER_ONLY = ['frame-ancestors', 'report-uri', 'sandbox'];

const STUB_POLICY: Policy = new Map(
  ['default-src', 'base-uri', 'form-action'].map((name) => [name, new Set(["'none'"])]),
);

function pagePolicy(context: RenderContext, loads: Load[], kind: PageKind): string {
  const policy: Policy = new Map(kind === 'stub' ? STUB_POLICY : context.memo('policy', () => sitePolicy(context)));
  for (const load of loads) allowLoad(policy, load, context.theme.paths.styles);
  if (kind === 'diagrams') allowWrittenStyles(policy);
  for (const directive of HEADER_ONLY) policy.delete(directive);
  return formatPolicy(policy);
}

/** Mermaid styles its diagrams as it draws them. */
type PageKind = 'plain' | 'diagrams' | 'stub';

export interface FinishedPage {
  html: string;
  /** As a header would spell it. */
  policy: string;
}

/** Completes a rendered page: its doctype, its encoding and, before anything that loads, its policy. */
export function finishPage(context: RenderContext, html: string, kind: PageKind = 'plain'): FinishedPage {
  const loads = findLoads(html);
  const policy = context.memo(`policy ${kind} ${loads.flat().join('\0')}`, () => pagePolicy(context, loads, kind));
  // An overridden template may give the head attributes, or write none: the parser then opens one for these tags.
  const at = /^(?:<html(?:\s[^>]*)?>)?(?:<head(?:\s[^>]*)?>)?/.exec(html)?.[0].length ?? 0;
  const tags = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${escapeHtml(policy)}">`;
  return { html: `<!DOCTYPE html>${html.slice(0, at)}${tags}${html.slice(at)}`, policy };
}
