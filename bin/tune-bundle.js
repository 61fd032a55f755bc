// Rewrites two forms of literal that Node 20 runs slowly, throughout the bundle, so that the sources can keep them.
// Neither rewriting changes what the code does.
//
//   { ...a, b }     { ...null, ...a, b }     Each result had a shape of its own, which slowed all code that read it
//   { a: [b] }      { a: (0, [b]) }          Unoptimised code left the engine's fast path to make a nested literal
import { parse } from 'acorn';

/** A longer literal is a table of data, which is made once. */
const MAX_LENGTH = 3000;

const isLiteral = (node) => node?.type === 'ObjectExpression' || node?.type === 'ArrayExpression';

/** Adds to `insertions` an offset and a text for each change under `node`. */
function visit(node, insertions) {
  if (isLiteral(node)) {
    const { properties = [], elements = properties.map(({ value }) => value), start, end } = node;
    if (properties.length > 1 && properties[0].type === 'SpreadElement') insertions.push([start + 1, '...null,']);
    for (const inner of end - start < MAX_LENGTH ? elements.filter(isLiteral) : [])
      insertions.push([inner.start, '(0,'], [inner.end, ')']);
  }
  for (const child of Object.values(node)) if (typeof child === 'object' && child !== null) visit(child, insertions);
}

export function tuneBundle(code) {
  const insertions = [];
  visit(parse(code, { ecmaVersion: 'latest' }), insertions);
  let [tuned, done] = ['', 0];
  for (const [offset, text] of insertions.sort(([a], [b]) => a - b)) {
    tuned += code.slice(done, offset) + text;
    done = offset;
  }
  return tuned + code.slice(done);
}
