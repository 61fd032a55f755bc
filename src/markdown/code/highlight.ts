import { remember } from '../../system/remember.ts';
import { escapeHtml, escapeText } from '../html/escape.ts';
import { type Token, tokenize } from './grammars.ts';
import type { LineClasses } from './magic-comments.ts';

// Some of Prism's patterns take quadratic time, so beyond these sizes code is shown without colours.
const MAX_CODE = 30_000;
const LONG_LINE = /^.{2000}/m;

const PLAIN = new Set(['text', 'txt', 'plain', 'plaintext', 'none']);

const tagOf = remember((classes) => `<span class="token ${escapeHtml([...new Set(classes.split(' '))].join(' '))}">`);

/** `open` and `close` are the tags around `content`, which each line repeats when lines are wrapped. */
function print(content: Token['content'], splitsLines: boolean, open = '', close = ''): string {
  if (typeof content === 'string') {
    const html = escapeText(content);
    return splitsLines ? html.replaceAll('\n', `${close}\n${open}`) : html;
  }
  if (Array.isArray(content)) {
    let html = '';
    for (const part of content) html += print(part, splitsLines, open, close);
    return html;
  }
  const { type, alias } = content;
  const tag = tagOf(alias?.length ? `${type} ${Array.isArray(alias) ? alias.join(' ') : alias}` : type);
  return `${tag}${print(content.content, splitsLines, splitsLines ? open + tag : '', splitsLines ? `</span>${close}` : '')}</span>`;
}

/** The versions and translations of a page mostly hold the same code, so recent results are kept. */
const recent = new Map<string, string>();
const MAX_RECENT = 2000;

function colourOnce(code: string, language: string, onTimeout: () => Error): string {
  const key = `${language} ${code}`;
  const html = recent.get(key) ?? print(tokenize(code, language, onTimeout), false);
  if (recent.size >= MAX_RECENT) recent.clear();
  recent.set(key, html);
  return html;
}

/** The inside of `<code>`. With `marks`, each line is an element. */
export function highlight(
  code: string,
  language: string | undefined,
  marks: LineClasses | undefined,
  onTimeout: () => Error,
): string {
  const isPlain = !language || PLAIN.has(language) || code.length > MAX_CODE || LONG_LINE.test(code);
  if (!isPlain && !marks) return colourOnce(code, language, onTimeout);
  const html = print(isPlain ? code : tokenize(code, language, onTimeout), marks !== undefined);
  if (!marks) return html;
  const classes = (index: number) => escapeHtml(['line', ...(marks.get(index) ?? [])].join(' '));
  return html
    .split('\n')
    .map((line, index) => `<span class="${classes(index)}">${line}\n</span>`)
    .join('');
}
