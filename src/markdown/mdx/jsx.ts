import type { RootContent } from 'mdast';
import { SPREAD } from '../../formats/tree.ts';
import { replaceEach } from '../html/replace-each.ts';
import { lowerChildren } from '../lower.ts';
import { isBlank, type NodeOf } from '../nodes.ts';
import { unmark } from '../parse/marks.ts';
import { warnOfUnsetName } from '../unset-name.ts';
import { evaluate } from './evaluate.ts';
import { isTrusted, readTrusted } from './trusted.ts';
import {
  Expression,
  type Fields,
  fieldsOf,
  type JsxElement,
  nodesOf,
  type Scope,
  tryTo,
  Unreadable,
  type Value,
} from './values.ts';

export type JsxNode = NodeOf<'mdxJsxFlowElement'> | NodeOf<'mdxJsxTextElement'>;
export type ExpressionNode = NodeOf<'mdxFlowExpression'> | NodeOf<'mdxTextExpression'>;
type Attribute = JsxNode['attributes'][number];

export const isJsx = (node: RootContent): node is JsxNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isExpression = (node: RootContent): node is ExpressionNode =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

/** A plugin may leave out the syntax tree of an expression that it makes. */
export function readExpression(node: Pick<ExpressionNode, 'data' | 'value'>, scope: Scope, wantsCode = false): Value {
  const estree = node.data?.estree;
  let value: Value;
  if (isTrusted(scope)) value = readTrusted(node, scope, wantsCode);
  else if (estree) value = evaluate(estree, scope);
  else throw new Unreadable();
  if (value === undefined) warnOfUnsetName(node.value, estree, scope);
  return value;
}

function spell(attribute: Attribute): string {
  if (attribute.type === 'mdxJsxExpressionAttribute') return `{${attribute.value}}`;
  const { name, value } = attribute;
  if (value === null || value === undefined) return name;
  if (typeof value !== 'string') return `${name}={${value.value}}`;
  return value.includes('"') ? `${name}='${value}'` : `${name}="${value}"`;
}

function readAttribute(attribute: Attribute, node: JsxNode, scope: Scope): Fields {
  if (attribute.type === 'mdxJsxExpressionAttribute') {
    const spread = readExpression(attribute, scope);
    return spread instanceof Expression ? new Map([[SPREAD + spread.place.index, spread]]) : fieldsOf(spread);
  }
  const { name, value } = attribute;
  if (typeof value === 'object' && value !== null)
    return new Map([
      [name, readExpression(value, scope, /^[A-Z]/.test(node.name ?? '') && !/^(?:src|href|img)$/.test(name))],
    ]);
  return new Map([[name, value ?? true]]);
}

/** MDX puts the children that share a line in a paragraph. */
const looseChildren = (node: JsxNode): RootContent[] =>
  replaceEach<RootContent>(node.children, (child) => (child.type === 'paragraph' ? child.children : child)).filter(
    (child) => !isBlank(child),
  );

export function readElement(node: JsxNode, scope: Scope): JsxElement {
  const props: Fields = new Map();
  const unread = new Map<string, string>();
  for (const attribute of node.attributes) {
    if (attribute.type === 'mdxJsxAttribute' && typeof attribute.value === 'string') {
      props.set(attribute.name, unmark(attribute.value));
      continue;
    }
    const read = tryTo(() => readAttribute(attribute, node, scope));
    for (const [key, value] of read?.value ?? []) props.set(key, value);
    if (!read) unread.set('name' in attribute ? attribute.name : spell(attribute), unmark(spell(attribute)));
  }
  const loose = looseChildren(node);
  const only = loose[0];
  let children: RootContent[] | undefined;
  return {
    name: node.name ?? '',
    props,
    unread,
    typed: () => unmark(`<${[node.name ?? '', ...node.attributes.map(spell)].join(' ')}>`),
    isInline: node.type === 'mdxJsxTextElement',
    position: node.position,
    children() {
      children ??=
        loose.length > 0 || !props.has('children')
          ? lowerChildren(node, scope.lowering)
          : (tryTo(() => nodesOf(props.get('children'), scope))?.value ?? []);
      return children;
    },
    tags: () => loose.filter(isJsx).map((child) => readElement(child, scope)),
    onlyValue: loose.length === 1 && only && isExpression(only) ? () => readExpression(only, scope) : undefined,
  };
}
