import type { ColouredCode } from '../../formats/tree.ts';
import type { MarkdownOptions } from '../body.ts';
import { highlight } from './highlight.ts';
import { markLines } from './magic-comments.ts';
import { readMeta } from './meta.ts';

/** Code as it was given, with what followed its language on the fence. */
export interface GivenCode {
  code: string;
  language?: string;
  meta?: string;
  title?: string;
}

/** The block that a reader sees, and its text without the comments that mark lines. */
export function colour(
  given: GivenCode,
  options: Pick<MarkdownOptions, 'defaultLanguage' | 'magicComments'>,
  onTimeout: () => Error,
): { block: ColouredCode; text: string } {
  const language = (given.language ?? options.defaultLanguage)?.toLowerCase();
  const { ranges, showLineNumbers, firstLine, title: titleInMeta } = readMeta(given.meta ?? '');
  const title = given.title ?? titleInMeta;
  const { code, classes } = markLines(given.code.replace(/\n$/, ''), language, ranges, options.magicComments);
  const start = firstLine === undefined ? '' : `<span style="counter-set:line ${firstLine - 1}"></span>`;
  const html = start + highlight(code, language, classes.size > 0 || showLineNumbers ? classes : undefined, onTimeout);
  return {
    block: {
      ...(language && { language }),
      ...(title && { title }),
      ...(showLineNumbers && { showLineNumbers }),
      html,
    },
    text: title ? `${title}\n${code}` : code,
  };
}
