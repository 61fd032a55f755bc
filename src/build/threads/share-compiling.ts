// The main thread's side of compiling on several threads. Every thread has the same list of jobs, and takes its next one
// from a shared counter.
import { setImmediate } from 'node:timers/promises';
import { type Compiler, type CompileSettings, hasPlugins, type Job } from '../compile-file.ts';
import type { Pool } from './pool.ts';
import { type Outcome, takeJobs } from './tasks.ts';

const FEW_PAGES = 20;

interface Means {
  settings: CompileSettings;
  compiler: Compiler;
  globals: string[];
  isHelperReady?: boolean;
}

export async function shareCompiling(
  pool: Pool,
  { settings, compiler, globals, isHelperReady }: Means,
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
  // A few pages take less time than loading the compiler here would. With plugins, the helper has those to load.
  const isLeftToHelper = isHelperReady && !compiler.hasPlugins && jobs.length > 0 && jobs.length <= FEW_PAGES;
  const helping = Array.from({ length: isLeftToHelper ? 1 : pool.helpersFor(jobs.length) }, (_, helper) =>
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
    await Promise.all([isLeftToHelper || work(), ...helping]);
  } finally {
    Atomics.store(counter, 0, jobs.length);
  }
}
