// Reads the expressions of an untrusted page as data, without running them. With `export const plan = { name: 'Pro' }`,
// `{plan.name}` gives "Pro"; `{plan.name.toUpperCase()}` would have to run, and throws `Unreadable`.
import type { CallExpression, MemberExpression, Node, ObjectExpression, Pattern } from 'estree';
import type { JSXElement, JSXFragment, JSXOpeningElement } from 'estree-jsx';
import { MAX_NESTING } from '../../content/limits.ts';
import { Refusal } from '../compilation.ts';
import { unmark } from '../parse/marks.ts';
import { fileLoader } from './files.ts';
import {
  Asset,
  Closure,
  charge,
  type Fields,
  fieldsOf,
  Imported,
  Markup,
  nodesOf,
  type Scope,
  textOf,
  Unreadable,
  type Value,
} from './values.ts';

function unreadable(): never {
  throw new Unreadable();
}

export function lookUp(name: string, scope: Scope | undefined): (() => Value) | undefined {
  return scope && (scope.names.get(name) ?? lookUp(name, scope.outer));
}

const keyOf = (key: Node, computed: boolean, scope: Scope) =>
  key.type === 'Identifier' && !computed ? key.name : textOf(evaluate(key, scope), scope);

function readObject(node: ObjectExpression, scope: Scope): Fields {
  const fields: Fields = new Map();
  for (const entry of node.properties) {
    if (entry.type === 'Property') fields.set(keyOf(entry.key, entry.computed, scope), evaluate(entry.value, scope));
    else for (const [key, value] of fieldsOf(evaluate(entry.argument, scope) ?? new Map())) fields.set(key, value);
  }
  charge(scope, fields.size);
  return fields;
}

function readItems(node: Node | null, scope: Scope): Value[] {
  if (node?.type !== 'SpreadElement') return [node && evaluate(node, scope)];
  const items = evaluate(node.argument, scope);
  if (!Array.isArray(items)) unreadable();
  charge(scope, 10 * items.length);
  return items;
}

function readMember(node: MemberExpression, scope: Scope): Value {
  const holder = evaluate(node.object, scope);
  const key = keyOf(node.property, node.computed, scope);
  if (holder instanceof Map) return holder.get(key);
  if (Array.isArray(holder) && /^\d+$/.test(key)) return holder[Number(key)];
  if (holder instanceof Imported && holder.name === '*') return new Imported(holder.specifier, key);
  const isFile = holder instanceof Asset || (typeof holder === 'string' && node.object.type === 'CallExpression');
  return isFile && key === 'default' ? holder : unreadable();
}

