import type { Properties } from 'hast';
import type { RootContent } from 'mdast';
import { brief, warn } from '../compilation.ts';
import { attributeInfo, isActiveAttribute, isActiveElement, isAllowedElement } from '../html/allow-list.ts';
import { isCustomElement } from '../html/content-model.ts';
import { warnOfActiveMarkup } from '../html/refusal.ts';
import { paragraph, tag, text } from '../nodes.ts';
import { styleText } from './style.ts';
import { Closure, type JsxElement, type Scope, textOf, tryTo, Unreadable, type Value } from './values.ts';

const REACT_ONLY = new Set(['key', 'ref', 'children', 'suppressHydrationWarning']);
const REACT_NAMES = new Map([
  ['defaultChecked', 'checked'],
  ['defaultValue', 'value'],
]);

/** An element's tags as text, around its content. Inside an expression, the whole expression is shown instead. */
export function showAsTyped(element: JsxElement): RootContent[] {
  const typed = element.typed?.();
  if (typed === undefined) throw new Unreadable();
  const children = element.children();
  const opening = text(children.length > 0 ? typed : typed.replace(/>$/, ' />'), element);
  const closing = children.length > 0 ? [text(`</${element.name}>`, element)] : [];
  if (element.isInline) return [opening, ...children, ...closing];
  return [paragraph([opening], element), ...children, ...closing.map((end) => paragraph([end], element))];
}

export function refuseElement(element: JsxElement, scope: Scope): RootContent[] {
  const shown = showAsTyped(element);
  warnOfActiveMarkup(element.typed?.() ?? '', element, scope.lowering);
  return shown;
}

export function warnOfUnread(element: JsxElement, scope: Scope) {
  for (const typed of element.unread.values()) {
    const message = `${brief(typed)} cannot be read without running it, so <${element.name}> goes without it`;
    warn(scope.lowering, element, message, 'Give it a literal value, such as a string, a number or a list.');
  }
}

function propertyValue(name: string, value: Value, scope: Scope): Properties[string] {
  if (name === 'style' && value instanceof Map) return styleText(value, scope) || undefined;
  if (value === null || value === undefined) return;
  if (typeof value === 'boolean' && !/^(?:aria|data)-/.test(name)) return value;
  return textOf(value, scope);
}

export function lowerHtmlElement(element: JsxElement, scope: Scope, tagName = element.name): RootContent[] {
  const { props, unread } = element;
  const name = tagName.toLowerCase();
  const properties: Properties = {};
  const isHandler = (key: string) => isActiveAttribute(name, key, '');
  if (isActiveElement(name) || (unread.size > 0 && [...unread.keys()].some(isHandler)))
    return refuseElement(element, scope);
  const isHtml = isAllowedElement(name, false) || (scope.lowering.unit.input.options.trusted && isCustomElement(name));
  if (!isHtml && !isAllowedElement(name, true)) return showAsTyped(element);
  for (const [key, value] of props) {
    if (value === undefined || REACT_ONLY.has(key)) continue;
    // A component of the page loses its handlers and keeps its markup, as the site's own components do.
    if (value instanceof Closure && !element.typed && isHandler(key)) continue;
    const read = tryTo(() => propertyValue(key, value, scope));
    if (isActiveAttribute(name, key, String(read?.value ?? ''))) return refuseElement(element, scope);
    const { property } = attributeInfo(REACT_NAMES.get(key) ?? key, !isHtml || name === 'svg');
    if (!read) unread.set(key, `${key}={${value instanceof Closure ? '() => …' : '…'}}`);
    else if (property === 'className') properties.className = String(read.value ?? '').match(/\S+/g) ?? [];
    else properties[property] = read.value;
  }
  warnOfUnread(element, scope);
  if (unread.has('src')) return showAsTyped(element);
  return [tag(tagName, properties, element.children(), element)];
}
