// One build at a time writes to an output folder. The lock is a folder that holds a single folder named after its
// owner, in which that build also stages its files: whoever clears a dead owner clears its leftovers too.
//
//   build/.docsgen-lock/4242-1a2b3c4d-5e6f7a8b@Xk3f9QzL      process id, instance, attempt @ process table
//
// An owner in our own process table is alive if its process is. One in another container or on another machine cannot
// be looked up, so every owner touches its folder each second, and a foreign one is dead once it has stopped doing so.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync, renameSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf } from '../diagnostics/diagnostic.ts';
import { attempt } from '../system/attempt.ts';
import { digest } from '../system/hash.ts';
import { makeFolder, removeIfEmpty } from './folders.ts';

export interface Lock {
  /** The holder's own folder, for staged files. Only a build that takes the lock over removes it. */
  workDir: string;
  /** Shows that the holder is alive, from work that leaves no turn to timers. */
  beat(): void;
  release(): void;
}

const LOCK_NAME = '.docsgen-lock';

const BEAT = 1000;
/** How long an owner that cannot be looked up may be silent. */
const MAX_SILENCE = 30_000;
/** After this long, a live process with the owner's id is taken to be another one. */
const MAX_AGE = 30 * 60_000;

/** Tells this process from an earlier one that had its id, as every build in a container does. */
const INSTANCE = `${process.pid}-${randomBytes(4).toString('hex')}`;

export const isWorkDir = (folder: string): boolean => basename(dirname(folder)) === LOCK_NAME;

/** Processes that share this name can see each other's ids. */
const processTable = () => digest(hostname() + attempt(() => readlinkSync('/proc/self/ns/pid'))).slice(0, 8);

const isZombie = (pid: number) => /\) Z /.test(attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '');

function isAlive(folder: string, owner: string, ownTable: string): boolean {
  const pid = Number.parseInt(owner, 10);
  const table = owner.split('@')[1] ?? ownTable;
  try {
    const silence = Date.now() - statSync(join(folder, owner)).mtimeMs;
    if (table !== ownTable) return silence < MAX_SILENCE;
    if (pid === process.pid) return owner.startsWith(INSTANCE);
    return pid > 0 && silence < MAX_AGE && process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Removes a work folder. It is renamed first, so that a thread or a paused build that still writes there fails at once
 * instead of filling it again. What cannot be removed, such as a file that is open on Windows, waits for the next build.
 */
function discard(workDir: string): void {
  const trash = join(dirname(workDir), `trash-${randomBytes(4).toString('hex')}`);
  attempt(() => renameSync(workDir, trash));
  for (const folder of [trash, workDir]) attempt(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

function hold(workDir: string): Lock {
  let last = Date.now();
  function beat(): void {
    if (Math.abs(Date.now() - last) < BEAT / 2) return;
    last = Date.now();
    attempt(() => utimesSync(workDir, last / 1000, last / 1000));
  }
  const timer = setInterval(beat, BEAT).unref();
  function release(): void {
    clearInterval(timer);
    discard(workDir);
    removeIfEmpty(dirname(workDir));
  }
  return { workDir, beat, release };
}

/** Waits for the lock. A build holds it when it has added its name and finds no other live one beside it. */
export async function acquireLock(outDir: string, onWait: () => void): Promise<Lock> {
  const folder = join(outDir, LOCK_NAME);
  const table = processTable();
  const name = `${INSTANCE}-${randomBytes(4).toString('hex')}@${table}`;
  const workDir = join(folder, name);
  for (let tries = 0; ; tries++) {
    try {
      makeFolder(workDir);
    } catch (error) {
      // Another build may have removed the empty lock between two of our steps.
      if (['ENOENT', 'EEXIST'].includes(codeOf(error) ?? '') && tries < 1000) continue;
      throw error;
    }
    const others = readdirSync(folder).filter((owner) => owner !== name);
    if (!others.some((owner) => isAlive(folder, owner, table))) {
      for (const owner of others) discard(join(folder, owner));
      return hold(workDir);
    }
    rmdirSync(workDir);
    onWait();
    await setTimeout(30 + Math.random() * 120);
    tries = 0;
  }
}
