export type Range = [first: number, last: number];

const TITLE = /(?:^|\s)title=(?:"([^"]*)"|'([^']*)'|([^\s"']+))/;
const RANGES = /\{([\d, -]+)\}/;

export interface Meta {
  title?: string;
  ranges: Range[];
  showLineNumbers: boolean;
  /** From `showLineNumbers=10`. */
  firstLine?: number;
}

/** Reads what follows the language on a fence. */
export function readMeta(meta: string): Meta {
  if (meta === '') return { ranges: [], showLineNumbers: false };
  const title = TITLE.exec(meta);
  const rest = title ? meta.replace(title[0], ' ') : meta;
  const ranges = [...(RANGES.exec(rest)?.[1] ?? '').matchAll(/(\d+)(?: *- *(\d+))?/g)].map(
    ([, from, to = from]): Range => {
      const ends = [Number(from), Number(to)];
      return [Math.min(...ends), Math.max(...ends)];
    },
  );
  const numbers = /\bshowLineNumbers\b(?:=(\d{1,9})\b)?/.exec(rest);
  return {
    title: title?.[1] ?? title?.[2] ?? title?.[3],
    ranges,
    showLineNumbers: numbers !== null,
    firstLine: numbers?.[1] === undefined ? undefined : Number(numbers[1]),
  };
}
