import type { Nodes, Root } from 'mdast';
import type { NodeOf } from '../../nodes.ts';
import { maskCode } from '../mask.ts';
import type { Syntax } from '../remark.ts';
import { FULL_WIDTH_STOP, tildeCloses, tildeOpens } from '../signs.ts';

// The corners in which the native parser and remark-parse were seen to differ, each drawn a little too wide. Who is
// right does not matter: a page must not change with the machine that builds it.

/** An escaped emphasis sign beside another, or a sign between a word and a character outside the basic plane. */
const DOUBTFUL = /\\[*_~]{2}|[\uDC00-\uDFFF][*_~]{1,9}[^\s*_~]|[\uD800-\uDBFF](?<=[^\s*_~][*_~]{1,9}.)/;

/** Emphasis signs of two kinds side by side, as in `__*this*__`. */
const MIXED_SIGNS = /\*[_~]|_[*~]|~[*_]/;
const CJK_BY_SIGN = /[*_~][\u1100-\uFFFF]|[\u1100-\uFFFF][*_~]/;
const EMPHASIS = /^(?:emphasis|strong|delete)$/;
const UNPAIRED_SIGN = /\*|(?<![\p{L}\p{N}])_|[_~](?![\p{L}\p{N}])/u;

/** Each starts with a rare sign and then looks back, which is several times quicker than trying every line. */
const DOUBTFUL_LINES: [sign: string, pattern: RegExp][] = [
  // A task with no text.
  ['[', /\[[ \txX]\](?:[ \t]*$| \t| {2,}[<{])/m],
  // A list item that could be the second line of a table.
  ['|', /\|(?<=^[ \t>]*-[ \t]+\|)/m],
  // A tag right under a quote.
  ['<', /\n {1,3}<(?<=^ {0,3}>.*\n +<)/m],
  // An indented footnote.
  ['[^', /\[\^(?<=(?: {4}|\t {0,3})..)[^\]\s]+\]:/],
];

export const isDoubtfulText = (text: string) =>
  DOUBTFUL_LINES.some(([sign, pattern]) => text.includes(sign) && pattern.test(text)) ||
  (DOUBTFUL.test(text) && DOUBTFUL.test(maskCode(text)));

const BLANK_QUOTE_LINE = /\n[ \t>]*>[ \t]*(?:\n|$)/;

const startOf = (node: Nodes) => node.position?.start.offset ?? 0;
const endOf = (node: Nodes) => node.position?.end.offset ?? 0;

