import type { Element, ElementContent } from 'hast';
import { colour } from '../code/colour.ts';
import { positionOf, Refusal } from '../compilation.ts';
import { plainText } from '../nodes.ts';
import type { Emitter } from './emitter.ts';

/** Nothing comes of a `<pre>` that holds other markup than one `<code>` of plain text. */
export function emitCodeBlock(pre: Element, emitter: Emitter): ElementContent | undefined {
  const [code] = pre.children;
  if (pre.children.length !== 1 || code?.type !== 'element' || code.tagName !== 'code') return;
  if (pre.properties.id || code.properties.id || code.children.some((child) => child.type !== 'text')) return;
  const { className, dataMeta, dataTitle } = code.properties;
  const named = [className].flat().find((name) => String(name).startsWith('language-'));
  const given = {
    code: plainText(code.children),
    language: named?.toString().slice('language-'.length),
    meta: dataMeta?.toString(),
    title: dataTitle?.toString(),
  };
  const refusal = () => new Refusal(emitter, pre, 'this code takes too long to colour', 'Give it the language "text".');
  const { block, text } = colour(given, emitter.unit.input.options, refusal);
  emitter.outline.addCode(text);
  if (emitter.tree) {
    // A component may look for the code's text and language, where MDX puts them.
    code.properties = { className, metastring: dataMeta, dataBlock: emitter.tree.blocks.push(block) - 1 };
    pre.data = code.data = undefined;
    return pre;
  }
  const { html, ...props } = block;
  const position = positionOf(emitter, pre);
  return emitter.slots.node({
    slot: 'component',
    name: 'CodeBlock',
    ...position,
    props: { ...props, children: { $html: [html] } },
  });
}
