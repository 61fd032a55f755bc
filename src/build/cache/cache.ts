// A cache is one file of entries. Keys are hashes of content, so that it can move between machines. It is only ever
// appended to or replaced whole, and an entry that fails its checksum is ignored. A cache that cannot
// be read or written only makes the build slower.
//
//   entry = MARK, length of the entry, checksum of all that follows, key, then each value after its own length
import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { attempt } from '../../system/attempt.ts';
import { copyInto, sharedBuffer } from '../../system/shared-bytes.ts';

export interface Cache {
  isEmpty: boolean;
  get(key: string): Uint8Array[] | undefined;
  set(key: string, values: Uint8Array[]): void;
  /** Writes what is new, and drops what this build did not use once that is most of the file. */
  close(): void;
}

const nothing = () => undefined;

export const NO_CACHE: Cache = { isEmpty: true, get: nothing, set: nothing, close: nothing };

const MARK = 0xd0c5_9e0a;
/** Where each part of an entry starts. Numbers take four bytes. */
const [LENGTH, CHECKSUM, KEY, VALUES] = [4, 8, 12, 34];
const BATCH_BYTES = 2 ** 20;
/** Values are in the engine's own format, which an older engine may not read. */
const SEED = crc32(serialize(null));

const checksumOf = (entry: Buffer) => crc32(entry.subarray(KEY), SEED);

export function readShared(file: string): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = sharedBuffer(fstatSync(descriptor).size);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** The entries by key. A file that a killed build left unfinished is read as far as it is whole. */
function readEntries(file: string): { entries: Map<string, Buffer>; isWhole: boolean } {
  const bytes = attempt(() => readShared(file)) ?? Buffer.alloc(0);
  const entries = new Map<string, Buffer>();
  let start = 0;
  while (start + VALUES <= bytes.length && bytes.readUInt32LE(start) === MARK) {
    const end = start + bytes.readUInt32LE(start + LENGTH);
    if (end < start + VALUES || end > bytes.length) break;
    entries.set(bytes.toString('latin1', start + KEY, start + VALUES), bytes.subarray(start, end));
    start = end;
  }
  return { entries, isWhole: start === bytes.length };
}

function replaceFile(file: string, entries: Buffer[]): void {
  const temporary = `${file}.${process.pid}`;
  attempt(() => {
    writeFileSync(temporary, Buffer.concat(entries));
    renameSync(temporary, file);
  });
  attempt(() => rmSync(temporary, { force: true }));
}

export function openCache(folder: string, name: string): Cache {
  const file = join(folder, name);
  const { entries, isWhole } = readEntries(file);
  // Nothing that was added after the fault could be found again.
  if (!isWhole) replaceFile(file, [...entries.values()]);
  const used = new Set<string>();
  let pending = Buffer.alloc(0);
  let pendingBytes = 0;

  function flush(): void {
    const batch = pending.subarray(0, pendingBytes);
    pendingBytes = 0;
    if (batch.length === 0) return;
    attempt(() => {
      if (mkdirSync(dirname(file), { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n');
      appendFileSync(file, batch);
    });
  }

  function get(key: string): Uint8Array[] | undefined {
    const entry = entries.get(key);
    if (!entry || entry.readUInt32LE(CHECKSUM) !== checksumOf(entry)) return undefined;
    used.add(key);
    const values: Uint8Array[] = [];
    for (let start = VALUES, end = 0; start < entry.length; start = end) {
      end = start + 4 + entry.readUInt32LE(start);
      values.push(entry.subarray(start + 4, end));
    }
    return values;
  }

  function set(key: string, values: Uint8Array[]): void {
    const length = values.reduce((sum, value) => sum + 4 + value.length, VALUES);
    if (pendingBytes + length > pending.length) flush();
    if (length > pending.length) pending = Buffer.alloc(Math.max(BATCH_BYTES, length));
    const entry = pending.subarray(pendingBytes, pendingBytes + length);
    entry.writeUInt32LE(MARK);
    entry.writeUInt32LE(length, LENGTH);
    entry.write(key, KEY, 'latin1');
    let start = VALUES;
    for (const value of values) start = copyInto(entry, value, entry.writeUInt32LE(value.length, start));
    entry.writeUInt32LE(checksumOf(entry), CHECKSUM);
    pendingBytes += length;
    used.add(key);
  }

  return {
    isEmpty: entries.size === 0,
    get,
    set,
    close() {
      flush();
      const unused = [...entries.keys()].filter((key) => !used.has(key)).length;
      entries.clear();
      if (unused <= used.size) return;
      replaceFile(
        file,
        [...readEntries(file).entries].flatMap(([key, entry]) => (used.has(key) ? [entry] : [])),
      );
    },
  };
}

/** Sites that share a cache folder keep apart by their folder's name, which is the same on every machine. */
export const cacheFor = (
  siteDir: string,
  { cache = true, cacheDir = '.docsgen' }: { cache?: boolean; cacheDir?: string },
  kind: 'bodies' | 'dates' | 'pages',
): Cache => (cache ? openCache(resolve(cacheDir), `${basename(siteDir)}.${kind}`) : NO_CACHE);
