// Lets another thread compare and write the files of the output. They are handed over in batches, and whichever thread
// claims a batch first does it, so the build never waits for a helper that is busy with something else.
import { copyInto, sharedBuffer } from '../system/shared-bytes.ts';
import { createFileWriter, isCurrent, readSource, type Target, type WriteFile, type Writer } from './stage.ts';

/** A file has the next `length` bytes of its batch, unless another key is set. */
interface Entry {
  target: Target;
  length: number;
  /** It is a copy of this file. */
  source?: string;
  /** It has these bytes, which all threads can read where they are. */
  shared?: Uint8Array;
  /** It is only to be compared with this. */
  hash?: string;
}

export interface Batch {
  files: Entry[];
  bytes: Uint8Array;
  /** Numbers that both threads see: the state of the batch, then for each file whether it differed. */
  marks: Int32Array;
}

const [FREE, CLAIMED, DONE] = [0, 1, 2];
const BATCH_BYTES = 2 ** 20;
const BATCH_FILES = 100;
/** With this many batches waiting, the helper is behind, and this thread does the next ones. */
const MAX_WAITING = 24;

function writeBatch({ files, bytes, marks }: Batch, writeFile: WriteFile): void {
  let start = 0;
  files.forEach(({ target, length, source, shared, hash }, index) => {
    const content = source === undefined ? (shared ?? bytes.subarray(start, start + length)) : readSource(source);
    marks[index + 1] = Number(hash === undefined ? writeFile(target, content) : !isCurrent(target, hash));
    start += length;
  });
  Atomics.store(marks, 0, DONE);
}

const claim = ({ marks }: Batch) => Atomics.compareExchange(marks, 0, FREE, CLAIMED) === FREE;
const isDone = ({ marks }: Batch) => Atomics.load(marks, 0) === DONE;

const writeOnHelper = createFileWriter();

/** The helper's side. A batch that fails is left to the main thread, which meets the same error and can report it. */
export function helpWrite(batch: Batch): void {
  try {
    if (claim(batch)) writeBatch(batch, writeOnHelper);
  } catch {}
}

/** `send` has a helper call `helpWrite`, and settles once it has. */
export function createSharedWriter(send: (batch: Batch) => Promise<unknown>): Writer {
  const writeHere = createFileWriter();
  const written = new Set<string>();
  const waiting: { batch: Batch; reply: Promise<unknown> }[] = [];
  /** How to make each file that was given by its hash. Only this thread can. */
  const makers = new WeakMap<Target, () => Uint8Array>();
  let files: Entry[] = [];
  let bytes = sharedBuffer(BATCH_BYTES);
  let used = 0;

  function closeBatch(): Batch {
    const batch = { files, bytes, marks: new Int32Array(new SharedArrayBuffer(4 + 4 * files.length)) };
    [files, used] = [[], 0];
    return batch;
  }

  /** Does a batch here unless it is done, and gives its memory back. */
  function finish(batch: Batch): Buffer {
    if (!isDone(batch)) writeBatch(batch, writeHere);
    batch.files.forEach(({ target }, index) => {
      if (!batch.marks[index + 1]) return;
      const make = makers.get(target);
      if (!make || writeHere(target, make())) written.add(target.file);
    });
    return Buffer.from(batch.bytes.buffer);
  }

  function handOver(): void {
    const batch = closeBatch();
    const oldest = waiting[0] && isDone(waiting[0].batch) ? waiting.shift() : undefined;
    if (waiting.length >= MAX_WAITING) finish(batch);
    else {
      waiting.push({ batch, reply: send(batch).catch(() => {}) });
      bytes = oldest ? finish(oldest.batch) : sharedBuffer(BATCH_BYTES);
    }
  }

  function add(entry: Entry): void {
    if (used + entry.length > BATCH_BYTES || files.length >= BATCH_FILES) handOver();
    files.push(entry);
  }

  return {
    write(target, content) {
      if (content.buffer instanceof SharedArrayBuffer) add({ target, length: 0, shared: content });
      else if (content.length <= BATCH_BYTES) {
        add({ target, length: content.length });
        used = copyInto(bytes, content, used);
      } else if (writeHere(target, content)) written.add(target.file);
    },
    keep(target, hash, make) {
      makers.set(target, make);
      add({ target, length: 0, hash });
    },
    copy: (target, source) => add({ target, length: 0, source }),
    async flush() {
      finish(closeBatch());
      // The helper works from the oldest batch, so this thread starts from the newest.
      for (const { batch, reply } of waiting.splice(0).reverse()) {
        if (!claim(batch) && !isDone(batch)) await reply;
        finish(batch);
      }
      return written;
    },
  };
}
