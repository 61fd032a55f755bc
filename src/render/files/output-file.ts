import type { Page } from '../../site/site.ts';
import { textOf as textOfBytes } from '../../system/shared-bytes.ts';

/** One file of the output. Its content is made only when it is asked for. */
export interface OutputFile {
  /** From the output root, with forward slashes. */
  path: string;
  /** What makes it, for a message about two files that want one path. */
  origin: string;
  /** The file of the site that it comes from, if there is one. */
  source?: string;
  /** It is `source` as it is, so that a server can stream it. */
  isCopy?: boolean;
  /** It gives way to any other file that wants its path. */
  yields?: boolean;
  page?: Page;
  /** The page that it holds a second time, at the place of that page's stub. */
  repeats?: Page;
  /** Where it leads, if it is a stub. */
  redirect?: string;
  /** The policy of a page or of a stub. */
  policy?: string;
  /** Whether pages load it from the theme, or link to it as an image or a download. */
  isAsset?: boolean;
  /** The `digest` of its content, where an earlier build knew it. The content is then seldom needed. */
  hash?: string;
  content(): string | Uint8Array;
}

export const textOf = (file: OutputFile): string => {
  const content = file.content();
  return typeof content === 'string' ? content : textOfBytes(content);
};
