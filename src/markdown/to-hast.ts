import type { Element, ElementContent, Root as HastRoot, Properties } from 'hast';
import type { FootnoteDefinition, Root } from 'mdast';
import remarkRehype, { defaultHandlers, type Options } from 'remark-rehype';
import type { Component, Fragment, Included, NodeOf, Tag } from './nodes.ts';

type Handlers = NonNullable<Options['handlers']>;
type State = Parameters<typeof defaultHandlers.root>[0];

export const element = (tagName: string, properties: Properties, children: ElementContent[] = []): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

/**
 * remark-rehype starts by walking the tree for definitions, in quadratic time on a long page. They are known by then,
 * so it gets a root that holds only them, with the real one on the side.
 */
interface Detached extends Root {
  content: Root;
}

const SPACE_AT_LINE_BREAK = /[\n\r](?:[ \t]|(?<=[ \t].))/s;

const hasSpaceAtLineBreak = (text: string) =>
  (text.includes('\n') || text.includes('\r')) && SPACE_AT_LINE_BREAK.test(text);

const withChildren = (state: State, node: Component | Fragment | Included) =>
  ({ ...node, children: state.all(node) }) as ElementContent;

const handlers: Handlers = {
  root(state, node: Detached) {
    // By default each node gets a copy of its position, which is most of the memory of a tree.
    state.patch = (from, to) => {
      to.position = from.position;
    };
    return defaultHandlers.root(state, node.content) as Element;
  },
  // By default all text is cut into lines, to trim them.
  text: (state, node: NodeOf<'text'>) =>
    node.data || hasSpaceAtLineBreak(String(node.value))
      ? defaultHandlers.text(state, node)
      : { type: 'text', value: String(node.value), position: node.position },
  // By default the id of every heading goes through `structuredClone`.
  heading(state, node: NodeOf<'heading'>) {
    const { hName, hChildren, hProperties } = node.data ?? {};
    if (hName || hChildren) return defaultHandlers.heading(state, node);
    const result = element(`h${node.depth}`, { ...hProperties }, state.all(node));
    state.patch(node, result);
    return result;
  },
  component: withChildren,
  fragment: withChildren,
  included: withChildren,
  rendered: (_, node) => node,
  truncate: (_, node) => node,
  tag: (state, node: Tag) => ({
    type: 'element',
    tagName: node.tagName,
    properties: { ...node.properties },
    children: state.all(node),
    position: node.position,
    data: { isExplicit: true },
  }),
  // The default handlers percent-encode addresses, which are wanted as written.
  link(state, node: NodeOf<'link'>) {
    const result = defaultHandlers.link(state, { ...node, url: '' });
    result.properties.href ||= node.url;
    return result;
  },
  image(state, node: NodeOf<'image'>) {
    const result = defaultHandlers.image(state, { ...node, url: '' });
    result.properties.src ||= node.url;
    return result;
  },
  // The meta goes in an attribute, which outlives rehype-raw.
  code(state, node: NodeOf<'code'>) {
    const result = defaultHandlers.code(state, node);
    const [code] = result.children;
    if (node.meta && code?.type === 'element') code.properties.dataMeta = node.meta;
    return result;
  },
  // By default each item scans the whole list to learn whether it is loose.
  list(state, node: NodeOf<'list'>) {
    const spread = node.spread || node.children.some((item) => item.spread ?? item.children.length > 1);
    const parent = { ...node, spread, children: [] };
    const items = node.children.flatMap((item) => state.one(item, parent) ?? []);
    return defaultHandlers.list({ ...state, all: () => items }, node);
  },
  // By default each row searches the table for itself.
  table(state, node: NodeOf<'table'>) {
    const rows = node.children.flatMap(
      (row, index) => state.one(row, { ...node, children: index === 0 ? [row] : [] }) ?? [],
    );
    return defaultHandlers.table({ ...state, all: () => rows }, node);
  },
};

const transform = remarkRehype({ allowDangerousHtml: true, handlers }) as (tree: Root) => HastRoot;

export function toHast(content: Root, footnotes: FootnoteDefinition[]): HastRoot {
  const root: Detached = { type: 'root', children: footnotes, content };
  return transform(root);
}
