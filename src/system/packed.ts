// Plain data kept as bytes in memory that all threads share. It costs no copy to send and nothing to collect, and only
// whoever unpacks it pays for reading it. The format is the engine's own, which copies text where JSON would escape it.
import { readSync } from 'node:fs';
import { Deserializer, Serializer } from 'node:v8';
import { shareBytes } from './shared-bytes.ts';

declare const content: unique symbol;
export type Packed<T> = Uint8Array & { [content]?: T };

/** A packed value, or its place in an open file: see `shelf.ts`. */
export type Stored<T> = (Uint8Array | { descriptor: number; position: number; length: number }) & { [content]?: T };

export function pack<T>(value: T): Packed<T> {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return shareBytes(serializer.releaseBuffer());
}

export function bytesOf(stored: Stored<unknown>): Uint8Array {
  if (!('descriptor' in stored)) return stored;
  const bytes = Buffer.allocUnsafe(stored.length);
  return bytes.subarray(0, readSync(stored.descriptor, bytes, 0, stored.length, stored.position));
}

export function unpack<T>(stored: Stored<T>): T {
  const deserializer = new Deserializer(bytesOf(stored));
  deserializer.readHeader();
  return deserializer.readValue();
}
