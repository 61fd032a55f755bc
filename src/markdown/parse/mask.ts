export interface Fence {
  language: string;
  /** The offsets of the opening line's start and end, then of the closing line's. */
  opening: [number, number];
  closing: [number, number];
}

/** It finds three signs and then looks back, which is several times quicker than trying every line. */
const FENCE = /(?:```|~~~)(?<=^((?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t]){0,400})...)(?:(?<=`)`*|~*)([^\n]*)$/gm;
const BACKTICKS_OR_NEW_BLOCK = /\\[\\`]?|`+|\n(?=[ \t>]*(?:\n|[|#]|[-+*][ \t]|\d+[.)][ \t]))/g;

/** Where a quote that holds `from` ends. */
function endOfQuote(text: string, from: number): number {
  const outside = /\n(?![ \t]*>)/g;
  outside.lastIndex = from;
  return outside.exec(text)?.index ?? text.length;
}

/** Fenced code, found line by line. It serves decisions made before parsing, and can be wrong on odd input. */
export function findFences(text: string): Fence[] {
  const fences: Fence[] = [];
  let open: { fence: Fence; signs: string; indent: number } | undefined;
  let quoteEnd = -1;
  for (const { 0: found, 1: prefix = '', 2: info = '', index: signsAt } of text.matchAll(FENCE)) {
    const signs = found.slice(0, found.length - info.length);
    const index = signsAt - prefix.length;
    const span: [number, number] = [index, signsAt + found.length];
    if (open && index > open.fence.closing[0]) open = undefined;
    if (open) {
      const isBare = info.trim() === '' && /^[ \t>]*$/.test(prefix);
      if (!isBare || !signs.startsWith(open.signs) || prefix.length >= open.indent + 4) continue;
      open.fence.closing = span;
      open = undefined;
    } else if (signs[0] === '~' || !info.includes('`')) {
      if (prefix.includes('>') && quoteEnd < index) quoteEnd = endOfQuote(text, index);
      const end = prefix.includes('>') ? quoteEnd : text.length;
      const fence: Fence = { language: /\S*/.exec(info.trim())?.[0] ?? '', opening: span, closing: [end, end] };
      fences.push(fence);
      open = { fence, signs, indent: prefix.length };
    }
  }
  return fences;
}

/** Replaces stretches of text, given in order, with what `fill` makes of them. */
export function replaceSpans(text: string, spans: [number, number][], fill: (part: string, index: number) => string) {
  let result = '';
  let done = 0;
  spans.forEach(([start, end], index) => {
    result += text.slice(done, start) + fill(text.slice(start, end), index);
    done = end;
  });
  return result + text.slice(done);
}

function findCodeSpans(text: string): [number, number][] {
  const runs: { start: number; end: number; closer?: number }[] = [];
  const lastOfLength = new Map<number, number>();
  const escaped = new Set<number>();
  for (const { 0: found, index } of text.matchAll(BACKTICKS_OR_NEW_BLOCK)) {
    if (found === '\n') lastOfLength.clear();
    if (!found.endsWith('`')) continue;
    // A backslash keeps a backtick from opening a span, but not from closing one.
    if (found[0] === '\\') escaped.add(runs.length);
    const start = index + found.indexOf('`');
    const length = index + found.length - start;
    const previous = runs[lastOfLength.get(length) ?? -1];
    if (previous) previous.closer = runs.length;
    lastOfLength.set(length, runs.length);
    runs.push({ start, end: start + length });
  }
  const spans: [number, number][] = [];
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index];
    if (run?.closer === undefined || escaped.has(index)) continue;
    index = run.closer;
    spans.push([run.start, runs[index]?.end ?? run.end]);
  }
  return spans;
}

const NULS = '\0'.repeat(1000);
const nuls = (length: number) => (length <= NULS.length ? NULS.slice(0, length) : '\0'.repeat(length));

function hide(part: string): string {
  let [hidden, start] = ['', 0];
  for (let end = part.indexOf('\n'); end >= 0; end = part.indexOf('\n', start)) {
    hidden += `${nuls(end - start)}\n`;
    start = end + 1;
  }
  return hidden + nuls(part.length - start);
}

/** The text with its code replaced by NULs, so that offsets and lines stay the same. */
export function maskCode(text: string): string {
  const fences = findFences(text).map(({ opening, closing }): [number, number] => [
    opening[0] + text.slice(...opening).search(/[`~]/),
    closing[1],
  ]);
  const prose = replaceSpans(text, fences, hide);
  return replaceSpans(prose, findCodeSpans(prose), hide);
}
