import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf, SiteError } from '../../diagnostics/diagnostic.ts';
import { keepStockFlags } from '../../system/engine.ts';
import { PACKAGE_DIR } from '../../system/installation.ts';
import type { Done, OutcomeOf, Reply, Task } from './tasks.ts';

/** Threads that help the main one. */
export interface Pool {
  /** How many helpers are worth starting for this many pages. */
  helpersFor(pages: number): number;
  /** Lets a thread start up before its first task is ready. */
  start(helper: number): void;
  run<T extends Task>(helper: number, task: T, onOutcomes?: (outcomes: OutcomeOf<T>[]) => void): Promise<Done>;
  close(): Promise<unknown>;
}

/** A second thread pays from this many pages, since it also makes the search index and writes the files. */
export const PAGES_FOR_TWO = 80;
/** Each further one costs about as much to start and warm up as this many pages do to compile. */
const PAGES_PER_THREAD = 120;
const MAX_THREADS = 8;

const threadsFor = (pages: number) =>
  Math.min(MAX_THREADS, availableParallelism(), 2 + Math.floor((pages - PAGES_FOR_TWO) / PAGES_PER_THREAD));

/** Node 20's size. Later engines let each thread's young objects take far more, which a large site cannot spare. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 };

/** `jobs` counts the main thread. When it is given, it is obeyed whatever the size of the site. */
export function createPool(jobs?: number): Pool {
  const helpers: { worker: Worker; death: Promise<never> }[] = [];
  /** What to do with the replies to each task that is running, by its number. */
  const listeners = new Map<number, (reply: Reply) => void>();
  let tasks = 0;
  const crashed = (reason: string) =>
    new SiteError([
      {
        severity: 'error',
        message: `a worker thread crashed: ${reason}`,
        hint: "Check the site's plugins and the free memory, or build with --jobs 1.",
      },
    ]);
  function start(helper: number) {
    const known = helpers[helper];
    if (known) return known;
    const onLoaded = keepStockFlags();
    const worker = new Worker(join(PACKAGE_DIR, 'dist/worker.cjs'), { execArgv: [], resourceLimits });
    worker.once('message', onLoaded).once('exit', onLoaded);
    worker.on('message', (reply: Reply) => listeners.get(reply.id)?.(reply));
    const death = new Promise<never>((_, reject) => {
      worker.on('error', (error) => reject(crashed(messageOf(error))));
      worker.on('exit', (code) => reject(crashed(`it stopped with code ${code}`)));
    });
    // A crash is reported by the task that waits for this thread, if there is one.
    death.catch(() => {});
    helpers[helper] = { worker, death };
    return { worker, death };
  }

  return {
    start,
    helpersFor: (pages) => Math.max(0, Math.min(pages, jobs ?? threadsFor(pages)) - 1),
    run(helper, task, onOutcomes) {
      const { worker, death } = start(helper);
      return new Promise((resolve, reject) => {
        death.catch(reject);
        const id = ++tasks;
        listeners.set(id, (reply) => {
          if ('outcomes' in reply) return onOutcomes?.(reply.outcomes as never[]);
          listeners.delete(id);
          resolve(reply.done);
        });
        worker.postMessage({ id, task });
      });
    },
    close: () => Promise.all(helpers.splice(0).map((helper) => helper.worker.terminate())),
  };
}
