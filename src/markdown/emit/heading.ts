import type { Element, ElementContent } from 'hast';
import { advise, brief, warn } from '../compilation.ts';
import { replaceEach } from '../html/replace-each.ts';
import { plainText } from '../nodes.ts';
import { element } from '../to-hast.ts';
import { claimId, type Emitter, label } from './emitter.ts';
import { stringify, written } from './write.ts';

const FORMATTING = new Set('b code del em i kbd mark s small strong sub sup u'.split(' '));

export const isFootnoteCall = (node: ElementContent) =>
  node.type === 'element' &&
  node.children[0]?.type === 'element' &&
  node.children[0].properties.dataFootnoteRef !== undefined;

/** A copy that can stand inside a link. */
function formattingOnly(nodes: ElementContent[]): ElementContent[] {
  return replaceEach(nodes, (node) => {
    if (node.type === 'text') return node;
    if (node.type === 'rendered') return [{ type: 'text', value: node.text }];
    if (!('children' in node) || isFootnoteCall(node)) return [];
    if (node.type === 'element' && node.tagName === 'br') return [{ type: 'text', value: ' ' }];
    const children = formattingOnly(node.children);
    return node.type === 'element' && FORMATTING.has(node.tagName) ? [element(node.tagName, {}, children)] : children;
  });
}

const alternatives = (nodes: ElementContent[]): string =>
  nodes.map((node) => (node.type === 'element' ? (node.properties.alt ?? alternatives(node.children)) : '')).join('');

function visitQuietly(node: Element, emitter: Emitter) {
  emitter.outline.muted++;
  node.children = emitter.visit(node.children);
  emitter.outline.muted--;
}

/** Takes a heading written in Markdown. One written as a tag has no anchor and no place in the contents. */
export function emitHeading(node: Element, emitter: Emitter): void {
  const { dataHeading, dataFormerId: former, id: wanted, ...properties } = node.properties;
  const level = Number(node.tagName[1]);
  const inline = formattingOnly(node.children);
  const text = (plainText(inline).trim() || alternatives(node.children)).replace(/[ \t\n]+/g, ' ');
  const isTitle = level === 1 && emitter.awaitsTitle;
  if (level > Math.max(1, emitter.level) + 1) {
    const expected = Math.max(1, emitter.level) + 1;
    advise(
      emitter,
      node,
      `this heading skips from level ${expected - 1} to ${level}`,
      `Start it with ${'#'.repeat(expected)}.`,
    );
  }
  emitter.level = level;
  emitter.awaitsTitle = false;
  node.properties = properties;
  if (isTitle) Object.assign(emitter.found, { hasTitleHeading: true, title: text });
  if (level === 1 || emitter.isPreview) {
    if (isTitle) visitQuietly(node, emitter);
    else node.children = emitter.visit(node.children);
    return;
  }
  const id = claimId(emitter, String(wanted || 'section'));
  if (id !== wanted && dataHeading === 'explicit') {
    const message = `the id "${brief(String(wanted))}" is already taken, so this heading gets "${brief(id)}"`;
    warn(emitter, node, message, 'Give it an id of its own.');
  }
  const html = inline.some((child) => child.type === 'element') ? { html: stringify(inline).trim() } : {};
  emitter.found.headings.push({ level, id, text, ...html });
  emitter.found.anchors.push(id);
  emitter.outline.open(level, id, text);
  visitQuietly(node, emitter);
  node.properties = { id, ...properties };
  if (typeof former === 'string' && former && !emitter.ids.has(former) && !emitter.unit.headingIds.has(former)) {
    emitter.found.anchors.push(claimId(emitter, former));
    node.children.unshift(element('span', { id: former }));
  }
  // In a tree, the heading's component adds the link.
  if (emitter.tree) return;
  const ariaLabel = label(emitter, 'headingLink', { heading: text });
  node.children.push(written(element('a', { className: ['hash-link'], href: `#${id}`, ariaLabel })));
}
