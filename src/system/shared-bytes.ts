// Bytes in memory that all threads share, so that sending them costs no copy. They are cut one after another from a
// large block, since each shared buffer is slow to make.

const BLOCK_BYTES = 2 ** 20;

/** The room that bytes take when each value starts at a multiple of four, as a list of integers must. */
export const aligned = (length: number): number => (length + 3) & ~3;

export const sharedBuffer = (length: number): Buffer => Buffer.from(new SharedArrayBuffer(length));

let free = sharedBuffer(0);

/** `fill` writes at most `room` bytes, and says how many. */
function share(room: number, fill: (into: Buffer) => number): Uint8Array {
  if (room > free.length) free = sharedBuffer(aligned(Math.max(BLOCK_BYTES, room)));
  const bytes = new Uint8Array(free.buffer, free.byteOffset, fill(free));
  free = free.subarray(aligned(bytes.length));
  return bytes;
}

/** As UTF-8. */
export const shareText = (text: string): Uint8Array => share(text.length * 3, (into) => into.write(text));

export const textOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, length).toString();

/** Gives where the copy ends. In shared memory, `set` and `copy` move unaligned bytes one by one; `fill` does not. */
export function copyInto(target: Buffer, bytes: Uint8Array, start: number): number {
  if (bytes.length > 0) target.fill(bytes, start, start + bytes.length);
  return start + bytes.length;
}

export const shareBytes = (bytes: Uint8Array): Uint8Array => share(bytes.length, (into) => copyInto(into, bytes, 0));

export const shareIntegers = ({ buffer, byteOffset, byteLength }: Int32Array): Uint8Array =>
  shareBytes(new Uint8Array(buffer, byteOffset, byteLength));

export const integersOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);
