// The main thread's side of compiling on several threads.
import { setImmediate } from 'node:timers/promises';
import { type Compiler, type CompileSettings, hasPlugins, type Job } from '../compile-file.ts';
import type { Pool } from './pool.ts';
import { createQueue, type Outcome, takeJobs } from './take-jobs.ts';

export async function shareCompiling(
  pool: Pool,
  { settings, compiler, globals }: { settings: CompileSettings; compiler: Compiler; globals: string[] },
  jobs: Job[],
  onOutcome: (job: Job, outcome: Outcome) => void,
): Promise<void> {
  const accept = (outcome: Outcome) => onOutcome(jobs[outcome.index] as Job, outcome);
  const queue = createQueue(jobs);
  const { siteDir, pluginsKey } = settings;
  const task = {
    type: 'compile',
    settings: hasPlugins(settings) ? { siteDir, globals, pluginsKey } : settings,
    queue,
  } as const;
  const helping = Array.from({ length: pool.helpersFor(jobs.length) }, (_, helper) =>
    pool.run(helper, task, (outcomes) => outcomes.forEach(accept)),
  );
  async function work(): Promise<void> {
    for await (const outcomes of takeJobs(compiler, queue)) {
      outcomes.forEach(accept);
      // What the helpers sent is taken in meanwhile.
      await setImmediate();
    }
  }
  try {
    await Promise.all([work(), ...helping]);
  } finally {
    Atomics.store(queue.counter, 0, jobs.length);
  }
}
