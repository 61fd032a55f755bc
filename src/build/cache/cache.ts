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
  read,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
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

/** The same, on one of Node's own threads. The reading has begun when this returns. */
async function startReading(file: string): Promise<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = sharedBuffer(fstatSync(descriptor).size);
    const { bytesRead } = await promisify(read)(descriptor, buffer, 0, buffer.length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    closeSync(descriptor);
  }
}

/** The entries by key. A file that a killed build left unfinished is read as far as it is whole. */
function readEntries(bytes: Buffer = Buffer.alloc(0)): { entries: Map<string, Buffer>; isWhole: boolean } {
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

/** `bytes` are those of the file, if it could be read. */
function openCache(file: string, bytes: Buffer | undefined): Cache {
  const folder = dirname(file);
  const { entries, isWhole } = readEntries(bytes);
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
      if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n');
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
      const all = readEntries(attempt(() => readShared(file))).entries;
      replaceFile(
        file,
        [...all].flatMap(([key, entry]) => (used.has(key) ? [entry] : [])),
      );
    },
  };
}

export interface CacheOptions {
  cache?: boolean;
  cacheDir?: string;
}

type Kind = 'bodies' | 'dates' | 'pages' | 'search';

/** Sites that share a cache folder keep apart by their folder's name, which is the same on every machine. */
export const cacheFileOf = (
  siteDir: string,
  { cache = true, cacheDir = '.docsgen' }: CacheOptions,
  kind: Kind,
): string | undefined => (cache ? resolve(cacheDir, `${basename(siteDir)}.${kind}`) : undefined);

export function cacheFor(siteDir: string, options: CacheOptions, kind: Kind): Cache {
  const file = cacheFileOf(siteDir, options, kind);
  if (!file) return NO_CACHE;
  const bytes = attempt(() => readShared(file));
  return openCache(file, bytes);
}

/** The same for a large cache, which is read while the caller does something else. */
export async function loadCacheFor(siteDir: string, options: CacheOptions, kind: Kind): Promise<Cache> {
  const file = cacheFileOf(siteDir, options, kind);
  return file ? openCache(file, await startReading(file).catch(nothing)) : NO_CACHE;
}
