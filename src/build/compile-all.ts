import type { Config } from '../config/config.ts';
import { type Content, sourcesOf } from '../content/content.ts';
import { isMarkdown } from '../content/names.ts';
import { type Diagnostic, fails } from '../diagnostics/diagnostic.ts';
import { spareMemory } from '../system/engine.ts';
import { digest } from '../system/hash.ts';
import type { Shelf } from '../system/shelf.ts';
import { type Compiled, type PackedBody, unpackBody } from './cache/bodies.ts';
import { type Cache, NO_CACHE } from './cache/cache.ts';
import { pluginsKey } from './cache/plugins.ts';
import { type Compiler, compileSettings, createCompiler, hasPlugins, type Job } from './compile-file.ts';
import type { Pool } from './threads/pool.ts';
import { shareCompiling } from './threads/share-compiling.ts';
import type { Outcome } from './threads/take-jobs.ts';

export type OnProgress = (step: string, done: number, total: number) => void;

export interface CompileOptions {
  cache: Cache;
  pool: Pool;
  /** Holds the text of a very large site. Without one, it stays in memory. */
  shelf?: Shelf;
  /** What `findGlobals` gave. */
  globals?: string[];
  onProgress?: OnProgress;
}

/** Each Markdown file once, although several locales may show it. */
export function jobsOf(content: Content): Job[] {
  const sources = content.locales.flatMap(sourcesOf).filter(({ path }) => isMarkdown(path));
  const jobs = new Map<string, Job>();
  for (const { file, folders, collection, version } of sources)
    if (!jobs.has(file)) jobs.set(file, { file, folders, collection, version });
  return [...jobs.values()];
}

/** So many ordinary pages take 35 to 70 MB once compiled, by their alphabet. */
const PAGES_IN_MEMORY = 2000;

/** The pages that have the text of an earlier one, as most pages of a version have, with their key. */
function findCopies(jobs: Job[], compiler: Compiler): Map<Job, string> {
  const copies = new Map<Job, string>();
  // Only versions are worth reading ahead of the threads.
  if (jobs.every(({ version = 'current' }) => version === 'current')) return copies;
  const seen = new Set<string>();
  for (const job of jobs) {
    const key = job.version !== undefined && compiler.keyOf(job);
    if (key && seen.has(key)) copies.set(job, key);
    else if (key) seen.add(key);
  }
  return copies;
}

/** Bodies by file, from the cache where it has them. `refusals` are the files that could not be read. */
export async function compileAll(
  config: Config,
  all: Job[],
  { pool, onProgress, globals = [], cache, shelf }: CompileOptions,
): Promise<{ compiled: Map<string, Compiled>; refusals: Diagnostic[] }> {
  const settings = compileSettings(config, globals);
  if (hasPlugins(settings)) settings.pluginsKey = await pluginsKey(config);
  const compiler = createCompiler(settings);
  const isLarge = all.length > PAGES_IN_MEMORY;
  if (isLarge) spareMemory();
  const compiled = new Map<string, Compiled>();
  const refusals: Diagnostic[] = [];
  /** The texts that several pages share, by key, once they are compiled. */
  const shared = new Map<string, PackedBody | undefined>();

  function keep(job: Job, key: string, entry: Compiled): void {
    if (cache !== NO_CACHE) entry.body.fingerprint = key + entry.imports.map(({ hash }) => hash).join();
    compiled.set(job.file, entry);
  }
  /** Takes the body of the same text, unless that imported something else than this page would. */
  function reuse(job: Job, key: string, packed: PackedBody | undefined): boolean {
    const entry = packed && unpackBody(packed);
    if (entry && compiler.isCurrent(job, entry)) keep(job, key, entry);
    return compiled.has(job.file);
  }
  function isCached(job: Job): boolean {
    const key = compiler.keyOf(job);
    return key !== undefined && reuse(job, key, cache.get(key) as PackedBody | undefined);
  }
  function accept(job: Job, outcome: Outcome): void {
    if ('refusal' in outcome) return void refusals.push(outcome.refusal);
    const { key, packed } = outcome;
    const entry = unpackBody(packed, isLarge ? shelf : undefined);
    // An error may come of the moment, such as a lack of time or memory, so the next build tries the page again.
    if (fails(entry.body.problems)) compiled.set(job.file, entry);
    // A page without a key is compiled in every build, but rendered again only if the result differs.
    else if (!key) keep(job, packed.map(digest).join(), entry);
    else {
      keep(job, key, entry);
      if (shared.has(key)) shared.set(key, packed);
      cache.set(key, packed);
    }
    onProgress?.('Compiling', compiled.size, all.length);
  }

  const jobs = cache.isEmpty ? all : all.filter((job) => !isCached(job));
  const copies = findCopies(jobs, compiler);
  for (const key of copies.values()) shared.set(key, undefined);
  const originals = jobs.filter((job) => !copies.has(job));
  await shareCompiling(pool, { settings, compiler, globals }, originals, accept);
  const others = [...copies].flatMap(([job, key]) => (reuse(job, key, shared.get(key)) ? [] : job));
  await shareCompiling(pool, { settings, compiler, globals }, others, accept);
  return { compiled, refusals };
}
