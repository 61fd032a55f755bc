// The native parser is shown a page without its JavaScript, on which it can hang or crash the process, and without the
// HTML comments and `{#id}` of Docusaurus, which it refuses. Each is disguised in as many characters, so that every
// position stays true:
//
//   import A from './a'                    {`xxxx x xxxx xxx`}
//   ## Title {#id} <!-- note -->           ## Title ⸨#id} {`xx xxxx x`}
//   <A b={[1, 2]} />                       <A b={`xx x`} />
//
// What counts as code is a guess, so signs in code are disguised too. The tree must then show every disguise where it
// was expected, or the guess was wrong.
import { maskCode } from '../mask.ts';
import { doubt } from './doubt.ts';
import { endOfExpression, endOfStatements } from './script-ends.ts';

/** In text, punctuation stands for the brace, so that emphasis beside it is read alike. */
const [BRACE_IN_TEXT, BRACE_IN_CODE, SPACE_IN_CODE] = ['\u2E28', '\x81', '\x8D'];
const STAND_INS = new RegExp(`[${BRACE_IN_TEXT}${BRACE_IN_CODE}${SPACE_IN_CODE}]`, 'g');
const TYPED_STAND_IN = new RegExp(`${STAND_INS.source}|&#(?:0*11816|x0*2e28);`, 'i');

/** A few words between braces are harmless, and may well be part of an address or of a string. */
const SIGN = /\\[\\{<]|\{(?![\w .,:-]{0,80}\})|<!--|(?:im|ex)port (?<=^.{7})/gm;
const TAG = /<(\/?)[^\s<!](?:[^<>]*\/>)?/g;
/** The native parser's time grows with the square of the number of open tags. */
const MAX_OPEN_TAGS = 500;

export interface Hidden {
  kind: 'expression' | 'statements' | 'comment';
  end: number;
}

export interface Disguise {
  text: string;
  /** What is shown as an expression, by where it starts. */
  hidden: Map<number, Hidden>;
  /** How many single signs have a stand-in. */
  standIns: number;
}

/** Whether only markers or tags come before `offset` on its line, so that remark-mdx may try a block there. */
export function mayStartBlock(text: string, offset: number): boolean {
  const near = text.slice(Math.max(0, offset - 500), offset);
  const before = near.slice(near.lastIndexOf('\n') + 1);
  return !/^[ \t]*(?:#{1,6} |\|)/.test(before) && /(?:^|[>}]|\]:)[-+*\d.)\s]*$/.test(before);
}

/** A template literal of the same shape. Its bars stay, since they end a table's cell even in JavaScript. */
function blankOut(inside: string): string {
  const spread = /^\s*\.{3}/.exec(inside)?.[0] ?? '';
  const blank = inside.slice(spread.length).replace(/[^ \t\n|]+/g, (word) => 'x'.repeat(word.length));
  const [first, last] = [blank.search(/\S/), blank.trimEnd().length - 1];
  if (first >= last) return spread + blank;
  return `${spread}${blank.slice(0, first)}\`${blank.slice(first + 1, last)}\`${blank.slice(last + 1)}`;
}

function findHidden(text: string, start: number): Hidden {
  if (text[start] === '{') return { kind: 'expression', end: endOfExpression(text, start) ?? doubt('an open brace') };
  if (text[start] !== '<') return { kind: 'statements', end: endOfStatements(text, start) };
  const end = text.indexOf('-->', start + 2) + 3;
  return end > start + 6 ? { kind: 'comment', end } : doubt('an open comment');
}

function checkOpenTags(text: string) {
  let open = 0;
  for (const [tag, slash] of text.matchAll(TAG)) {
    if (!tag.endsWith('/>')) open = Math.max(0, open + (slash ? -1 : 1));
    if (open > MAX_OPEN_TAGS) doubt('too many open tags');
  }
}

export function disguise(typed: string): Disguise {
  if (TYPED_STAND_IN.test(typed)) doubt('a sign that serves as a stand-in');
  const prose = maskCode(typed);
  checkOpenTags(prose);
  const result: Disguise = { text: '', hidden: new Map(), standIns: 0 };
  let done = 0;
  const show = (start: number, shown: string) => {
    result.text += typed.slice(done, start) + shown;
    done = start + shown.length;
  };
  const standIn = (start: number, sign: string) => {
    show(start, sign);
    result.standIns++;
  };
  for (const { 0: sign, index } of typed.matchAll(SIGN)) {
    if (index < done || sign[0] === '\\') continue;
    if (prose[index] === '\0') {
      if (sign === '{') standIn(index, BRACE_IN_CODE);
      else if (sign !== '<!--') standIn(index + sign.length - 1, SPACE_IN_CODE);
    } else if (typed.startsWith('{#', index)) {
      if (mayStartBlock(typed, index)) doubt('an id that starts a line');
      standIn(index, BRACE_IN_TEXT);
    } else {
      const hidden = findHidden(typed, index);
      result.hidden.set(index, hidden);
      show(index, `{${blankOut(typed.slice(index + 1, hidden.end - 1))}}`);
    }
  }
  show(typed.length, '');
  return result;
}

/** Gives a string of the tree its signs back, and counts them off. */
export function restoreSigns(value: string, place: 'text' | 'code', from: Disguise): string {
  if (from.standIns === 0) return value;
  return value.replace(STAND_INS, (sign) => {
    if ((sign === BRACE_IN_TEXT) !== (place === 'text')) doubt('code that was taken for text, or text for code');
    from.standIns--;
    return sign === SPACE_IN_CODE ? ' ' : '{';
  });
}
