// The search index of the last build, as one file that is replaced whole: a checksum, the length of the index's outline,
// that outline as V8 serializes it, then the bytes of its files and postings. Those are most of it, and are never copied.
import { closeSync, openSync, renameSync, rmSync, writevSync } from 'node:fs';
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { SearchConfig } from '../../config/search-schema.ts';
import { type BuiltIndex, buildIndex, type Index } from '../../search/embedded/build-index.ts';
import type { KeyedPage } from '../../search/embedded/index-scope.ts';
import { attempt } from '../../system/attempt.ts';
import { CODE_VERSION } from '../../system/installation.ts';
import { aligned } from '../../system/shared-bytes.ts';
import { type CacheOptions, cacheFileOf, readShared } from './cache.ts';

/** What a word is depends on the version of Unicode. An index that other code made fails its checksum. */
const SEED = crc32(`${CODE_VERSION} ${process.versions.unicode}`);
const HEADER_LENGTH = 8;

const paddingAfter = ({ length }: Uint8Array) => new Uint8Array(aligned(length) - length);

function toParts(index: Index): Uint8Array[] {
  const values: Uint8Array[] = [];
  const serializer = new (class extends DefaultSerializer {
    _writeHostObject(bytes: Uint8Array) {
      this.writeUint32(bytes.length);
      values.push(bytes);
    }
  })();
  serializer.writeHeader();
  serializer.writeValue(index);
  const outline = serializer.releaseBuffer();
  const parts = [outline, ...values].flatMap((part) => [part, paddingAfter(part)]).filter(({ length }) => length > 0);
  const header = Buffer.alloc(HEADER_LENGTH);
  header.writeUInt32LE(parts.reduce((sum, part) => crc32(part, sum), SEED));
  header.writeUInt32LE(outline.length, 4);
  return [header, ...parts];
}

function fromBytes(bytes: Buffer): Index | undefined {
  if (bytes.readUInt32LE() !== crc32(bytes.subarray(HEADER_LENGTH), SEED)) return undefined;
  const outline = bytes.subarray(HEADER_LENGTH, HEADER_LENGTH + bytes.readUInt32LE(4));
  let at = HEADER_LENGTH + aligned(outline.length);
  const deserializer = new (class extends DefaultDeserializer {
    _readHostObject() {
      const value = new Uint8Array(bytes.buffer, at, this.readUint32());
      at += aligned(value.length);
      return value;
    }
  })(outline);
  deserializer.readHeader();
  return deserializer.readValue();
}

function replace(file: string, parts: Uint8Array[]): void {
  const temporary = `${file}.${process.pid}`;
  const descriptor = openSync(temporary, 'w');
  try {
    writevSync(descriptor, parts);
  } finally {
    closeSync(descriptor);
  }
  renameSync(temporary, file);
}

/** Keeps the index from one build to the next, in a file or in memory, so that only changed pages are indexed again. */
export interface IndexCache {
  file?: string;
  index?: Index;
}

export function indexCacheFor(siteDir: string, options: CacheOptions): IndexCache | undefined {
  const file = cacheFileOf(siteDir, options, 'search');
  return file ? { file } : undefined;
}

const readAhead = new Map<string, Index | undefined>();

const readIndex = (file: string) => attempt(() => fromBytes(readShared(file)));

/** Reads the cached index for the next `updateIndex` of this thread. */
export function readIndexAhead(file: string): void {
  readAhead.set(file, readIndex(file));
}

/** Writing the whole index takes as long as making this share of its files again. */
const WORTH_SAVING = 1 / 20;

const bytesIn = (index: Index) =>
  [...index.values()].flatMap(({ shards, texts }) => [shards, ...texts.values()].flat().map(({ bytes }) => bytes));

/** Whether so few files had to be made that the next build does as well to start from `previous` too. */
function isClose(index: Index, previous: Index): boolean {
  const [known, all] = [new Set(bytesIn(previous)), bytesIn(index)];
  return all.filter((bytes) => !known.has(bytes)).length <= all.length * WORTH_SAVING;
}

/** Builds the index from the cached one, on any thread. It gives the index back only for a cache in memory. */
export function updateIndex(
  pages: KeyedPage[],
  settings: SearchConfig,
  cache?: IndexCache,
): Pick<BuiltIndex, 'files'> & Partial<BuiltIndex> {
  if (!cache) return { files: buildIndex(pages, settings).files };
  const { file } = cache;
  if (!file) return buildIndex(pages, settings, cache.index);
  const previous = readAhead.get(file) ?? readIndex(file);
  readAhead.delete(file);
  const { index, files } = buildIndex(pages, settings, previous);
  if (previous && isClose(index, previous)) return { files };
  attempt(() => replace(file, toParts(index)));
  attempt(() => rmSync(`${file}.${process.pid}`, { force: true }));
  return { files };
}
