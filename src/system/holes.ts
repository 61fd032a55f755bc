// Markup often passes through code that knows only text: the HTML serialiser, or React. A hole keeps the place of
// something that is put in afterwards.
//
//   splitAtHoles(`<p>${hole(0)}</p>`)  gives  ['<p>', 0, '</p>']

/** It is random so that no page can forge it, and it never reaches the output. */
const MARK = `@hole${Math.random().toString(36).slice(2)}@`;

export const hole = (number: number): string => `${MARK}${number}${MARK}`;

/** The pieces of text, with the number of each hole between them. */
export function splitAtHoles(text: string): (string | number)[] {
  const pieces: (string | number)[] = text.includes(MARK) ? text.split(MARK) : [text];
  for (let index = 1; index < pieces.length; index += 2) pieces[index] = Number(pieces[index]);
  return pieces;
}
