import type { Element, ElementContent } from 'hast';
import { type HastComponent, isBlank } from '../nodes.ts';
import { element } from '../to-hast.ts';
import { BLOCKS, HOLD_PARTS, words } from './content-model.ts';
import { replaceEach } from './replace-each.ts';

/** Elements that hold text, not paragraphs. MDX makes a paragraph of any text on a line of its own. */
const HOLD_TEXT = words(`
  abbr b big button cite code dt em font h1 h2 h3 h4 h5 h6 i kbd label legend mark option p pre q s small span strong
  sub summary sup text textPath title tspan u`);

const isElement = (node: ElementContent, name: string) => node.type === 'element' && node.tagName === name;

function isBlock(node: ElementContent): boolean {
  if (node.type === 'element' && BLOCKS.has(node.tagName)) return true;
  // MDX reads `<p>{name}</p>` as a block in a block, but an expression mostly gives text.
  if (node.type === 'component' && node.own && 'isValue' in node.own) return false;
  if (node.type === 'component') return !node.inline || node.children.some(isBlock);
  return 'children' in node && node.children.some(isBlock);
}

/** Wraps each run of nodes that pass `belongs`, blank text apart. */
function wrapRuns(nodes: ElementContent[], belongs: (node: ElementContent) => boolean, name: string) {
  const result: ElementContent[] = [];
  let run: Element | undefined;
  for (const node of nodes) {
    if (isBlank(node)) (run?.children ?? result).push(node);
    else if (belongs(node)) {
      if (!run) {
        run = element(name, {});
        result.push(run);
      }
      run.children.push(node);
    } else {
      run = undefined;
      result.push(node);
    }
  }
  return result;
}

function unwrapParagraphs(nodes: ElementContent[], separator: () => ElementContent[]): ElementContent[] {
  let count = 0;
  return replaceEach(nodes, (node) => {
    if (node.type !== 'element' || node.tagName !== 'p' || Object.keys(node.properties).length > 0) return node;
    return count++ > 0 ? [...separator(), ...node.children] : node.children;
  });
}

function repairElement(node: Element): ElementContent | ElementContent[] {
  const { tagName } = node;
  node.children = repairStructure(node.children);
  if (HOLD_PARTS.has(tagName)) node.children = unwrapParagraphs(node.children, () => []);
  if (HOLD_TEXT.has(tagName)) node.children = unwrapParagraphs(node.children, () => [element('br', {})]);
  if (tagName === 'table') node.children = wrapRuns(node.children, (child) => isElement(child, 'tr'), 'tbody');
  if (tagName === 'details') {
    const index = node.children.findIndex((child) => isElement(child, 'summary'));
    if (index > 0) node.children.unshift(...node.children.splice(index, 1));
  }
  if (tagName !== 'p' && tagName !== 'span') return node;
  const isBare = tagName === 'p' && Object.keys(node.properties).length === 0;
  if (!node.children.some(isBlock)) return isBare && node.children.every(isBlank) ? [] : node;
  return isBare ? wrapRuns(node.children, (child) => !isBlock(child), 'p') : { ...node, tagName: 'div' };
}

/** A tab outside any group is shown under its label. */
function loneTab({ props, children }: HastComponent): ElementContent[] {
  const label = element('strong', {}, [{ type: 'text', value: String(props.label) }]);
  return [element('p', {}, [label]), ...children.flatMap((part) => part.children)];
}

/** JSX and Markdown can nest elements in ways that HTML cannot. This gives the nesting that the author meant. */
export function repairStructure(nodes: ElementContent[], keepsTabs = false): ElementContent[] {
  return replaceEach(nodes, (node) => {
    if (node.type === 'element') return repairElement(node);
    if (node.type === 'fragment' || node.type === 'included') node.children = repairStructure(node.children, keepsTabs);
    if (node.type !== 'component') return node;
    // A site's component may make tabs of its children.
    repairStructure(node.children, node.own !== undefined);
    return node.name === 'TabItem' && !node.own && !keepsTabs ? loneTab(node) : node;
  });
}
