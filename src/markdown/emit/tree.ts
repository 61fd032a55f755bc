// Emits a tree. Its content goes through the same walk as the rest of the page, so its links, headings and text are
// gathered as usual; but the result is kept as elements, which the site's components can look into.
//
//   <Card>See [B](./b.md)</Card>   gives   Card { children: ['See ', a { href: <link slot>, children: 'B' }] }
import type { Element, ElementContent } from 'hast';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { type Chunk, type ElementProp, type Import, type Prop, type Props, TEMPLATE, type TreeSlot } from '../body.ts';
import { type Located, positionOf } from '../compilation.ts';
import { BLOCKS, HOLD_PARTS } from '../html/content-model.ts';
import { type HastComponent, isBlank } from '../nodes.ts';
import type { Emitter } from './emitter.ts';
import { overrideOf } from './tree-bounds.ts';

/** What Markdown makes that has more to it than its tag. `templates/tree/markdown.tsx` has the components. */
const BUILT_IN = /^(?:h[2-6]|table|pre|code)$/;

function importElement(from: Import, name: string, props: Props, node: Located, emitter: Emitter): ElementProp {
  const found = { ...from, ...positionOf(emitter, node) };
  emitter.unit.body.modules.push(found);
  return { $element: { ...found, name }, props };
}

/** An element's attributes as React names them. */
function propsOf(node: Element, space: 'html' | 'svg', { slots }: Emitter): Props {
  const keep = (_: unknown, props: object) => props as never;
  const options = { Fragment: '', jsx: keep, jsxs: keep, space, ignoreInvalidStyle: true };
  // A plugin may have put anything in an attribute, and a page keeps only what JSON can.
  const props: Props = JSON.parse(JSON.stringify(toJsxRuntime({ ...node, children: [] }, options)));
  for (const [name, value] of Object.entries(props)) {
    const chunks = typeof value === 'string' ? slots.split(value) : [];
    if (chunks.some((chunk) => typeof chunk !== 'string')) props[name] = { $text: chunks };
  }
  return /^(?:input|select)$/.test(node.tagName) ? uncontrolled(props) : props;
}

/** In HTML, `checked` and `value` are where a field starts. React would hold it there. */
const uncontrolled = ({ checked, value, ...props }: Props): Props => ({
  ...props,
  ...(checked !== undefined && { defaultChecked: checked }),
  ...(value !== undefined && { defaultValue: value }),
});

function fromElement(node: Element, emitter: Emitter, inSvg: boolean): Prop {
  const { tagName: tag } = node;
  const props = propsOf(node, inSvg ? 'svg' : 'html', emitter);
  // React refuses white space between the parts of a table.
  const content = /^t(?:able|head|body|foot|r)$/.test(tag)
    ? node.children.filter((child) => !isBlank(child))
    : node.children;
  if (content.length > 0)
    props.children = toChildren(content, emitter, (inSvg || tag === 'svg') && tag !== 'foreignObject');
  const override = overrideOf(node, emitter.unit);
  if (override) return importElement(override, tag, props, node, emitter);
  // The hidden heading of the footnotes gets no link to itself.
  const isPlain = node.data?.isExplicit || node.properties.id === 'footnote-label';
  const isBuiltIn = BUILT_IN.test(tag) && (tag === 'table' || !isPlain);
  return { $element: isBuiltIn ? { builtIn: tag } : { tag }, props };
}

/** A raw node holds labels, components that the walk has already emitted, or markup of docsgen's own. */
function fromChunk(chunk: Chunk): Prop {
  if (typeof chunk !== 'string') return chunk.slot === 'tree' ? chunk.root : { $text: [chunk] };
  return /[<&]/.test(chunk)
    ? { $element: { tag: 'span' }, props: { dangerouslySetInnerHTML: { __html: chunk } } }
    : chunk;
}

/** Emitted nodes as a `children` prop. As in JSX, an only child is not in a list. */
export function toChildren(nodes: ElementContent[], emitter: Emitter, inSvg = false): Prop {
  const children: Prop[] = [];
  for (const node of nodes) {
    const last = children.at(-1);
    if (node.type === 'element') children.push(fromElement(node, emitter, inSvg));
    else if (node.type === 'raw') children.push(...emitter.slots.split(node.value).map(fromChunk));
    else if (node.type !== 'text' || node.value === '') continue;
    else if (typeof last === 'string') children[children.length - 1] = last + node.value;
    else children.push(node.value);
  }
  return children.length === 1 ? (children[0] as Prop) : children;
}

function slotFor(root: Prop, node: Located, emitter: Emitter, more?: Partial<TreeSlot>): ElementContent {
  const section = { id: emitter.outline.anchor, level: emitter.outline.level };
  return emitter.slots.node({
    slot: 'tree',
    ...positionOf(emitter, node),
    root,
    blocks: [],
    inline: false,
    section,
    ...more,
  });
}

function elementOf(node: HastComponent, props: Props, emitter: Emitter): Prop {
  // A site's component may pick out its `TabItem` children, so they must be those that it imports.
  const specifier = node.name === 'TabItem' ? '@theme/TabItem' : TEMPLATE + node.name;
  const own = node.own ?? overrideOf(node, emitter.unit) ?? { specifier, export: 'default' };
  if ('isValue' in own) return props.value ?? null;
  return 'tag' in own ? { $element: own, props } : importElement(own, node.name, props, node, emitter);
}

/** A component inside a tree, whose `props` hold its content by now. */
export const nestComponent = (node: HastComponent, props: Props, emitter: Emitter): ElementContent =>
  slotFor(elementOf(node, props, emitter), node, emitter);

export function emitTree(node: ElementContent, emitter: Emitter): ElementContent {
  const section = { id: emitter.outline.anchor, level: emitter.outline.level };
  const blocks: TreeSlot['blocks'] = [];
  emitter.tree = { blocks };
  const root = toChildren(emitter.visit([node]), emitter);
  emitter.tree = undefined;
  const tag = node.type === 'element' ? node.tagName : '';
  const inline = node.type === 'component' ? node.inline === true : !BLOCKS.has(tag) && !HOLD_PARTS.has(tag);
  return slotFor(root, node, emitter, { blocks, inline, section });
}
