// Tunes the JavaScript engine, in a process that is docsgen's alone.
//
// Saved bytecode, Node's own as well as ours, is refused unless the flags are those that it was saved with. So they are
// changed only once the code has loaded, and are put back while a thread starts.
import { setFlagsFromString } from 'node:v8';

/** A flag with its stock value, and the one that suits a build. */
type Flag = [name: string, stock: number, tuned: number];

/** A build lasts seconds, and Node 20's optimiser costs more than it saves unless it is held back. */
const NODE_20: Flag[] = [
  ['interrupt-budget', 67_584, 500_000],
  ['max-inlined-bytecode-size-cumulative', 920, 200],
  ['semi-space-growth-factor', 2, 8],
];

/**
 * A heap may grow to four times what is alive in it, which saves up to a tenth of a build's time in collections. A site
 * of 10,000 pages cannot spare that room, so past this resident size the process collects early.
 */
const ROOMY_BYTES = 320 * 2 ** 20;
const GROWTH = { roomy: 300, tight: 40 };

let growth: number | undefined;
const startingThreads = new Set<object>();

function setFlags(): void {
  if (growth === undefined) return;
  const flags: Flag[] = [
    ['heap-growing-percent', 0, growth],
    ...(process.versions.v8.startsWith('11.') ? NODE_20 : []),
  ];
  for (const [name, stock, tuned] of flags) setFlagsFromString(`--${name}=${startingThreads.size > 0 ? stock : tuned}`);
}

export function tuneEngine(): void {
  const watch = setInterval(() => {
    const wanted = process.memoryUsage.rss() < ROOMY_BYTES ? GROWTH.roomy : GROWTH.tight;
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
  return () => void (startingThreads.delete(thread) && setFlags());
}
