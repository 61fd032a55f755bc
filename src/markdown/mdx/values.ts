import { posix } from 'node:path';
import type { ArrowFunctionExpression, FunctionDeclaration, FunctionExpression } from 'estree';
import type { RootContent } from 'mdast';
import { MAX_PAGE_BYTES } from '../../content/limits.ts';
import type { Position } from '../body.ts';
import { type Located, type Reading, Refusal } from '../compilation.ts';
import type { Lowering, Parsed } from '../lowering.ts';
import { plainText, text } from '../nodes.ts';

/** Lowered content, and the partial in which it was typed. */
export class Markup {
  constructor(
    readonly nodes: RootContent[],
    readonly partial: string | undefined,
  ) {}
}

/** The address of an imported file, and the partial that it is relative to. */
export class Asset {
  constructor(
    readonly url: string,
    readonly partial: string | undefined,
  ) {}
}

/** A function of the page. It is never called: what it returns is read as data. */
export class Closure {
  constructor(
    readonly node: ArrowFunctionExpression | FunctionExpression | FunctionDeclaration,
    readonly scope: Scope,
  ) {}
}

/** Something imported from a JavaScript module. */
export class Imported {
  constructor(
    readonly specifier: string,
    readonly name: string,
  ) {}
}

/** An expression of a trusted page, which runs when the page is rendered. `props` is what that name means in it. */
export class Expression {
  constructor(
    readonly place: Position & { index: number },
    readonly props?: Fields,
  ) {}
}

export class PartialFile {
  constructor(readonly path: string) {}
}

export type Fields = Map<string, Value>;
type Literal = string | number | boolean | null | undefined;
export type Value = Literal | Value[] | Fields | Markup | Asset | Closure | Imported | PartialFile | Expression;

/** A parsed file with the partials that it imports, by specifier. */
export interface MdxFile extends Parsed {
  imports: Map<string, string>;
}

/** Where an expression stands. */
export interface Scope {
  lowering: Lowering;
  /** A name is bound lazily, so that an export that nothing uses is never a problem. */
  names: Map<string, () => Value>;
  outer?: Scope;
  /** Whether conditions and `+` are read. They are in what takes props; elsewhere they are shown as typed. */
  hasOperators: boolean;
  /** The tag or expression of the page that is being read, for messages. */
  place: Located;
  element(element: JsxElement, scope: Scope): RootContent[];
  include(partial: PartialFile, props: Fields, scope: Scope): RootContent[];
  /** The node that shows the value of an expression. */
  show(expression: Expression, scope: Scope): RootContent;
  /** Whether the place is among text. */
  isInline: boolean;
}

/** An element, whether it stands in the page or inside an expression. A fragment has no name. */
export interface JsxElement {
  name: string;
  props: Fields;
  /** The attributes that could not be read, as typed. */
  unread: Map<string, string>;
  /** The opening tag. An element inside an expression has none of its own. */
  typed?(): string;
  isInline: boolean;
  position: Located['position'];
  children(): RootContent[];
  /** The elements among its children, not lowered. */
  tags?(): JsxElement[];
  /** The child, when it is a single expression. */
  onlyValue?(): Value;
}

/** Thrown for what would have to run. */
export class Unreadable extends Error {}

export function fieldsOf(value: Value): Fields {
  if (value instanceof Map) return value;
  throw new Unreadable();
}

const NODE_COST = 20;

/** Partials and components can repeat one another without end, so all that they add to a page is counted. */
export function charge({ lowering, place }: { lowering: Reading; place: Located }, size = NODE_COST) {
  lowering.unit.expanded += size;
  if (lowering.unit.expanded <= 2 * MAX_PAGE_BYTES) return;
  const message = 'partials, components and constants make this page too large';
  throw new Refusal(lowering, place, message, 'Check that they do not repeat one another over and over.');
}

function chargeNodes(nodes: readonly RootContent[], scope: Scope) {
  for (const node of nodes) {
    const weight = node.type === 'tag' || node.type === 'component' || node.type === 'image' || node.type === 'link';
    charge(scope, NODE_COST + ('value' in node ? String(node.value).length : 0) + (weight ? ownSize(node) : 0));
    if ('children' in node) chargeNodes(node.children, scope);
  }
}

const ownSize = (node: RootContent) => JSON.stringify({ ...node, children: undefined, position: undefined }).length;

/** An asset's address, as seen from the file where it is used. */
export function urlOf({ url, partial }: Asset, reading: Reading): string {
  if (partial === reading.partial || !url.startsWith('.')) return url;
  // Both files are named from the page's folder, which stands here under enough folders for any `..`.
  const folder = (file = 'page') => posix.join('/_'.repeat(64), file, '..');
  return posix.relative(folder(reading.partial), posix.join(folder(partial), url)).replace(/^(?!\.\.\/)/, './');
}

/** What React would show for a value. */
export function nodesOf(value: Value, scope: Scope): RootContent[] {
  charge(scope, Array.isArray(value) ? 5 * NODE_COST : NODE_COST);
  if (value === null || value === undefined || typeof value === 'boolean') return [];
  if (Array.isArray(value)) return value.flatMap((item) => nodesOf(item, scope));
  if (value instanceof Expression) return [scope.show(value, scope)];
  if (!(value instanceof Markup)) return [text(textOf(value, scope), scope.place)];
  chargeNodes(value.nodes, scope);
  const { nodes, partial } = value;
  return partial === scope.lowering.partial ? nodes : [{ type: 'included', partial, children: nodes }];
}

export function textOf(value: Value, scope: Scope): string {
  let result: string;
  if (value instanceof Asset) result = urlOf(value, scope.lowering);
  else if (value instanceof Markup || Array.isArray(value)) result = plainText(nodesOf(value, scope));
  else if (typeof value === 'object' && value !== null) throw new Unreadable();
  else result = String(value ?? '');
  charge(scope, result.length);
  return result;
}

/** Data from front matter or a JSON file. */
export function fromJson(data: unknown): Value {
  if (Array.isArray(data)) return data.map(fromJson);
  if (typeof data !== 'object' || data === null) return data as Literal;
  return new Map(Object.entries(data).map(([key, value]) => [key, fromJson(value)]));
}

/** The result of `read`, or nothing if it meets what would have to run. */
export function tryTo<Result>(read: () => Result): { value: Result } | undefined {
  try {
    return { value: read() };
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
  }
}
