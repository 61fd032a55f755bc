import type { FrontMatter } from '../../content/front-matter-schema.ts';
import type { MarkdownOptions } from '../body.ts';
import { findFences, maskCode, replaceSpans } from './mask.ts';

/** Components that need no import, and whose tag makes a page MDX. */
export const KNOWN_COMPONENTS = [
  'Admonition',
  'BrowserOnly',
  'CodeBlock',
  'Details',
  'DocCardList',
  'Head',
  'Link',
  'TabItem',
  'Tabs',
  'ThemedImage',
  'TOCInline',
  'Translate',
] as const;

const IMPORT = String.raw`import\s+(?:[\w$*{][\w$\s{},*]{0,2000}?\bfrom\s*)?['"][^'"\n]+['"];?[ \t]*(?:$|//|import )`;
const EXPORT = String.raw`export\s+(?:const\s+[\w$]+\s*=|function\s+[\w$]+\s*\()`;
const MDX_SIGNS: [word: string, pattern: RegExp][] = [
  ['import', new RegExp(`^${IMPORT}`, 'm')],
  ['export', new RegExp(`^${EXPORT}`, 'm')],
  ['<', new RegExp(String.raw`<(?<!\\<)(?:${KNOWN_COMPONENTS.join('|')})(?:\s*/?>|\s+[\w-]+[=\s])`)],
  ['<', /<(?<!\\<)[A-Za-z][\w.]*\s(?:[^<>"']|"[^"<]*"|'[^'<]*'){0,500}?(?:=\{|\bclassName=)/],
  ['{/*', /\{(?<![\\\w/]\{)\/\*\s[^\0]{0,2000}?\*\/\}/],
];

/** A word is quicker to look for than its pattern. */
const showsMdx = (text: string) => MDX_SIGNS.some(([word, pattern]) => text.includes(word) && pattern.test(text));

/** Tags, braces, imports, and indentation that CommonMark might take for code. */
const COULD_DIFFER =
  /<|\{(?!#[^\s{}]+\}[ \t]*$)|^(?:import|export)\s|^(?:[ >]|[-+*] |\d+[.)] )*?(?: {4}|\t)[ \t]*[^\s]/m;

const CARD_LIST_IMPORT = /(?<=^|\n\n)import DocCardList from (['"])@theme\/DocCardList\1;?(?=\n\n|\n?$)/g;
const CARD_LIST = /(?<=^|\n\n)<DocCardList ?\/>(?=\n\n|\n?$)/g;

/** Docusaurus reads what a fence with the language `mdx-code-block` holds as part of the page. */
function unwrapMdxBlocks(content: string): string {
  if (!content.includes('mdx-code-block')) return content;
  const fences = findFences(content).filter(({ language }) => language === 'mdx-code-block');
  const lines = fences.flatMap(({ opening, closing }) => [opening, closing]);
  return replaceSpans(content, lines, (line) => /^[ \t>]*/.exec(line)?.[0].trimEnd() ?? '');
}

export interface Dialect {
  content: string;
  /** `cards` is Markdown but for a `<DocCardList />` on a line of its own: too common to load the MDX parser for. */
  kind: 'md' | 'cards' | 'mdx';
}

function asCardsPage(content: string, masked: string): Dialect | undefined {
  if (!masked.includes('<DocCardList') || masked.search(CARD_LIST) < 0) return;
  if (COULD_DIFFER.test(masked.replace(CARD_LIST_IMPORT, '').replace(CARD_LIST, ''))) return;
  const imports = [...masked.matchAll(CARD_LIST_IMPORT)].map(({ 0: line, index }): [number, number] => [
    index,
    index + line.length,
  ]);
  // Further down, an import may be all that keeps two lists apart.
  if (imports.some(([start]) => /^[ \t]*(?:[-+*]|\d+[.)]|\[\^.*\]:)[ \t]/m.test(masked.slice(0, start)))) return;
  return { content: replaceSpans(content, imports, () => ''), kind: 'cards' };
}

/** A page is CommonMark unless it shows a sign of MDX. With the format `mdx`, anything that could differ is a sign. */
export function chooseDialect(typed: string, format: MarkdownOptions['format'], allowsShortcut: boolean): Dialect {
  if (format === 'md') return { content: typed, kind: 'md' };
  const content = unwrapMdxBlocks(typed);
  const isStrict = format === 'mdx' || content !== typed;
  const hasSign = isStrict ? (text: string) => COULD_DIFFER.test(text) : showsMdx;
  // Most MDX pages show a sign before any code, which then need not be masked.
  const beforeCode = () => content.slice(0, content.lastIndexOf('\n', content.search(/`|~~~|$/)) + 1);
  if (isStrict && hasSign(beforeCode()) && !content.includes('<DocCardList')) return { content, kind: 'mdx' };
  const masked = hasSign(content) ? maskCode(content) : '';
  if (!hasSign(masked)) return { content, kind: 'md' };
  return (allowsShortcut && asCardsPage(content, masked)) || { content, kind: 'mdx' };
}

export function formatOf(file: string, frontMatter: FrontMatter, options: MarkdownOptions): MarkdownOptions['format'] {
  const format = frontMatter.mdx?.format ?? options.format;
  return format === 'detect' && /\.mdx$/i.test(file) ? 'mdx' : format;
}
