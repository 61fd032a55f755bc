// Lets another thread write the staged files. They are handed over in batches, and whichever thread claims a batch
// first writes it, so the build never waits for a helper that is busy with something else.
import { readFileSync } from 'node:fs';
import { sharedBuffer } from '../system/shared-bytes.ts';
import { createFileWriter, type Writer } from './stage.ts';

export interface Batch {
  /** One number that both threads see: whether the batch is claimed, and whether it is written. */
  state: Int32Array;
  /** The contents of the files, end to end. */
  bytes: Uint8Array;
  /** Each file has the next `length` bytes, or is a copy of `source`. */
  files: { file: string; length: number; source?: string }[];
}

const [FREE, CLAIMED, WRITTEN] = [0, 1, 2];
const BATCH_BYTES = 2 ** 20;
const BATCH_FILES = 100;
/** With this many batches waiting, the helper is behind, and this thread does the writing. */
const MAX_WAITING = 24;

const write = createFileWriter();

function writeFiles({ state, bytes, files }: Batch, writeFile = write): void {
  let start = 0;
  for (const { file, length, source } of files) {
    writeFile(file, source === undefined ? bytes.subarray(start, start + length) : readFileSync(source));
    start += length;
  }
  Atomics.store(state, 0, WRITTEN);
}

const claim = ({ state }: Batch) => Atomics.compareExchange(state, 0, FREE, CLAIMED) === FREE;
const isWritten = ({ state }: Batch) => Atomics.load(state, 0) === WRITTEN;

/** The helper's side. A batch that fails is left to the main thread, which meets the same error and can report it. */
export function helpWrite(batch: Batch): void {
  try {
    if (claim(batch)) writeFiles(batch);
  } catch {}
}

/** `send` has a helper call `helpWrite`, and settles once it has. */
export function createSharedWriter(send: (batch: Batch) => Promise<unknown>): Writer {
  const writeHere = createFileWriter();
  const waiting: { batch: Batch; reply: Promise<unknown> }[] = [];
  let bytes: Uint8Array = sharedBuffer(BATCH_BYTES);
  let files: Batch['files'] = [];
  let used = 0;

  function handOver(): void {
    const batch = { state: new Int32Array(new SharedArrayBuffer(4)), bytes, files };
    [files, used] = [[], 0];
    const spare = waiting[0] && isWritten(waiting[0].batch) ? waiting.shift()?.batch.bytes : undefined;
    if (waiting.length >= MAX_WAITING) return writeFiles(batch, writeHere);
    bytes = spare ?? sharedBuffer(BATCH_BYTES);
    waiting.push({ batch, reply: send(batch).catch(() => {}) });
  }

  return {
    write(file, content) {
      if (content.length > BATCH_BYTES) return writeHere(file, content);
      if (used + content.length > BATCH_BYTES || files.length >= BATCH_FILES) handOver();
      bytes.set(content, used);
      used += content.length;
      files.push({ file, length: content.length });
    },
    copy(file, source) {
      if (files.length >= BATCH_FILES) handOver();
      files.push({ file, length: 0, source });
    },
    async flush() {
      writeFiles({ state: new Int32Array(1), bytes, files: files.splice(0) }, writeHere);
      // The helper works from the oldest batch, so this thread starts from the newest.
      for (const { batch, reply } of waiting.splice(0).reverse()) {
        if (!claim(batch) && !isWritten(batch)) await reply;
        if (!isWritten(batch)) writeFiles(batch, writeHere);
      }
    },
  };
}
