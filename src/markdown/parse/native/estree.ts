// The JavaScript of a page as remark-mdx gives it: its text, less some indentation, and a syntax tree that is placed in
// the page. remark-mdx's own function makes that tree.
import { Parser } from 'acorn';
import jsx from 'acorn-jsx';
import type { Program } from 'estree';
import { eventsToAcorn, type Options } from 'micromark-util-events-to-acorn';
import type { Event } from 'micromark-util-types';
import { doubt } from './doubt.ts';
import { advance, along, type Margin, type Page, type Point } from './page.ts';

export interface Script {
  value: string;
  data: { estree: Program };
  /** After its closing brace, if it has one. */
  end: Point;
}

/** How much of each line's indentation MDX takes out of an expression. */
const INDENTATION = 2;

const acorn = Parser.extend(jsx());

function read(typed: string, start: Point, indentation: number, options: Partial<Options>): Script {
  const events: unknown[] = [];
  let value = '';
  let end = start;
  const add = (part: string, from: Point, to: Point) => {
    if (part) events.push(['enter', { type: 'data', start: from, end: to }, { sliceStream: () => [part] }]);
    value += part;
    end = to;
  };
  typed.split('\n').forEach((row, index) => {
    let taken = 0;
    if (index > 0) {
      add('\n', end, { line: end.line + 1, column: 1, offset: end.offset + 1 });
      while (taken < indentation && row[taken] === ' ') taken++;
      if (taken < indentation && row[taken] === '\t') doubt('an expression that is indented with tabs');
    }
    add(row.slice(taken), along(end, taken), along(end, row.length));
  });
  const { estree } = eventsToAcorn(events as Event[], {
    acorn,
    acornOptions: { ecmaVersion: 2024, sourceType: 'module' },
    tokenTypes: ['data'],
    start: start as Options['start'],
    ...options,
  });
  return { value, data: { estree: estree ?? doubt('JavaScript that acorn refuses') }, end };
}

const EXPRESSIONS = {
  content: { expression: true, allowEmpty: true },
  value: { expression: true },
  spread: { expression: true, prefix: '({', suffix: '})' },
};

function isSpread({ body: [statement] }: Program): boolean {
  const object = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
  const [first, second] = object?.type === 'ObjectExpression' ? object.properties : [];
  return first?.type === 'SpreadElement' && !second;
}

/**
 * Pages repeat the same few imports and expressions. Where no plugin will see the tree, they share one that was read
 * before: docsgen takes nothing from it but its meaning, and the line of each statement from the first.
 */
const known = new Map<string, Program>();
const MAX_KNOWN = 1000;

function keep(key: string, estree: Program) {
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(key, estree);
}

/** All comments mean the same. */
const COMMENT = /^ *\/\*(?:[^*\n]|\*(?!\/))*\*\/ *$/;

/** Reads the expression whose brace is at `start`. */
export function readExpression(role: keyof typeof EXPRESSIONS, start: Point, margin: Margin, page: Page): Script {
  const { text, disguise } = page;
  if (text[start.offset] !== '{') doubt('an expression without its brace');
  const end = disguise.hidden.get(start.offset)?.end ?? text.indexOf('}', start.offset) + 1;
  disguise.hidden.delete(start.offset);
  const typed = text.slice(start.offset + 1, end - 1);
  const first = along(start, 1);
  const key = page.isPrivate && !typed.includes('\n') && `${role} ${COMMENT.test(typed) ? '/**/' : typed}`;
  const same = key && known.get(key);
  if (same) {
    const last = along(first, typed.length);
    return { value: typed, data: { estree: { ...same, loc: { start: first, end: last } } }, end: along(last, 1) };
  }
  const script = read(typed, first, margin.width + INDENTATION, EXPRESSIONS[role]);
  if (role === 'spread' && !isSpread(script.data.estree)) doubt('an attribute that is no spread');
  if (key) keep(key, script.data.estree);
  return { ...script, end: along(script.end, 1) };
}

export function readStatements(start: Point, end: number, { text, imported, isPrivate }: Page): Script {
  const prefix = imported.length > 0 ? `var ${imported.join(',')}\n` : '';
  const value = text.slice(start.offset, end);
  const key = `statements ${prefix}${value}`;
  let estree = isPrivate ? known.get(key) : undefined;
  if (!estree) {
    ({ estree } = read(value, start, 0, { prefix }).data);
    if (prefix) estree.body.shift();
    if (isPrivate) keep(key, estree);
  }
  for (const statement of estree.body) {
    if (statement.type === 'ImportDeclaration') imported.push(...statement.specifiers.map(({ local }) => local.name));
    else if (!statement.type.startsWith('Export')) doubt('a statement that is no import or export');
  }
  return { value, data: { estree }, end: advance(text, start, end) };
}
