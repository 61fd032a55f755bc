import type { SearchConfig } from '../../config/search-schema.ts';
import type { FileHistory } from '../../content/git-history.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Batch } from '../../output/shared-writer.ts';
import type { BuiltIndex } from '../../search/embedded/build-index.ts';
import type { KeyedPage } from '../../search/embedded/index-scope.ts';
import type { Page, Site } from '../../site/site.ts';
import type { ThemeData } from '../../theme/theme.ts';
import { type PackedBody, packBody } from '../cache/bodies.ts';
import type { IndexCache } from '../cache/search.ts';
import type { Compiler, CompileSettings, Job } from '../compile-file.ts';
import type { RecordedPage } from '../page-record.ts';
import type { Flat } from './flatten.ts';

/** What came of compiling the job at `index`. */
export type Outcome = { index: number } & ({ key?: string; packed: PackedBody } | { refusal: Diagnostic });

/** What came of rendering the group at `index`: nothing, if a page threw. */
export type RenderOutcome = { index: number; rendered?: RecordedPage[] };

export type Task =
  /** Every thread gets the whole list, and takes its next job from the shared counter. */
  | {
      type: 'compile';
      settings: CompileSettings | (Pick<CompileSettings, 'siteDir' | 'pluginsKey'> & { globals: string[] });
      jobs: Job[];
      counter: Int32Array;
    }
  | { type: 'render'; work: Flat<{ site: Site; groups: Page[][] }>; theme: ThemeData; counters: Int32Array }
  | { type: 'index'; settings: SearchConfig; pages: KeyedPage[]; cache?: IndexCache }
  | { type: 'write'; batch: Batch }
  | { type: 'history'; gitDir?: string; files: string[] };

/** The index and the history have a result. */
export type Done = Partial<BuiltIndex> & { updates?: Map<string, FileHistory | undefined> };

/** What a kind of task sends while it runs. */
export type OutcomeOf<T extends Task> = T extends { type: 'compile' }
  ? Outcome
  : T extends { type: 'render' }
    ? RenderOutcome
    : never;

/** A helper may have several tasks at once, so each has a number. */
export type Reply = { id: number } & ({ outcomes: OutcomeOf<Task>[] } | { done: Done });

/**
 * Pages that are compiled side by side go through each step together, while its code is still in the processor's cache.
 * Their trees are all in memory at once, so a group has a limit in pages and one in bytes. A site's plugins
 * get one page at a time, since they may keep the state of the current one.
 */
const GROUP = { pages: 24, bytes: 100_000 };

/** Compiles jobs until none is left, and yields them by groups. */
export async function* takeJobs(compiler: Compiler, jobs: Job[], counter: Int32Array): AsyncGenerator<Outcome[]> {
  for (;;) {
    const group: { index: number; job: Job; read: ReturnType<Compiler['read']> }[] = [];
    for (let bytes = 0; group.length < (compiler.hasPlugins ? 1 : GROUP.pages) && bytes < GROUP.bytes; ) {
      const index = Atomics.add(counter, 0, 1);
      const job = jobs[index];
      if (!job) break;
      const read = compiler.read(job);
      group.push({ index, job, read });
      bytes += 'bytes' in read ? read.bytes.length : 0;
    }
    if (group.length === 0) return;
    yield await Promise.all(
      group.map(async ({ index, job, read }) =>
        'bytes' in read
          ? { index, key: read.key, packed: packBody(await compiler.compile(job, read.bytes)) }
          : { index, refusal: read },
      ),
    );
  }
}