/** remark-parse finds some bare addresses only after parsing, and then gives them no position. */
function isDoubtfulAddress(link: NodeOf<'link'>, text: string, followsBracket: boolean): boolean {
  const start = startOf(link);
  if (link.position && (text[start] === '[' || text[start] === '<')) return false;
  const [label] = link.children;
  if (followsBracket || label?.type !== 'text' || text.slice(start, endOf(link)) !== label.value) return true;
  if (FULL_WIDTH_STOP.test(label.value + text.charAt(endOf(link)))) return true;
  if (/^https?:/.test(label.value)) return false;
  return (link.url.startsWith('mailto:') ? /[^\s(*:]/ : /[^\s(*]/).test(text.charAt(start - 1));
}

/** Whether a definition is followed at once by a line that is not another one. */
function runsOn(node: Nodes, text: string): boolean {
  const lineEnd = text.indexOf('\n', node.type === 'definition' ? startOf(node) : endOf(node));
  const isLazy = /\n {0,3}\S/.test(text.slice(startOf(node), endOf(node)));
  return isLazy || (lineEnd >= 0 && /^\n(?!\[[^\n\]]+\]:)[ \t]*\S/.test(text.slice(lineEnd, lineEnd + 1000)));
}

/** Mixed signs are read alike if all are paired, outside words, and not inside emphasis made of the same sign. */
function isTangled(node: Nodes, text: string, open = ''): boolean {
  if (node.type === 'text') return UNPAIRED_SIGN.test(node.value);
  if ('alt' in node) return MIXED_SIGNS.test(text.slice(startOf(node), endOf(node)));
  const sign = EMPHASIS.test(node.type) ? text.charAt(startOf(node)) : '';
  const neighbours = sign && text.charAt(startOf(node) - 1) + text.charAt(endOf(node));
  if (sign && (open.includes(sign) || /[^\s\p{P}~]/u.test(neighbours))) return true;
  return 'children' in node && node.children.some((child) => isTangled(child, text, open + sign));
}

/** Struck text between single tildes that `signs.ts` takes for text. */
function isFalselyStruck(node: Nodes, text: string): boolean {
  const start = startOf(node);
  if (text[start + 1] === '~') return false;
  return !tildeOpens(text.charAt(start - 1), text.charAt(start + 1)) || !tildeCloses(text.charAt(endOf(node)));
}

/** Beside CJK text more signs open and close emphasis. That matters only to unpaired ones, and to nested pairs. */
function hasLooseSigns(node: Nodes, text: string, open = ''): boolean {
  if (node.type === 'text') return UNPAIRED_SIGN.test(node.value);
  if ('alt' in node) return /[*_~]/.test(text.slice(startOf(node), endOf(node)));
  const sign = EMPHASIS.test(node.type) ? text.charAt(startOf(node)) : '';
  if (sign && open.includes(sign)) return true;
  return 'children' in node && node.children.some((child) => hasLooseSigns(child, text, open + sign));
}

/** What a walk of one page knows. */
interface Walk extends Pick<Syntax, 'math' | 'cjk'> {
  tree: Root;
  text: string;
  hasMixedSigns: boolean;
  /** Whether the text of the current block has shown a `[` so far. */
  followsBracket: boolean;
  /** How many quotes enclose the current node. */
  quotes: number;
}

const sourceOf = (node: Nodes, text: string) => text.slice(startOf(node), endOf(node));

function isDoubtfulProse({ value }: NodeOf<'text'>, walk: Walk): boolean {
  if (walk.math && value.includes('$')) return true;
  if (walk.cjk && /:\/\/|www\./i.test(value) && FULL_WIDTH_STOP.test(value)) return true;
  walk.followsBracket ||= value.includes('[');
  return value.includes('@') && (walk.followsBracket || /\/[\w.+-]{1,99}@/.test(value));
}

function hasDoubtfulSigns(node: Nodes, walk: Walk): boolean {
  const { text } = walk;
  walk.followsBracket = false;
  if (walk.hasMixedSigns && MIXED_SIGNS.test(sourceOf(node, text)) && isTangled(node, text)) return true;
  return Boolean(walk.cjk) && CJK_BY_SIGN.test(sourceOf(node, text)) && hasLooseSigns(node, text);
}

const isDoubtfulImage = (node: NodeOf<'image' | 'imageReference'>, { math, text }: Walk) =>
  Boolean(math && node.alt?.includes('$')) || /~.*~/s.test(sourceOf(node, text));

/** Indented code, and code that its container ends. */
function isDoubtfulCode(node: Nodes, { tree, text }: Walk): boolean {
  const [start, end] = [startOf(node), endOf(node)];
  if (!/^[`~]{3}$/.test(text.slice(start, start + 3))) return true;
  return node !== tree.children.at(-1) && !/[`~]{3}[ \t]*$/.test(text.slice(Math.max(start + 3, end - 20), end));
}

const isDoubtfulItem = ({ children, checked }: NodeOf<'listItem'>) =>
  children.length === 0 ||
  children.some(({ type }) => type === 'html' || type === 'table') ||
  (typeof checked === 'boolean' && children[0]?.type !== 'paragraph');

type Check<Type extends Nodes['type']> = (node: NodeOf<Type>, walk: Walk) => boolean;

/** One small function for each type of node. The engine optimises a large one anew whenever it meets another type. */
const CHECKS: { [Type in Nodes['type']]?: Check<Type> } = {
  text: isDoubtfulProse,
  paragraph: hasDoubtfulSigns,
  heading: hasDoubtfulSigns,
  tableCell: hasDoubtfulSigns,
  delete: (node, { text }) => isFalselyStruck(node, text),
  image: isDoubtfulImage,
  imageReference: isDoubtfulImage,
  link: (node, { text, followsBracket }) => isDoubtfulAddress(node, text, followsBracket),
  code: isDoubtfulCode,
  // HTML that its container ends.
  html: ({ value }) => value.endsWith('\n'),
  // Whether a list in a quote is loose.
  list: (node, { text, quotes }) => quotes > 0 && BLANK_QUOTE_LINE.test(text.slice(startOf(node), endOf(node) + 40)),
  listItem: isDoubtfulItem,
  definition: (node, { text }) => runsOn(node, text),
  footnoteDefinition: (node, { text }) => runsOn(node, text),
};

function isDoubtful(node: Nodes, walk: Walk): boolean {
  const check = CHECKS[node.type] as Check<Nodes['type']> | undefined;
  if (check?.(node, walk)) return true;
  if (!('children' in node)) return false;
  const step = Number(node.type === 'blockquote');
  walk.quotes += step;
  for (const child of node.children) if (isDoubtful(child, walk)) return true;
  walk.quotes -= step;
  return false;
}

export const isDoubtfulTree = (tree: Root, text: string, { math, cjk }: Syntax): boolean =>
  isDoubtful(tree, { tree, text, math, cjk, hasMixedSigns: MIXED_SIGNS.test(text), followsBracket: false, quotes: 0 });
