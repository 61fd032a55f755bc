// Rewrites forms that Node 20 runs slowly, throughout the bundle, so that the sources can keep them. No rewriting changes
// what the code does.
//
//   { ...a, b }            { ...null, ...a, b }      Each result had a shape of its own, which slowed all code that read it
//   { a: [b] }             { a: (0, [b]) }           Unoptimised code left the engine's fast path to make a nested literal
//   __esm({ "a.ts"(){} })  __esm([function(){}])     Each of esbuild's modules made a shape, at every start, for its name
import { parse } from 'acorn';

/** A longer literal is a table of data, which is made once. */
const MAX_LENGTH = 3000;

const isLiteral = (node) => node?.type === 'ObjectExpression' || node?.type === 'ArrayExpression';

/** esbuild's wrappers run the first property of their argument, whatever its name. */
const isModule = (node) => node.type === 'CallExpression' && /^__(?:esm|commonJS)$/.test(node.callee.name);

/** Adds to `changes`, for each one under `node`: its offset, its text, and the end of what it replaces, if anything. */
function visit(node, changes) {
  if (isLiteral(node)) {
    const { properties = [], elements = properties.map(({ value }) => value), start, end } = node;
    if (properties.length > 1 && properties[0].type === 'SpreadElement') changes.push([start + 1, '...null,']);
    for (const inner of end - start < MAX_LENGTH ? elements.filter(isLiteral) : [])
      changes.push([inner.start, '(0,'], [inner.end, ')']);
  }
  if (isModule(node)) {
    const [{ start, end, properties }] = node.arguments;
    changes.push([start, '[function', properties[0].value.start], [end - 1, ']', end]);
  }
  for (const child of Object.values(node)) if (typeof child === 'object' && child !== null) visit(child, changes);
}

export function tuneBundle(code) {
  const changes = [];
  visit(parse(code, { ecmaVersion: 'latest' }), changes);
  let [tuned, done] = ['', 0];
  for (const [offset, text, next = offset] of changes.sort(([a], [b]) => a - b)) {
    tuned += code.slice(done, offset) + text;
    done = next;
  }
  return tuned + code.slice(done);
}
