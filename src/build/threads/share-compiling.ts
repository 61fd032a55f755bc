// The main thread's side of compiling on several threads. Every thread has the same list of jobs, and takes its next one
// from a shared counter.
import { setImmediate } from 'node:timers/promises';
import { type Compiler, type CompileSettings, hasPlugins, type Job } from '../compile-file.ts';
import type { Pool } from './pool.ts';
import { type Outcome, takeJobs } from './tasks.ts';

export async function shareCompiling(
  pool: Pool,
  { settings, compiler, globals }: { settings: CompileSettings; compiler: Compiler; globals: string[] },
  jobs: Job[],
  onOutcome: (job: Job, outcome: Outcome) => void,
): Promise<void> {
  const accept = (outcome: Outcome) => onOutcome(jobs[outcome.index] as Job, outcome);
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const { siteDir, pluginsKey } = settings;
  const task = {
    type: 'compile',
    settings: hasPlugins(settings) ? { siteDir, globals, pluginsKey } : settings,
    jobs,
    counter,
  } as const;
  const helping = Array.from({ length: pool.helpersFor(jobs.length) }, (_, helper) =>
    pool.run(helper, task, (outcomes) => outcomes.forEach(accept)),
  );
  async function work(): Promise<void> {
    for await (const outcomes of takeJobs(compiler, jobs, counter)) {
      outcomes.forEach(accept);
      // What the helpers sent is taken in meanwhile.
      await setImmediate();
    }
  }
  try {
    await Promise.all([work(), ...helping]);
  } finally {
    Atomics.store(counter, 0, jobs.length);
  }
}
