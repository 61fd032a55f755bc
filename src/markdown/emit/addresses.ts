import type { Element, ElementContent } from 'hast';
import type { LinkSlot } from '../body.ts';
import { advise, brief, positionOf } from '../compilation.ts';
import { splitSrcset } from '../html/addresses.ts';
import { element } from '../to-hast.ts';
import { type Emitter, label } from './emitter.ts';
import { stringifyAttributes } from './write.ts';

const ADDRESSES = ['src', 'poster', 'cite', 'href', 'xLinkHref'];

const urlToken = (url: string, node: Element, emitter: Emitter) =>
  emitter.slots.token({ slot: 'url', url, ...positionOf(emitter, node) });

const srcsetTokens = (value: unknown, node: Element, emitter: Emitter) =>
  splitSrcset([value].flat().join(', '))
    .map(({ url, size }) => `${urlToken(url, node, emitter)} ${size}`.trimEnd())
    .join(', ');

/** Makes slots of the addresses of anything but a link or an image. */
export function emitAddresses(node: Element, emitter: Emitter) {
  const { properties } = node;
  for (const name of ADDRESSES) {
    const url = properties[name];
    // A fragment here names a shape of the same drawing.
    if (typeof url === 'string' && !url.startsWith('#')) properties[name] = urlToken(url, node, emitter);
  }
  if (properties.srcSet) properties.srcSet = srcsetTokens(properties.srcSet, node, emitter);
}

export function emitLink(node: Element, emitter: Emitter): ElementContent | ElementContent[] {
  const { properties } = node;
  const url = String(properties.href ?? properties.xLinkHref);
  const isBackLink = properties.dataFootnoteBackref !== undefined;
  if ((isBackLink || properties.dataFootnoteRef !== undefined) && url.startsWith('#')) {
    if (isBackLink) properties.ariaLabel = label(emitter, 'footnoteBack');
    emitter.outline.muted++;
    node.children = emitter.visit(node.children);
    emitter.outline.muted--;
    return emitter.inLink ? element('span', { id: properties.id }, node.children) : node;
  }
  if (emitter.inLink) return emitter.visit(node.children);
  emitter.inLink = true;
  const content = emitter.visit(node.children);
  emitter.inLink = false;
  const { line, column, partial } = positionOf(emitter, node);
  const slot: LinkSlot = { slot: 'link', url, line, column, partial, attributes: '', children: [] };
  if (emitter.tree) {
    const { href, xLinkHref, ...others } = properties;
    return { ...node, properties: { href: emitter.slots.token(slot), ...others }, children: content };
  }
  properties.href = undefined;
  if ('xLinkHref' in properties) properties.xLinkHref = undefined;
  slot.attributes = stringifyAttributes(properties);
  slot.children = emitter.slots.chunks(content);
  return emitter.slots.node(slot);
}

export function emitImage(node: Element, emitter: Emitter): ElementContent | ElementContent[] {
  const { src, srcSet, sizes, ...properties } = node.properties;
  const url = String(src ?? splitSrcset([srcSet ?? ''].flat().join(', '))[0]?.url ?? '');
  const alt = String(properties.alt ?? '');
  if (alt.trim() === '' && properties.role !== 'presentation') {
    const hint = 'Say what it shows, as in ![what it shows](…), or give a decorative one role="presentation".';
    advise(emitter, node, `the image ${brief(url)} has no alternative text`, hint);
  }
  emitter.outline.add(` ${alt} `);
  const attributes = stringifyAttributes({ ...properties, alt });
  const slot = { slot: 'image', url, ...positionOf(emitter, node), attributes } as const;
  const image = emitter.tree
    ? { ...node, properties: { src: emitter.slots.token(slot), ...properties, alt } }
    : emitter.slots.node(slot);
  if (!srcSet) return image;
  // An image's attributes cannot hold slots, so its other candidates move to a <source>.
  const children = [element('source', { srcSet: srcsetTokens(srcSet, node, emitter), sizes }), image];
  return emitter.inPicture ? children : element('picture', {}, children);
}
