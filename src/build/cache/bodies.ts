// A compiled page as three packed values, which is how threads send it and how the cache holds it.
import type { Body, StoredBody } from '../../markdown/body.ts';
import { type Packed, pack } from '../../system/packed.ts';
import { shareText, textOf } from '../../system/shared-bytes.ts';
import type { Shelf } from '../../system/shelf.ts';

/** A body, with what it imported: it stays valid while those imports give the same text. */
export interface Compiled<T = StoredBody> {
  body: T;
  imports: { specifier: string; importer?: string; hash: string }[];
}

export type PackedBody = [
  /** All the rest as JSON, which makes plain data of what a plugin put in the front matter. */
  head: Uint8Array,
  markup: Packed<Pick<Body, 'chunks' | 'preview'>>,
  sections: Packed<Body['sections']>,
];

export const packBody = ({ body: { chunks, preview, sections, ...body }, imports }: Compiled<Body>): PackedBody => [
  shareText(JSON.stringify({ body, imports })),
  pack({ chunks, preview }),
  pack(sections),
];

export function unpackBody([head, markup, sections]: PackedBody, shelf?: Shelf): Compiled {
  const { body, imports }: Compiled<Omit<StoredBody, 'markup' | 'sections'>> = JSON.parse(textOf(head));
  const text = shelf ? { markup: shelf.put(markup), sections: shelf.put(sections) } : { markup, sections };
  return { body: Object.assign(body, text), imports };
}
