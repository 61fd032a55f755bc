import { closeSync, lstatSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chunksOf, readStart } from '../system/chunks.ts';
import { digest } from '../system/hash.ts';
import { makeFolder } from './folders.ts';
import { isWorkDir } from './lock.ts';
import { readPlainFile } from './read-file.ts';

/** A file to stage, unless `current`, the one that it would replace, has the same bytes. */
export interface Target {
  file: string;
  current?: string;
}

/** Gives whether the file had to be written. */
export type WriteFile = (target: Target, bytes: Uint8Array) => boolean;

/** Writes files, and makes each folder once. A work folder that is gone was given up, and is not made again. */
export function createFileWriter(): WriteFile {
  const folders = new Set<string>();
  return ({ file, current }, bytes) => {
    if (current !== undefined && readPlainFile(current)?.equals(bytes)) return false;
    const folder = dirname(file);
    if (!folders.has(folder)) makeFolder(folder, isWorkDir);
    folders.add(folder);
    writeFileSync(file, bytes);
    return true;
  };
}

/** Whether the file that a target would replace has this hash. */
export function isCurrent({ current }: Target, hash: string): boolean {
  const bytes = current === undefined ? undefined : readPlainFile(current);
  return bytes !== undefined && digest(bytes) === hash;
}

/** A larger file of the site is never in memory whole. */
export const MAX_BUFFERED = 2 ** 20;

/** The bytes of a file to copy, until the next call. It may have grown since it was measured. */
export function readSource(source: string): Buffer {
  const bytes = readStart(source, MAX_BUFFERED + 1);
  return bytes.length > MAX_BUFFERED ? readFileSync(source) : bytes;
}

export interface Writer {
  write(target: Target, bytes: Uint8Array): void;
  /** For a file whose hash is known. `make` is called, now or by `flush`, only if the current file has another one. */
  keep(target: Target, hash: string, make: () => Uint8Array): void;
  /** For a file that is small enough to be read whole. */
  copy(target: Target, source: string): void;
  /** Ends the work, and gives the files that had to be written. */
  flush(): Promise<Set<string>>;
}

/** A writer that does it all at once, on this thread. */
export function createWriter(): Writer {
  const writeFile = createFileWriter();
  const written = new Set<string>();
  function write(target: Target, bytes: Uint8Array): void {
    if (writeFile(target, bytes)) written.add(target.file);
  }
  return {
    write,
    keep(target, hash, make) {
      if (!isCurrent(target, hash)) write(target, make());
    },
    copy: (target, source) => write(target, readSource(source)),
    flush: async () => written,
  };
}

/** Copies a large file piece by piece. Unlike `copyFile`, it leaves the source's permissions behind. */
export function streamCopy(source: string, file: string, onChunk: () => void): void {
  makeFolder(dirname(file), isWorkDir);
  const descriptor = openSync(file, 'w');
  try {
    for (const chunk of chunksOf(source)) {
      writeFileSync(descriptor, chunk);
      onChunk();
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Whether `file` is a plain file with the bytes of `source`. */
export function isCopyOf(source: string, file: string, onChunk: () => void): boolean {
  const kind = lstatSync(file, { throwIfNoEntry: false });
  if (!kind?.isFile() || kind.size !== statSync(source).size) return false;
  const theirs = chunksOf(file);
  try {
    for (const chunk of chunksOf(source)) {
      if (!theirs.next().value?.equals(chunk)) return false;
      onChunk();
    }
    return true;
  } finally {
    theirs.return();
  }
}
