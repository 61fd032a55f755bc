// Text to a Markdown tree, in these passes:
//
// 1. `dialect.ts` decides between Markdown and MDX, and `guard.ts` refuses what would stall a parser.
// 2. `admonition-fences.ts` dresses each `:::` line as a heading, so that any parser ends a block there.
// 3. A parser reads the text: the native one (`native/`) unless it has a doubt, else remark-parse
//    (`remark.ts`). `pieces.ts` cuts a long page, so that remark-parse reads little at a time.
// 4. What did not parse as meant is read again. `prose-tags.ts` handles Markdown lines that start with a `<name>`,
//    and `recovery/` keeps the valid imports and components of a page that is not valid MDX.
// 5. The `:::` lines are paired into directives, and the site's remark plugins run.
//
// `marks.ts` lists the marks that passes 2 and 4 hide in the text, and `mask.ts` keeps all passes out of code.
import type { Root } from 'mdast';
import type { MarkdownOptions } from '../body.ts';
import type { Reading } from '../compilation.ts';
import type { Parsed } from '../lowering.ts';
import { component } from '../nodes.ts';
import { addsSyntax, runRemarkPlugins } from '../plugins.ts';
import { markFences, pairFences } from './admonition-fences.ts';
import { chooseDialect } from './dialect.ts';
import { guard } from './guard.ts';
import { withoutMarks } from './marks.ts';
import { maskCode } from './mask.ts';
import { parseNatively } from './native/parse-natively.ts';
import { parseAroundProseTags } from './prose-tags.ts';
import type { Syntax } from './remark.ts';
import { CJK } from './signs.ts';

/** `::name`, `:name[label]` or `:name{key=value}`. Only a plugin can give them a meaning. */
const DIRECTIVE = /(?:^[ \t>]*::[A-Za-z]|(?<![\w:]):[A-Za-z][\w-]*[[{])/m;

function syntaxOf(content: string, reading: Reading): Syntax {
  const { math, remarkPlugins } = reading.unit.input.options;
  const hasPlugins = remarkPlugins.length > 0;
  return {
    math: math && content.includes('$'),
    isPrivate: !hasPlugins,
    cjk: CJK.test(content),
    directives: hasPlugins && DIRECTIVE.test(content) && DIRECTIVE.test(maskCode(content)),
    plugins: hasPlugins && addsSyntax(reading) ? remarkPlugins : undefined,
  };
}

async function parseMdx(content: string, syntax: Syntax, reading: Reading): Promise<Parsed | undefined> {
  const text = markFences(content, true);
  const tree = await parseNatively(text, { ...syntax, mdx: true }, reading);
  return tree ? { text, tree, isMdx: true } : (await import('./mdx.ts')).parseOrRecover(content, syntax, reading);
}

async function parseMarkdown(content: string, syntax: Syntax, reading: Reading): Promise<Parsed> {
  const read = async (text: string) =>
    (await parseNatively(text, syntax, reading)) ??
    (await (await import('./remark.ts')).remarkParser(syntax, reading))(text);
  return { ...(await parseAroundProseTags(markFences(content, false), read)), isMdx: false };
}

function readCardLists(tree: Root) {
  tree.children = tree.children.map((node) => (node.type === 'html' ? component('DocCardList', {}, [], node) : node));
}

/** Reads a page or a partial, without its front matter, and hands the tree to the site's remark plugins. */
export async function parse(typed: string, format: MarkdownOptions['format'], reading: Reading): Promise<Parsed> {
  const { parser, remarkPlugins } = reading.unit.input.options;
  const { content, kind } = chooseDialect(withoutMarks(typed), format, parser === 'auto' && remarkPlugins.length === 0);
  guard(content, kind === 'mdx', reading);
  const syntax = syntaxOf(content, reading);
  const parsed =
    (kind === 'mdx' ? await parseMdx(content, syntax, reading) : undefined) ??
    (await parseMarkdown(content, syntax, reading));
  if (kind === 'cards') readCardLists(parsed.tree);
  if (content.includes(':::')) pairFences(parsed.tree, reading);
  if (remarkPlugins.length > 0) parsed.tree = await runRemarkPlugins(parsed, reading);
  return parsed;
}
