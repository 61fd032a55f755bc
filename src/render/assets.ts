import { basename, extname } from 'node:path';
import { imageSize } from 'image-size';
import { holdsPrivateKey } from '../content/project.ts';
import { fileMatches, readStart } from '../system/chunks.ts';
import { hashedName } from '../system/hash.ts';

export interface Inspection {
  /** From the output root. */
  path: string;
  size?: { width: number; height: number };
  /** Why a copy of it must not be published, or must not be opened as a page. */
  danger?: 'key' | 'script';
}

const START_BYTES = 8 * 2 ** 20;
/** Most images give their size within this. */
const HEADER_BYTES = 4096;
const IMAGE = /^\.(?:png|jpe?g|gif|webp|avif|svg|bmp|ico)$/;
const MARKUP = /^\.(?:svg|x?html?|xml|xslt?)$/;

function sizeOf(bytes: Buffer): Inspection['size'] {
  try {
    // The library reads past the end of a truncated image, into whatever shares its memory, so it gets a copy.
    const { width, height, orientation = 1 } = imageSize(new Uint8Array(bytes));
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    // The browser may still show an image that we cannot measure.
    return undefined;
  }
}

/**
 * A download keeps its name, in a folder named after its hash: tools want `Dockerfile` or `a.tar.gz` as they are.
 * What Windows cannot store becomes a dash.
 */
const downloadPath = (file: string, whole: Buffer | { file: string }): string =>
  `assets/files/${hashedName('file', '', whole)}/${basename(file)
    .normalize('NFC')
    .replace(/[<>:"\\|?*#%\p{Cc}]|[. ]$/gu, '-')}`;

/** Hosts give these names a meaning of their own. */
const SPECIAL_NAME = /\.html?$|^web\.config$/i;

export function inspect(file: string): Inspection {
  // An image's size and a key's first line are near the start, and a video may not fit in memory.
  const bytes = readStart(file, START_BYTES);
  const whole = bytes.length < START_BYTES ? bytes : { file };
  const extension = extname(file).toLowerCase();
  const name = basename(file, extname(file))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 80);
  const isImage = IMAGE.test(extension);
  // A browser may take a file with no extension for a page, if it starts as one.
  const isMarkup = MARKUP.test(extension) || (extension === '' && /^\s*</.test(bytes.toString('latin1', 0, 1024)));
  const runs = isMarkup && fileMatches(file, /<(?:\w+:)?script\b|\son[a-z]+\s*=|javascript:/i);
  return {
    path:
      !isImage && !SPECIAL_NAME.test(basename(file))
        ? downloadPath(file, whole)
        : `assets/${isImage ? 'images' : 'files'}/${hashedName(name || 'file', extension.replace(/[^.\w]/g, ''), whole)}`,
    size: isImage ? (sizeOf(bytes.subarray(0, HEADER_BYTES)) ?? sizeOf(bytes)) : undefined,
    danger: holdsPrivateKey(bytes) ? 'key' : runs ? 'script' : undefined,
  };
}
