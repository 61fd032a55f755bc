// Writes elements as HTML. The serialiser has a cost for each call and each attribute, so what it would copy as it is
// (`<h2 id="a">` around text that is written out already) is put together here, and it gets all the rest.
import type { Element, ElementContent, Properties } from 'hast';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';
import { remember } from '../../system/remember.ts';
import { attributeInfo } from '../html/allow-list.ts';
import { element } from '../to-hast.ts';

const processor = unified()
  .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } })
  .freeze();

/** What the serialiser escapes in a value. */
const ESCAPED = /[\0"&'`]/;
/** Elements that are often empty, and still have a closing tag. */
const MAY_BE_EMPTY = new Set(['a', 'div', 'span', 'td', 'th']);

/** ` class="` for `className`. It is empty for a property that is a flag, or that has another name in a drawing. */
const openingOf = remember((property) => {
  const { attribute, boolean, overloadedBoolean } = attributeInfo(property, false);
  const isPlain = /^[a-z-]+$/.test(attribute) && attribute === attributeInfo(property, true).attribute;
  return isPlain && !boolean && !overloadedBoolean ? ` ${attribute}="` : '';
});

function joinAttributes(properties: Properties): string | undefined {
  let html = '';
  for (const property in properties) {
    const given = properties[property];
    if (given === undefined) continue;
    const isOneWord = Array.isArray(given) && given.length === 1 && /^\S+$/.test(String(given[0]));
    const value = isOneWord ? given[0] : given;
    const opening = openingOf(property);
    if (!opening || !(typeof value === 'string' ? !ESCAPED.test(value) : Number.isInteger(value))) return undefined;
    html += `${opening}${value}"`;
  }
  return html;
}

function joinRaw(nodes: ElementContent[]): string | undefined {
  let html = '';
  for (const node of nodes) {
    if (node.type !== 'raw') return undefined;
    html += node.value;
  }
  return html;
}

export const stringify = (children: ElementContent[]): string =>
  joinRaw(children) ?? processor.stringify({ type: 'root', children });

/** Attributes as escaped HTML, each with a leading space. */
export const stringifyAttributes = (properties: Properties): string =>
  joinAttributes(properties) ?? stringify([element('br', properties)]).slice('<br'.length, -1);

/** An element as raw HTML; or as it is, if it needs the serialiser. */
export function written(node: Element): ElementContent {
  const { tagName, properties, children } = node;
  const inner = children.length > 0 || MAY_BE_EMPTY.has(tagName) ? joinRaw(children) : undefined;
  const attributes = inner === undefined ? undefined : joinAttributes(properties);
  return attributes === undefined ? node : { type: 'raw', value: `<${tagName}${attributes}>${inner}</${tagName}>` };
}
