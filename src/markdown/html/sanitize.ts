import type { Element, ElementContent } from 'hast';
import { brief, type Reading, warn } from '../compilation.ts';
import { stringifyAttributes } from '../emit/write.ts';
import { plainText } from '../nodes.ts';
import { attributeInfo, isActiveAttribute, isAllowedElement, isKnownAttribute } from './allow-list.ts';
import { isCustomElement, VOID } from './content-model.ts';
import { warnOfActiveMarkup } from './refusal.ts';
import { replaceEach } from './replace-each.ts';

/** Habits from other generators and from embed codes, which the parser and the style sheet make needless. */
const NO_EFFECT = /^(?:markdown|frameborder|(?:moz|webkit)allowfullscreen)$/i;

const text = (value: string): ElementContent => ({ type: 'text', value });

function refuse(node: Element, reading: Reading): ElementContent[] {
  const opening = `<${node.tagName}${stringifyAttributes(node.properties).replaceAll('&amp;', '&')}>`;
  warnOfActiveMarkup(opening, node, reading);
  const children = sanitize((node.content?.children as ElementContent[] | undefined) ?? node.children, reading);
  return [text(opening), ...children, text(VOID.has(node.tagName) ? '' : `</${node.tagName}>`)];
}

function hasActiveAttribute(name: string, { properties }: Element): boolean {
  for (const key in properties) {
    const value = properties[key];
    if (value === undefined || value === null) continue;
    if (isActiveAttribute(name, key, Array.isArray(value) ? value.join(', ') : String(value))) return true;
  }
  return false;
}

function sanitizeElement(node: Element, reading: Reading, inForeign: boolean): ElementContent | ElementContent[] {
  const name = node.tagName.toLowerCase();
  const isForeign = inForeign || name === 'svg' || name === 'math';
  const isAllowed = isAllowedElement(name, isForeign);
  const isCustom = !isAllowed && reading.unit.input.options.trusted && isCustomElement(name);
  if (!(isAllowed || isCustom) || hasActiveAttribute(name, node)) return refuse(node, reading);
  const { properties } = node;
  node.properties = {};
  for (const key in properties) {
    const value = properties[key];
    if (value === undefined || value === null || NO_EFFECT.test(key)) continue;
    if (isCustom || isKnownAttribute(key, isForeign)) node.properties[attributeInfo(key, isForeign).property] = value;
    else
      warn(reading, node, `<${name}> has no attribute "${brief(key)}", so it is left out`, 'Correct it or remove it.');
  }
  // A page has one <main>, which is the layout's.
  if (!isForeign || (name !== node.tagName && isAllowedElement(name, false)))
    node.tagName = name === 'main' ? 'div' : name;
  if (name === 'style') node.children = [text(plainText(node.children).replaceAll('<', '\\3c '))];
  else if (name === 'title') node.children = [text(plainText(node.children))];
  else if (name === 'iframe') node.children = [];
  else if (VOID.has(name)) return [{ ...node, children: [] }, ...sanitize(node.children, reading, inForeign)];
  else node.children = sanitize(node.children, reading, isForeign);
  return node;
}

/** Keeps the elements and attributes of the allow list, and shows the others as text. */
export function sanitize(nodes: ElementContent[], reading: Reading, inForeign = false): ElementContent[] {
  return replaceEach(nodes, (node) => {
    if (node.type === 'element') return sanitizeElement(node, reading, inForeign);
    if (node.type === 'comment') return [];
    if (node.type === 'raw') return text(node.value);
    if (node.type === 'component') sanitize(node.children, reading);
    else if (node.type === 'fragment') node.children = sanitize(node.children, reading);
    else if (node.type === 'included') {
      node.children = sanitize(node.children, { unit: reading.unit, partial: node.partial }, inForeign);
    }
    return node;
  });
}
