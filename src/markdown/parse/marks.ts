// A `:::` line must end a paragraph, a list or a table wherever it stands, and must mean the same to both parsers. An
// ATX heading does all that, so such lines are dressed as headings, between two marks. Where one turns out to be in
// code, `unmark` gives the line back.
//
// These two marks are pairs of control characters, which no text holds. The rarer ones are Unicode noncharacters: one of
// those makes the engine store a whole Latin page in two bytes a letter.
export const OPEN = '\x17\x12';
export const CLOSE = '\x17\x16';
/** Stands for a `{` that MDX must not read as the start of an expression. */
export const BRACE = '\uFDD2';
/** Encloses the number of a stretch of MDX that is hidden from the CommonMark parser. */
export const STRETCH = '\uFDD3';
/** Stands before a tag that must not open an HTML block. */
export const PROSE = '\uFDD4';

const ANY_MARK = new RegExp(`${OPEN}|${CLOSE}|[${BRACE}${PROSE}]`);
const DRESS = new RegExp(`(?:# )?${OPEN}| ?${CLOSE}|${PROSE}`, 'g');
const NOT_TEXT = new RegExp(`${OPEN}|${CLOSE}|[\\0\\uFDD0-${PROSE}]`, 'g');

export const markLine = (line: string) => `# ${OPEN}${line} ${CLOSE}`;

export const unmark = (text: string) => (ANY_MARK.test(text) ? text.replace(DRESS, '').replaceAll(BRACE, '{') : text);

/** Replaces what is not text, so that no page can forge a mark. */
export const withoutMarks = (text: string) => text.replace(NOT_TEXT, '\uFFFD');
