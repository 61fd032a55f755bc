import fc from 'fast-check';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { stringify, stringifyAttributes, written } from '../../src/markdown/emit/write.ts';
import { element } from '../../src/markdown/to-hast.ts';
import { seedOr } from '../support/seed.ts';

const serialiser = unified().use(rehypeStringify, {
  allowDangerousHtml: true,
  characterReferences: { useNamedReferences: true },
});
const serialise = (node) => serialiser.stringify({ type: 'root', children: [node] });

const text = fc.string({ unit: fc.constantFrom(...'ab é<>"\'`&\0,'), maxLength: 3 });
const value = fc.oneof(text, fc.array(text, { maxLength: 2 }), fc.constantFrom(0, -1, 1.5, NaN, true, false, null));
const NAMES = 'id className href title ariaLabel dataKey tabIndex hidden download accept strokeWidth viewBox a"b';
const properties = fc.dictionary(fc.constantFrom(...NAMES.split(' ')), value, { maxKeys: 3 });

test('an element is written as the serialiser would write it, in a page and in a drawing', () => {
  let shortcuts = 0;
  const tag = fc.constantFrom('a', 'p', 'td', 'span', 'text', 'x-key');
  const property = fc.property(tag, properties, fc.boolean(), (name, given, isEmpty) => {
    const node = element(name, given, isEmpty ? [] : [{ type: 'raw', value: '<b>a</b>' }]);
    const result = written(node);
    if (result !== node && Object.keys(given).length > 0) shortcuts++;
    expect(stringify([result])).toBe(serialise(node));
    expect(serialise(element('svg', {}, [result]))).toBe(serialise(element('svg', {}, [node])));
    expect(`<br${stringifyAttributes(given)}>`).toBe(serialise(element('br', given)));
  });
  fc.assert(property, { seed: seedOr(3), numRuns: 2000 });
  expect(shortcuts).toBeGreaterThan(20);
});

test.each(['br', 'hr', 'img', 'input'])('<%s> gets no closing tag', (name) => {
  expect(stringify([written(element(name, { id: 'a' }))])).toBe(`<${name} id="a">`);
});
