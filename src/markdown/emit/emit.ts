// The last step of compiling. `<p>See <a href="./b.md">B</a></p>` becomes three chunks: `<p>See `, a link slot that
// holds `./b.md` and `B`, and `</p>`.

import type { Element, ElementContent } from 'hast';
import { brief, type Unit, warn } from '../compilation.ts';
import { BLOCKS } from '../html/content-model.ts';
import { escapeText } from '../html/escape.ts';
import { replaceEach } from '../html/replace-each.ts';
import { plainText } from '../nodes.ts';
import { element } from '../to-hast.ts';
import { emitAddresses, emitImage, emitLink } from './addresses.ts';
import { emitCodeBlock } from './code-block.ts';
import { complete } from './complete.ts';
import { emitComponent } from './component.ts';
import type { Emitter } from './emitter.ts';
import { emitHeading } from './heading.ts';
import { Outline } from './outline.ts';
import { Slots } from './slots.ts';
import { emitTree } from './tree.ts';
import { startsTree } from './tree-bounds.ts';
import { written } from './write.ts';

type Result = ElementContent | ElementContent[];

function recordId(node: Element, emitter: Emitter) {
  const { properties } = node;
  const { anchors } = emitter.found;
  if (node.tagName === 'a' && properties.name && !emitter.isPreview) anchors.push(String(properties.name));
  if (properties.id === undefined) return;
  const id = String(properties.id);
  if (emitter.isPreview || id === '') delete properties.id;
  else if (emitter.ids.has(id)) {
    warn(emitter, node, `the id "${brief(id)}" is already taken, so it is left out here`, 'Choose another id.');
    delete properties.id;
  } else {
    emitter.ids.add(id);
    anchors.push(id);
  }
}

function emitElement(node: Element, emitter: Emitter): Result {
  const { tagName, properties } = node;
  if (properties.dataHeading !== undefined && /^h[1-6]$/.test(tagName)) {
    emitHeading(node, emitter);
    return emitter.tree ? node : written(node);
  }
  recordId(node, emitter);
  if (tagName === 'a' && (properties.href ?? properties.xLinkHref) !== undefined) return emitLink(node, emitter);
  if (tagName === 'img') return emitImage(node, emitter);
  if (tagName === 'style' || tagName === 'script') return node;
  const codeBlock = tagName === 'pre' && emitCodeBlock(node, emitter);
  if (codeBlock) return codeBlock;
  if (tagName === 'h1' && emitter.awaitsTitle)
    Object.assign(emitter.found, {
      hasTitleHeading: true,
      title: plainText(node.children).replace(/\s+/g, ' ').trim(),
    });
  if (emitter.unit.hasMarkup) emitAddresses(node, emitter);
  complete(node, emitter);
  emitter.inPicture = tagName === 'picture';
  node.children = emitter.visit(node.children);
  if (emitter.tree) return node;
  return written(
    tagName === 'table' ? element('div', { className: ['table-wrap'], tabIndex: 0 }, [written(node)]) : node,
  );
}

function emitNode(node: ElementContent, emitter: Emitter): Result {
  const { outline } = emitter;
  if (emitter.unit.hasTrees && !emitter.tree && startsTree(node, emitter.unit)) return emitTree(node, emitter);
  switch (node.type) {
    case 'text':
      outline.add(node.value);
      return emitter.tree ? node : { type: 'raw', value: escapeText(node.value) };
    case 'element': {
      const isWord = node.tagName === 'td' || node.tagName === 'th' || node.tagName === 'br';
      const isBlock = !isWord && BLOCKS.has(node.tagName);
      if (isWord) outline.endWord();
      if (isBlock) outline.endBlock();
      const { inPicture } = emitter;
      const result = emitElement(node, emitter);
      emitter.inPicture = inPicture;
      if (isBlock) outline.endBlock();
      return result;
    }
    case 'component':
      return emitComponent(node, emitter);
    case 'included': {
      const outer = emitter.partial;
      emitter.partial = node.partial;
      const children = emitter.visit(node.children);
      emitter.partial = outer;
      return children;
    }
    case 'rendered':
      outline.add(node.text);
      return { type: 'raw', value: node.html };
    case 'raw':
      return node;
    default:
      return [];
  }
}

/** Turns an HTML tree, which it consumes, into chunks. The same walk gathers headings, anchors and plain text. */
export function emit(nodes: ElementContent[], unit: Unit, isPreview = false) {
  const emitter: Emitter = {
    unit,
    partial: undefined,
    slots: new Slots(),
    outline: new Outline(),
    isPreview,
    ids: new Set(),
    suffixes: new Map(),
    level: 0,
    awaitsTitle: true,
    inLink: false,
    inPicture: false,
    found: { headings: [], anchors: [], hasTitleHeading: false },
    visit: (children) => replaceEach(children, (child) => emitNode(child, emitter)),
  };
  const chunks = emitter.slots.chunks(emitter.visit(nodes));
  const { excerpt, sections } = emitter.outline;
  return { ...emitter.found, chunks, excerpt, sections };
}
