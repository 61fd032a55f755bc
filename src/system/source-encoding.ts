// esbuild takes every file for UTF-8, and says nothing of invalid bytes. A site's code and styles follow the same rule
// as its pages instead: UTF-16 with its mark is read, and any other encoding is an error.
import { readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { OnLoadResult, Plugin } from 'esbuild';
import { decode, encodingFault } from './text.ts';

/** What esbuild must have in place of a file's bytes, if they will not do. A package is taken as it is. */
export function recoded(file: string): OnLoadResult | undefined {
  if (file.includes('node_modules')) return undefined;
  const bytes = readFileSync(file);
  const contents = decode(bytes);
  const fault = encodingFault(bytes, contents);
  if (!fault) return getBOMEncoding(bytes)?.startsWith('utf-16') ? { contents, loader: 'default' } : undefined;
  return { errors: [{ text: fault.message, location: { file, line: fault.line }, notes: [{ text: fault.hint }] }] };
}

/**
 * Matches any name but `word`, in the syntax of esbuild's filters, which have no lookahead. For `ab`, that is a name
 * that leaves the word at its first letter, one that leaves it at its second, or a longer one.
 */
const anyNameBut = (word: string) =>
  [...[...word].map((letter, at) => `${word.slice(0, at)}(?:[^${letter}/\\\\][^/\\\\]*)?`), `${word}[^/\\\\]+`].join(
    '|',
  );

/** Each file that passes costs a message to and from esbuild, and packages may have hundreds. */
export const OWN_CODE = new RegExp(
  String.raw`^(?:(?:${anyNameBut('node_modules')})[/\\])*[^/\\]*\.(?:[cm]?[jt]sx?|json|txt)$`,
);

/** It comes last, for the files that no other plugin loads. */
export const sourceEncoding: Plugin = {
  name: 'source-encoding',
  setup({ onLoad }) {
    onLoad({ filter: OWN_CODE, namespace: 'file' }, ({ path }) => recoded(path));
  },
};
