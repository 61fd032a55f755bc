import type { Node } from 'mdast';
import type { Disguise } from './disguise.ts';

/** An MDX page whose native tree is being completed. */
export interface Page {
  /** As typed. */
  text: string;
  disguise: Disguise;
  /** The names that it has imported so far, which a later `export { name }` may use. */
  imported: string[];
  /** No plugin will see its tree. */
  isPrivate?: boolean;
}

/** What starts each line of a block. */
export interface Margin {
  /** The indentation of its list item. */
  width: number;
  /** Whether it is more than spaces, as in a quote. */
  isOdd: boolean;
}

export interface Point {
  line: number;
  column: number;
  offset: number;
}

/** The native parser places every node, offsets included. */
export const startOf = (node: Node) => node.position?.start as Point;
export const endOf = (node: Node) => node.position?.end as Point;

/** A point further on the same line. */
export const along = ({ line, column, offset }: Point, length: number): Point => ({
  line,
  column: column + length,
  offset: offset + length,
});

/** The point at `offset`, which is at `from` or after it. */
export function advance(text: string, from: Point, offset: number): Point {
  let { line, column } = from;
  for (let index = from.offset; index < offset; index++) {
    if (text.charCodeAt(index) !== 10) column++;
    else [line, column] = [line + 1, 1];
  }
  return { line, column, offset };
}

/** What a sticky pattern matches at `offset`. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export function marginIn(node: Node & { children: Node[] }, outer: Margin, text: string): Margin {
  if (node.type === 'blockquote' || node.type === 'footnoteDefinition') return { ...outer, isOdd: true };
  const first = node.type === 'listItem' ? node.children[0] : undefined;
  if (!first) return outer;
  const { column, offset } = startOf(first);
  return {
    width: column - 1,
    isOdd:
      outer.isOdd ||
      /[\t[]/.test(text.slice(offset - column + 1, offset)) ||
      startOf(node).line !== startOf(first).line,
  };
}