/** The only calls are those that name a file. */
function readCall({ callee, arguments: [argument] }: CallExpression, scope: Scope): Value {
  if (callee.type !== 'Identifier' || !argument) unreadable();
  const bound = lookUp(callee.name, scope)?.();
  const name = bound instanceof Imported ? bound.specifier.replace('@docusaurus/', '') : bound ? '' : callee.name;
  if (name !== 'require' && name !== 'useBaseUrl') unreadable();
  const given = evaluate(argument, scope);
  if (given instanceof Asset) return given;
  const path = textOf(given, scope);
  if (name === 'require') return (fileLoader(path, scope) ?? unreadable)();
  return new Asset(/^(?:[a-z]+:|[/#])/i.test(path) ? path : `/${path.replace(/^\.\//, '')}`, scope.lowering.partial);
}

function readOperation(node: Node, scope: Scope): Value {
  if (node.type === 'ConditionalExpression') {
    return evaluate(evaluate(node.test, scope) ? node.consequent : node.alternate, scope);
  }
  if (node.type === 'UnaryExpression' && node.operator === '!') return !evaluate(node.argument, scope);
  if (node.type !== 'LogicalExpression' && node.type !== 'BinaryExpression') unreadable();
  const left = evaluate(node.left, scope);
  const right = () => evaluate(node.right, scope);
  switch (node.operator) {
    case '&&':
      return left && right();
    case '||':
      return left || right();
    case '??':
      return left ?? right();
    case '===':
      return left === right();
    case '!==':
      return left !== right();
    case '+':
      return typeof left === 'string' ? textOf(left, scope) + textOf(right(), scope) : unreadable();
    default:
      return unreadable();
  }
}

function nameOf(name: JSXOpeningElement['name']): string {
  if (name.type === 'JSXMemberExpression') return `${nameOf(name.object)}.${name.property.name}`;
  return name.type === 'JSXNamespacedName' ? `${name.namespace.name}:${name.name.name}` : name.name;
}

/** JSX drops the white space around its line breaks. */
function jsxText(value: string): string {
  const lines = unmark(value).split('\n');
  const trimmed = lines.map((line, index) => (index > 0 ? line.trimStart() : line));
  return trimmed
    .map((line, index) => (index < lines.length - 1 ? line.trimEnd() : line))
    .filter(Boolean)
    .join(' ');
}

function readJsx(node: JSXElement | JSXFragment, scope: Scope): Markup {
  const opening = node.type === 'JSXElement' ? node.openingElement : undefined;
  const name = opening ? nameOf(opening.name) : '';
  const props: Fields = new Map();
  for (const attribute of opening?.attributes ?? []) {
    if (attribute.type === 'JSXAttribute')
      props.set(nameOf(attribute.name), attribute.value ? evaluate(attribute.value, scope) : true);
    else for (const [key, value] of fieldsOf(evaluate(attribute.argument, scope))) props.set(key, value);
  }
  const values = node.children
    .map((child) => (child.type === 'JSXSpreadChild' ? unreadable() : evaluate(child, scope)))
    .filter((value) => value !== '');
  const nodes = scope.element(
    {
      name,
      props,
      unread: new Map(),
      isInline: true,
      position: scope.place.position,
      children: () => nodesOf(values.length > 0 ? values : props.get('children'), scope),
      onlyValue: values.length === 1 ? () => values[0] : undefined,
    },
    scope,
  );
  return new Markup(nodes, scope.lowering.partial);
}

/** Reads an expression as data. Nothing is ever run: what is not data throws `Unreadable`. */
export function evaluate(node: Node, scope: Scope): Value {
  charge(scope, 5);
  switch (node.type) {
    case 'Literal':
      if ('regex' in node || 'bigint' in node) unreadable();
      return typeof node.value === 'string' ? unmark(node.value) : node.value;
    case 'TemplateLiteral':
      return node.quasis
        .map(({ value }, index) => {
          const inner = node.expressions[index];
          return (
            textOf(unmark(value.cooked ?? value.raw), scope) + (inner ? textOf(evaluate(inner, scope), scope) : '')
          );
        })
        .join('');
    case 'Identifier':
      return node.name === 'undefined' ? undefined : (lookUp(node.name, scope) ?? unreadable)();
    case 'ArrayExpression':
      return node.elements.flatMap((item) => readItems(item, scope));
    case 'ObjectExpression':
      return readObject(node, scope);
    case 'MemberExpression':
      return readMember(node, scope);
    case 'CallExpression':
      return readCall(node, scope);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return new Closure(node, scope);
    case 'JSXElement':
    case 'JSXFragment':
      return readJsx(node, scope);
    case 'JSXText':
      return jsxText(node.value);
    case 'JSXEmptyExpression':
      return '';
    case 'ChainExpression':
    case 'ExpressionStatement':
    case 'JSXExpressionContainer':
      return evaluate(node.expression, scope);
    case 'Program':
      return node.body[0] && evaluate(node.body[0], scope);
  }
  if (node.type === 'UnaryExpression' && node.operator === '-' && node.argument.type === 'Literal') {
    return -Number(node.argument.value);
  }
  return scope.hasOperators ? readOperation(node, scope) : unreadable();
}

function bind(pattern: Pattern, value: Value, scope: Scope) {
  if (pattern.type === 'Identifier') scope.names.set(pattern.name, () => value);
  else if (pattern.type === 'AssignmentPattern') {
    bind(pattern.left, value === undefined ? evaluate(pattern.right, scope) : value, scope);
  } else if (pattern.type === 'ObjectPattern') {
    const rest = new Map(fieldsOf(value));
    for (const entry of pattern.properties) {
      if (entry.type === 'RestElement') bind(entry.argument, rest, scope);
      else {
        const key = keyOf(entry.key, entry.computed, scope);
        bind(entry.value, fieldsOf(value).get(key), scope);
        rest.delete(key);
      }
    }
  } else unreadable();
}

function readBody({ node }: Closure, scope: Scope): Value {
  if (node.body.type !== 'BlockStatement') return evaluate(node.body, scope);
  for (const statement of node.body.body) {
    if (statement.type === 'ReturnStatement') return statement.argument && evaluate(statement.argument, scope);
    if (statement.type !== 'VariableDeclaration') unreadable();
    for (const { id, init } of statement.declarations) bind(id, init && evaluate(init, scope), scope);
  }
}

/** What a function component stands for, given its props: it may name constants, then must return. */
export function expand(closure: Closure, props: Fields, caller: Scope): Value {
  const { unit } = caller.lowering;
  const scope: Scope = { ...caller, names: new Map(), outer: closure.scope, hasOperators: true };
  if (unit.depth > 2 * MAX_NESTING) {
    throw new Refusal(caller.lowering, caller.place, 'this component uses itself without end', 'Remove the inner use.');
  }
  unit.depth += 2;
  try {
    if (closure.node.params[0]) bind(closure.node.params[0], props, scope);
    return readBody(closure, scope);
  } finally {
    unit.depth -= 2;
  }
}
