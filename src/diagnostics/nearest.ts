import { distance } from 'fastest-levenshtein';

/** Each broken link is compared with the same routes, which are mostly ASCII. */
const fold = (text: string) =>
  (/[^ -~]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text).toLowerCase();

/** The candidate that `typed` most likely misspells, if one is close enough. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = fold(typed);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const found = distance(wanted, fold(candidate));
    if (found < bestDistance) [best, bestDistance] = [candidate, found];
  }
  return best;
}

export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  const found = nearest(typed, candidates);
  return found === undefined ? undefined : `Did you mean ${found}?`;
}

/** A site with countless faults stops getting searched hints after this many. */
export const MAX_HINTS = 300;

/** `didYouMean` among candidates that grow with the site. It gives up once many problems are `reported`. */
export const didYouMeanAmong = (
  reported: readonly unknown[],
  typed: string,
  candidates: () => Iterable<string>,
): string | undefined => (reported.length < MAX_HINTS ? didYouMean(typed, candidates()) : undefined);
