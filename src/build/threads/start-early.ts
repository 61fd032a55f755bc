// A helper takes as long to start as the main thread does to load its code, read the configuration and list the pages.
// So it is started before all that, on a guess. A wrong guess costs some time on another core, and nothing else.
import { readdirSync } from 'node:fs';
import { attempt } from '../../system/attempt.ts';
import { PAGES_FOR_TWO, type Pool } from './pool.ts';

const MAX_FOLDERS = 200;
const HOLDS_NO_PAGES = /^(?:\.|(?:node_modules|static|build)$)/;

/** Counts the Markdown files near the top of a folder, until there are `enough`. */
export function guessPages(folder: string, enough: number): number {
  const folders = [folder];
  let pages = 0;
  for (let next = 0; next < Math.min(folders.length, MAX_FOLDERS) && pages < enough; next++) {
    const parent = folders[next] as string;
    for (const entry of attempt(() => readdirSync(parent, { withFileTypes: true })) ?? []) {
      if (HOLDS_NO_PAGES.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${parent}/${entry.name}`);
      else if (/\.mdx?$/.test(entry.name)) pages++;
    }
  }
  return pages;
}

export function startEarly(pool: Pool, folder = '.'): Pool {
  if (pool.helpersFor(guessPages(folder, PAGES_FOR_TWO)) > 0) pool.start(0);
  return pool;
}
