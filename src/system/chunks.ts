// Reads files of any size in little memory: a site may publish a video of several gigabytes.
import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 256 * 1024;

/** A file's bytes, piece by piece. A piece lasts until the next is read, and only the last may not fill `buffer`. */
export function* chunksOf(file: string, buffer = Buffer.allocUnsafe(CHUNK_BYTES)): Generator<Buffer, void> {
  const size = buffer.length;
  const descriptor = openSync(file, 'r');
  try {
    for (let filled = 0, length = -1; length !== 0; ) {
      length = readSync(descriptor, buffer, filled, size - filled, null);
      filled += length;
      if (filled < size && (length > 0 || filled === 0)) continue;
      yield buffer.subarray(0, filled);
      filled = 0;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A site's images would otherwise each take new memory, which is slow to get and to collect. */
let scratch = Buffer.alloc(0);

/** The first bytes of a file, or all of them if it has no more than `size`. They last until the next call. */
export function readStart(file: string, size: number): Buffer {
  if (scratch.length < size) scratch = Buffer.allocUnsafeSlow(size);
  const [start = Buffer.alloc(0)] = chunksOf(file, scratch.subarray(0, size));
  return start;
}

/** Whether a file, read as Latin-1, holds a match of `pattern`. A match longer than a piece may be missed. */
export function fileMatches(file: string, pattern: RegExp): boolean {
  let previous = '';
  for (const chunk of chunksOf(file)) {
    const text = chunk.toString('latin1');
    if (pattern.test(previous + text)) return true;
    previous = text;
  }
  return false;
}
