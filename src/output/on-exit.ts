import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What must be cleared if the process ends now. Several builds of one program share the listeners. */
const pending = new Set<() => void>();

function clearAll(): void {
  for (const clear of pending) clear();
}

/** A program that listens for the signal itself decides whether it ends. Any other ends as if nobody had listened. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  clearAll();
  listen('off');
  // Windows cannot send SIGHUP, and the first process of a container ignores a signal that it does not handle.
  if (process.platform !== 'win32') process.kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

/** Ours goes first, while the listeners that were added with `once` still count. */
function listen(method: 'prependListener' | 'off'): void {
  process[method]('exit', clearAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Runs `clear` if the process exits or is interrupted before the returned function is called. */
export function onExit(clear: () => void): () => void {
  if (pending.size === 0) listen('prependListener');
  pending.add(clear);
  return () => {
    if (pending.delete(clear) && pending.size === 0) listen('off');
  };
}

/** Lets a signal that came during a stretch of work take effect. Node reads signals between two rounds of immediates. */
export async function heedSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
