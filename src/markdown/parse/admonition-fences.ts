// Admonitions are paired after parsing, because Docusaurus accepts forms that remark-directive does not.
//
//   :::tip Title    markFences    # ‹:::tip Title›    parser, pairFences    containerDirective "tip"
//   Text            --------->    Text                ----------------->      label: Title
//   :::                           # ‹:::›                                     paragraph: Text
import type { PhrasingContent, Root, RootContent } from 'mdast';
import { MAX_NESTING } from '../../content/limits.ts';
import { at, brief, type Reading, Refusal, warn } from '../compilation.ts';
import { type Container, type NodeOf, paragraph, text } from '../nodes.ts';
import { tooDeep } from './guard.ts';
import { BRACE, CLOSE, markLine, OPEN, unmark } from './marks.ts';

type Directive = NodeOf<'containerDirective'>;

/** It finds the colons and then looks back, which is several times quicker than trying every line. */
const FENCE_LINE =
  /:::(?<=^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]\s]+\]:)[ \t])*:::):*(?:[\t\p{Zs}]*\p{L}[^\n]*|[\t\p{Zs}]*)$/gmu;
const FENCE = new RegExp(String.raw`^${OPEN}(:{3,})[\t\p{Zs}]*([\p{L}\p{N}_-]*)`, 'u');
const MARKED_LINE = new RegExp(String.raw`^[ \t]*# (${OPEN}.*${CLOSE})$`, 'm');
const ATTRIBUTES = /\{((?:[ \t]*(?:[.#][\w-]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s"'{}]+))(?=[ \t}]))*)[ \t]*\}[ \t]*$/;
const ATTRIBUTE = /([.#])([\w-]+)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|(\S+))/g;
const VERBATIM_HTML = /^\s*<(?:!--|pre|script|style|textarea)/i;
const INLINE_PARENTS = new Set(['paragraph', 'heading', 'table']);

/** In MDX the braces of `:::tip{title="x"}` would be an expression. */
export function markFences(content: string, isMdx: boolean): string {
  if (!content.includes(':::')) return content;
  return content.replace(FENCE_LINE, (line) => {
    const attributes = isMdx ? ATTRIBUTES.exec(line) : null;
    const safe = attributes ? line.slice(0, attributes.index) + BRACE + line.slice(attributes.index + 1) : line;
    return markLine(safe);
  });
}

interface Fence {
  size: number;
  /** Absent from a closing fence. */
  directive?: Directive;
  /** Whether it opens and closes on one line. */
  complete?: boolean;
}

function readAttributes(list: string): Record<string, string> {
  const pairs = [...list.matchAll(ATTRIBUTE)].map(([, sign, short, name, ...values]) => [
    name ?? (sign === '#' ? 'id' : 'class'),
    short ?? values.find((value) => value !== undefined),
  ]);
  const classes = pairs.flatMap(([name, value]) => (name === 'class' ? value : []));
  return Object.fromEntries(classes.length > 1 ? [...pairs, ['class', classes.join(' ')]] : pairs);
}

/** Whether the first bracket is closed before the end, as in `[Bêta] voir [1]`. */
function closesEarly(label: PhrasingContent[]): boolean {
  const signs = label.flatMap((node) => (node.type === 'text' ? (node.value.match(/[[\]]/g) ?? []) : []));
  let depth = 0;
  const end = signs.findIndex((sign) => {
    depth += sign === '[' ? 1 : -1;
    return depth === 0;
  });
  return end >= 0 && signs.includes('[', end);
}

function readFence(node: RootContent): Fence | undefined {
  if (node.type !== 'heading') return;
  const [first, last] = [node.children[0], node.children.at(-1)];
  if (first?.type !== 'text' || last?.type !== 'text') return;
  const [opening, colons = '', name] = FENCE.exec(first.value) ?? [];
  if (!opening) return;
  if (!name) return { size: colons.length };
  first.value = first.value.slice(opening.length);
  last.value = last.value.replace(CLOSE, '').replace(BRACE, '{').trimEnd();
  const complete = last.value.endsWith(':::');
  if (complete) last.value = last.value.replace(/(?<!:):+$/, '').trimEnd();
  const attributes = ATTRIBUTES.exec(last.value);
  if (attributes) last.value = last.value.slice(0, attributes.index).trimEnd();
  first.value = first.value.trimStart();
  if (first.value.startsWith('[') && last.value.endsWith(']') && !closesEarly(node.children)) {
    first.value = first.value.slice(1);
    last.value = last.value.slice(0, -1);
  }
  const label = node.children.filter((child) => child.type !== 'text' || child.value !== '');
  const directive: Directive = {
    type: 'containerDirective',
    name,
    attributes: readAttributes(attributes?.[1] ?? ''),
    children: label.length > 0 ? [{ ...paragraph(label, node), data: { directiveLabel: !complete } }] : [],
    position: node.position,
  };
  return { size: colons.length, directive, complete };
}

/** An HTML block runs to the next blank line, so it may have swallowed marked lines. */
export function splitHtml(node: NodeOf<'html'>): RootContent[] {
  if (!node.value.includes(OPEN) || VERBATIM_HTML.test(node.value)) return [node];
  let line = node.position?.start.line ?? 1;
  return node.value.split(MARKED_LINE).flatMap((part, index): RootContent[] => {
    const { position } = at(line);
    line += part.split('\n').length - 1;
    const children: PhrasingContent[] = [text(part)];
    if (index % 2 === 1) return [{ type: 'heading', depth: 1, children, position }];
    return part.trim() === '' ? [] : [{ type: 'html', value: part, position }];
  });
}

interface Open {
  size: number;
  directive: Directive;
  /** Where its content starts in the list being built. */
  start: number;
  /** Where it ends if it is never closed: Docusaurus lets the fence of an inner block close it too. */
  fallbackEnd?: number;
}

/** A marked line is a heading, or lies in code or HTML. Most lists hold none of these. */
const mayHoldMarks = (node: RootContent): boolean =>
  'children' in node &&
  !INLINE_PARENTS.has(node.type) &&
  node.children.some((child) => child.type === 'heading' || 'value' in child || mayHoldMarks(child));

/** Returns the sizes of the closing fences that belong to an ancestor, as when one is indented under a list item. */
function pair(parent: Container, reading: Reading, openAbove: number): number[] {
  const result: RootContent[] = [];
  const stack: Open[] = [];
  const passedUp: number[] = [];
  const end = ({ directive, start }: Open, stop = result.length) => {
    const { children } = directive as Container;
    for (const child of result.splice(start, stop - start, directive)) children.push(child);
  };
  const endUnclosed = (open: Open) => {
    const message = `the :::${brief(open.directive.name)} block is never closed`;
    warn(reading, open.directive, message, `Add a line "${':'.repeat(open.size)}" where it ends.`);
    end(open, open.fallbackEnd);
  };
  const close = (size: number) => {
    if (stack.length === 0) return passedUp.push(size);
    const match = stack.findLastIndex((open) => open.size === size);
    const [open, ...inner] = stack.splice(match);
    inner.reverse().forEach(endUnclosed);
    if (open) end(open);
    const outer = stack.at(-1);
    if (outer && outer.size <= size) outer.fallbackEnd ??= result.length;
  };
  const { children } = parent;
  const nodes = children.some(({ type }) => type === 'html')
    ? children.flatMap((node) => (node.type === 'html' ? splitHtml(node) : node))
    : children;
  for (const node of nodes) {
    const fence = readFence(node);
    const open = openAbove - passedUp.length + stack.length;
    if (!fence) {
      if (node.type === 'code' || node.type === 'html' || node.type === 'math') node.value = unmark(node.value);
      result.push(node);
      if ('children' in node && mayHoldMarks(node)) pair(node, reading, open).forEach(close);
    } else if (fence.directive && fence.complete) result.push(fence.directive);
    else if (fence.directive) {
      if (open >= MAX_NESTING) throw new Refusal(reading, node, ...tooDeep('admonitions'));
      stack.push({ size: fence.size, directive: fence.directive, start: result.length });
    } else if (open > 0) close(fence.size);
    else {
      warn(
        reading,
        node,
        'this ":::" closes nothing',
        'Remove it, or open a block above it with a line like ":::note".',
      );
      result.push(paragraph([text(':'.repeat(fence.size), node)], node));
    }
  }
  stack.reverse().forEach(endUnclosed);
  parent.children = result;
  return passedUp;
}

/** Turns marked `:::` lines and what lies between them into container directives. */
export function pairFences(tree: Root, reading: Reading) {
  pair(tree, reading, 0);
}
