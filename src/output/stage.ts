import { closeSync, lstatSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chunksOf } from '../system/chunks.ts';
import { makeFolder } from './folders.ts';
import { isWorkDir } from './lock.ts';

/** Writes files, and makes each folder once. A work folder that is gone was given up, and is not made again. */
export function createFileWriter(): (file: string, bytes: Uint8Array) => void {
  const folders = new Set<string>();
  return (file, bytes) => {
    const folder = dirname(file);
    if (!folders.has(folder)) makeFolder(folder, isWorkDir);
    folders.add(folder);
    writeFileSync(file, bytes);
  };
}

/** Puts files in the work folder. They may not all be there until `flush` has ended. */
export interface Writer {
  write(file: string, bytes: Uint8Array): void;
  /** For a file that is small enough to be read whole. */
  copy(file: string, source: string): void;
  flush(): Promise<void>;
}

/** A writer that does it all on this thread. */
export function createWriter(): Writer {
  const write = createFileWriter();
  return { write, copy: (file, source) => write(file, readFileSync(source)), flush: async () => {} };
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
