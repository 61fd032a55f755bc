// How each thread takes its share of the pages to compile.
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { type PackedBody, packBody } from '../cache/bodies.ts';
import type { Compiler, Job } from '../compile-file.ts';

/** What came of compiling the job at `index`. */
export type Outcome = { index: number } & ({ key?: string; packed: PackedBody } | { refusal: Diagnostic });

/** Every thread has the whole queue, and takes its next family from the shared counter. */
export interface Queue {
  jobs: Job[];
  /**
   * The indexes of the jobs, those of a page's versions and translations together. These mostly have the same code
   * blocks and imports, which a thread remembers.
   */
  families: number[][];
  counter: Int32Array;
}

export function createQueue(jobs: Job[]): Queue {
  const families = new Map<string, number[]>();
  jobs.forEach(({ file, folders, collection }, index) => {
    const name = collection + file.slice(folders.find((folder) => file.startsWith(folder))?.length);
    if (!families.get(name)?.push(index)) families.set(name, [index]);
  });
  return { jobs, families: [...families.values()], counter: new Int32Array(new SharedArrayBuffer(4)) };
}

function* takeIndexes({ families, counter }: Queue): Generator<number> {
  for (;;) {
    const family = families[Atomics.add(counter, 0, 1)];
    if (!family) return;
    yield* family;
  }
}

/**
 * Pages that are compiled side by side go through each step together, while its code is still in the processor's cache.
 * Their trees are all in memory at once, so a group has a limit in pages and one in bytes.
 */
const GROUP = { pages: 24, bytes: 100_000 };

/** Compiles jobs until none is left, and yields them by groups. */
export async function* takeJobs(compiler: Compiler, queue: Queue): AsyncGenerator<Outcome[]> {
  // A plugin may keep the state of the current page, so it gets one at a time.
  const maxPages = compiler.hasPlugins ? 1 : GROUP.pages;
  let group: (() => Promise<Outcome>)[] = [];
  let bytes = 0;
  for (const index of takeIndexes(queue)) {
    const job = queue.jobs[index] as Job;
    const read = compiler.read(job);
    group.push(async () =>
      'bytes' in read
        ? { index, key: read.key, packed: packBody(await compiler.compile(job, read.bytes)) }
        : { index, refusal: read },
    );
    bytes += 'bytes' in read ? read.bytes.length : 0;
    if (group.length < maxPages && bytes < GROUP.bytes) continue;
    yield await Promise.all(group.map((compile) => compile()));
    [group, bytes] = [[], 0];
  }
  yield await Promise.all(group.map((compile) => compile()));
}
