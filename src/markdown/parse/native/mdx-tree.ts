// Reads MDX with the native parser, and makes of its tree the one that remark-mdx gives. The page is parsed in disguise,
// then its paragraphs, tags, JavaScript and comments are completed from the text as typed.
import type { Root, RootContent } from 'mdast';
import type { Container, NodeOf } from '../../nodes.ts';
import { disguise, restoreSigns } from './disguise.ts';
import { doubt } from './doubt.ts';
import { completeElement } from './elements.ts';
import { completeExpression } from './expressions.ts';
import { endOf, type Margin, marginIn, matchAt, type Page, startOf } from './page.ts';
import { restoreParagraphs } from './paragraphs.ts';

const HOLDS_BLOCKS = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition', 'mdxJsxFlowElement']);
const RUNS_ON = new Set(['list', 'blockquote', 'footnoteDefinition', 'table']);
const LAST_SIGN = /(?<!\\)</y;
const BRACE = /(?<!\\)\{(?!#)/;
const TABLE_RULE = /\n[|: ]*-[-|: ]*(?:\n|$)/;
const INDENTED = /^[^|\n]*(?: {4}|\t)/m;
const OPEN_LINE = /[<{](?!.*[>}][ \t]*(?:\n|$))/y;

/** remark-mdx refuses a tag or an expression of several lines right under a list or a quote. */
function checkNeighbours(previous: RootContent, node: RootContent, text: string) {
  const start = startOf(node);
  if (endOf(previous).line + 1 >= start.line && matchAt(OPEN_LINE, text, start.offset))
    doubt('a long tag right under a list or a quote');
}

/** Text in which remark-mdx would find something more. */
function checkText(node: NodeOf<'text'>, text: string) {
  const { value } = node;
  if (value.endsWith('<') && matchAt(LAST_SIGN, text, endOf(node).offset - 1)) doubt('a tag that is cut short');
  if (value.includes('{') && BRACE.test(text.slice(startOf(node).offset, endOf(node).offset)))
    doubt('an expression that was taken for text');
  const lines = () => text.slice(startOf(node).offset - startOf(node).column + 1, endOf(node).offset);
  if (value.includes('|') && TABLE_RULE.test(value) && INDENTED.test(lines()))
    doubt('an indented table that was taken for text');
}

function complete(node: RootContent, previous: RootContent | undefined, margin: Margin, page: Page): RootContent {
  if (previous && RUNS_ON.has(previous.type)) checkNeighbours(previous, node, page.text);
  if (previous?.type === 'definition' && endOf(previous).offset > startOf(node).offset)
    doubt('a definition that was taken out of its element');
  switch (node.type) {
    case 'tableRow':
      if (startOf(node).line !== endOf(node).line) doubt('a row of several lines');
      break;
    case 'text':
      checkText(node, page.text);
      node.value = restoreSigns(node.value, 'text', page.disguise);
      return node;
    case 'inlineCode':
      if (/\n[ \t]*[<{]/.test(node.value)) doubt('code that a tag may interrupt');
      node.value = restoreSigns(node.value, 'code', page.disguise);
      return node;
    case 'code':
      node.lang &&= restoreSigns(node.lang, 'code', page.disguise);
      node.meta &&= restoreSigns(node.meta, 'code', page.disguise);
      node.value = restoreSigns(node.value, 'code', page.disguise);
      return node;
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return completeExpression(node, previous, margin, page);
    case 'mdxJsxFlowElement':
    case 'mdxJsxTextElement':
      completeElement(node, margin, page);
  }
  if ('children' in node) completeChildren(node, marginIn(node, margin, page.text), page);
  return node;
}

function completeChildren(parent: Container, margin: Margin, page: Page) {
  if (HOLDS_BLOCKS.has(parent.type)) parent.children = restoreParagraphs(parent.children, page.text);
  const { children } = parent;
  children.forEach((child, index) => {
    children[index] = complete(child, index > 0 ? children[index - 1] : undefined, margin, page);
  });
}

export function readMdx(text: string, parse: (text: string) => Root, isPrivate?: boolean): Root {
  const page: Page = { text, disguise: disguise(text), imported: [], isPrivate };
  const tree = parse(page.disguise.text);
  completeChildren(tree, { width: 0, isOdd: false }, page);
  if (page.disguise.hidden.size > 0 || page.disguise.standIns !== 0) doubt('a disguise in an unexpected place');
  return tree;
}
