import { closeSync, lstatSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chunksOf } from '../system/chunks.ts';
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

export interface Writer {
  write(target: Target, bytes: Uint8Array): void;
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
  return { write, copy: (target, source) => write(target, readFileSync(source)), flush: async () => written };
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
