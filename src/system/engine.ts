// Tunes the JavaScript engine, in a process that is docsgen's alone.
//
// Saved bytecode, Node's own as well as ours, is refused unless the flags are those that it was saved with. So they are
// changed only once the code has loaded, and are put back while a thread starts.
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** A flag as the engine has it by default, and as it suits a build. */
type Flag = [stock: string, tuned: string];

/**
 * A build lasts seconds, and Node 20's optimiser costs more than it saves unless it is held back. That engine also takes
 * the nodes of a long page for lasting objects, and puts them where they are slow to collect.
 */
const NODE_20: Flag[] = [
  ['--interrupt-budget=67584', '--interrupt-budget=300000'],
  ['--turbo-inlining', '--no-turbo-inlining'],
  ['--turbo-loop-peeling', '--no-turbo-loop-peeling'],
  ['--turbo-splitting', '--no-turbo-splitting'],
  ['--turbo-move-optimization', '--no-turbo-move-optimization'],
  ['--allocation-site-pretenuring', '--no-allocation-site-pretenuring'],
  ['--semi-space-growth-factor=2', '--semi-space-growth-factor=8'],
];

/** A build keeps two cores busy. Where there is no third, a collection that asks other threads for help only waits. */
const FEW_CORES: Flag[] = availableParallelism() > 2 ? [] : [['--parallel-scavenge', '--no-parallel-scavenge']];

/**
 * A heap may grow to four times what is alive in it, which saves up to a tenth of a build's time in collections. A site
 * of 10,000 pages cannot spare that room, so past this resident size the process collects early.
 */
const ROOMY_BYTES = 320 * 2 ** 20;
const GROWTH = { roomy: 300, tight: 40 };

let isOurProcess = false;
/** It is set once the flags are tuned. */
let growth: number | undefined;
const startingThreads = new Set<object>();

function setFlags(): void {
  if (growth === undefined) return;
  const heap: Flag = ['--heap-growing-percent=0', `--heap-growing-percent=${growth}`];
  const flags = process.versions.v8.startsWith('11.') ? [heap, ...NODE_20, ...FEW_CORES] : [heap];
  for (const [stock, tuned] of flags) setFlagsFromString(startingThreads.size > 0 ? stock : tuned);
}

let roomyBytes = ROOMY_BYTES;

/** Collects early from now on. A heap that is allowed to grow keeps that allowance long after the process is large. */
export function spareMemory(): void {
  roomyBytes = 0;
}

export function tuneEngine(): void {
  isOurProcess = true;
  const watch = setInterval(() => {
    const wanted = process.memoryUsage.rss() < roomyBytes ? GROWTH.roomy : GROWTH.tight;
    if (wanted === growth) return;
    growth = wanted;
    setFlags();
    if (growth === GROWTH.tight) clearInterval(watch);
  }, 200).unref();
}

/** Call it before a thread is started, and call what it gives once that thread has loaded its code or has stopped. */
export function keepStockFlags(): () => void {
  const thread = {};
  startingThreads.add(thread);
  setFlags();
  return () => {
    if (!startingThreads.delete(thread)) return;
    // By the time a thread has loaded its code, so has the main one.
    if (isOurProcess) growth ??= GROWTH.roomy;
    setFlags();
  };
}
