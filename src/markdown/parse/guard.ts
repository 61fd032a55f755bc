import { MAX_NESTING } from '../../content/limits.ts';
import { atOffset, type Reading, Refusal } from '../compilation.ts';
import { maskCode } from './mask.ts';

type Explanation = [message: string, hint: string];
type Finding = { offset: number; explanation: Explanation } | undefined;

export const tooDeep = (what: string): Explanation => [
  `${what} are nested more than ${MAX_NESTING} deep`,
  'Flatten this part of the page, or put it in a code block.',
];

/** Pairing brackets and emphasis signs takes time in the square of their number in a paragraph. */
const MAX_SIGNS = 3000;
const HARMLESS_SIGNS = 500;
const LONG_BLOCK = 1000;

const MARKER = String.raw`(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]\s]+\]:)`;
const LONG_PREFIX = new RegExp(String.raw`\n(?:[ \t]|${MARKER}){${MAX_NESTING / 2}}`);
const PREFIX_PART = new RegExp(String.raw`[ \t]*${MARKER}`, 'y');
const RULE = /^[ \t]*([-*])(?:[ \t]|\1)*$/;
const TAG = /<(\/?)([A-Za-z][\w.:-]*|(?=>))(?:[^<>]*\/>)?/g;
const NEW_BLOCK = /\n(?=[ \t>]*(?:[\n|<]|#{1,6} |[-+*] |\d{1,9}[.)] |\[\^[^\]\s]{1,200}\]:))/;
const SIGNS = /[*~[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<[!?]|[!"'),.:;?](?=[!"'),.:;?]{3})/gu;
/** Link definitions, simple links and simple emphasis are paired at once. */
const PAIRED =
  /^[ \t>]{0,40}\[[^[\]\n]{1,200}\]:[ \t]{0,40}[^\s[\]*]{1,300}|\[[^[\]\n]{0,200}\]\([^()\s]{0,300}\)|(?<![^\s(])(\*{1,3}|_{1,2})[^\s*_][^*_\n]{0,200}(?<!\s)\1(?![*_])/gm;

/** MDX tries each closing brace as the end of an expression. */
const MDX_SIGNS = new RegExp(`${SIGNS.source}|\\}`, 'gu');

/** Markers on one line and markers indented under one another both add to the depth. */
function findDeepBlocks(text: string): Finding {
  if (!LONG_PREFIX.test(`\n${text}`)) return;
  const columns: number[] = [];
  let offset = 0;
  for (const line of text.split('\n')) {
    const spaced = RULE.test(line) ? '' : line.replaceAll('\t', '    ');
    PREFIX_PART.lastIndex = 0;
    for (let part = PREFIX_PART.exec(spaced); part; part = PREFIX_PART.exec(spaced)) {
      const column = part.index + part[0].search(/\S/);
      while ((columns.at(-1) ?? -1) >= column) columns.pop();
      if (columns.push(column) > MAX_NESTING) return { offset, explanation: tooDeep('lists or quotes') };
    }
    offset += line.length + 1;
  }
}

/** Only tags that are closed count: the others may be placeholders such as `<name>`. */
function findDeepTags(text: string): Finding {
  if (text.split('</', MAX_NESTING + 2).length <= MAX_NESTING + 1) return;
  const open = new Map<string, number[]>();
  const steps: [offset: number, change: number][] = [];
  for (const { 0: whole, 1: slash, 2: name = '', index } of text.matchAll(TAG)) {
    if (whole.endsWith('/>')) continue;
    const starts = open.get(name) ?? [];
    open.set(name, starts);
    if (!slash) starts.push(index);
    const start = slash ? starts.pop() : undefined;
    if (start !== undefined) steps.push([start, 1], [index, -1]);
  }
  let depth = 0;
  for (const [offset, change] of steps.sort((a, b) => a[0] - b[0])) {
    depth += change;
    if (depth > MAX_NESTING) return { offset, explanation: tooDeep('tags') };
  }
}

function findCrowdedParagraph(text: string, signs: RegExp): Finding {
  let cost = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 2) {
    end = text.indexOf('\n\n', start);
    if (end < 0) end = text.length;
    if (end - start < LONG_BLOCK) continue;
    let offset = start;
    for (const block of text.slice(start, end).split(NEW_BLOCK)) {
      const count = block.length < LONG_BLOCK ? 0 : (block.replace(PAIRED, ' ').match(signs)?.length ?? 0);
      if (count > HARMLESS_SIGNS) cost += count ** 2;
      if (cost > MAX_SIGNS ** 2) {
        const message = 'this paragraph has too many brackets, emphasis signs or punctuation marks to be read';
        return { offset, explanation: [message, 'Split it with blank lines, or put it in a code block.'] };
      }
      offset += block.length + 1;
    }
  }
}

/** Refuses, before any parser sees it, what would overflow the stack or take minutes. Code may hold anything. */
export function guard(content: string, isMdx: boolean, reading: Reading) {
  const inspect = (text: string) =>
    findDeepBlocks(text) ?? findDeepTags(text) ?? findCrowdedParagraph(text, isMdx ? MDX_SIGNS : SIGNS);
  const finding = inspect(content) && inspect(maskCode(content));
  if (finding) throw new Refusal(reading, atOffset(content, finding.offset), ...finding.explanation);
}
