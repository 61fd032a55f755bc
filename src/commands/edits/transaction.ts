// Changes a site's sources, all or nothing. Each step records how to undo it. A file that is replaced is renamed aside
// and kept until the end, so that undoing needs no free space.

import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, fail } from '../../diagnostics/diagnostic.ts';
import { heedSignals, onExit } from '../../output/on-exit.ts';

/** Paths are absolute. The `file` of an edit is where it is once the moves before it are made. */
export type Step =
  { action: 'move' | 'copy'; from: string; file: string } | { action: 'create' | 'edit'; file: string; bytes: Buffer };

/** Unlike `existsSync`, it sees a dangling link, and a file that stands where a folder of the path should. */
export function isTaken(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch (error) {
    return codeOf(error) === 'ENOTDIR';
  }
}

export function refuseTaken(file: string): void {
  if (isTaken(file))
    fail('something is already here, and nothing is overwritten', { file, hint: 'Choose another name.' });
}

/** Takes the steps, then calls `verify`. If either throws, or the process is interrupted, all is put back. */
export async function transact(steps: Step[], verify?: () => Promise<void>): Promise<void> {
  const undo: (() => void)[] = [];
  const backups: string[] = [];

  function makeFolder(folder: string): void {
    if (isTaken(folder)) return;
    makeFolder(dirname(folder));
    mkdirSync(folder);
    undo.push(() => rmdirSync(folder));
  }
  function rename(from: string, to: string): void {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  }
  function replace(file: string, bytes: Buffer): void {
    accessSync(file, constants.W_OK);
    const { mode } = statSync(file);
    const backup = join(dirname(file), `.${process.pid}-${backups.length}-${basename(file).slice(-50)}`);
    rename(file, backup);
    backups.push(backup);
    writeFileSync(file, bytes);
    chmodSync(file, mode);
  }
  function add(step: Step): void {
    const { file } = step;
    refuseTaken(file);
    makeFolder(dirname(file));
    if (step.action !== 'move') undo.push(() => isTaken(file) && rmSync(file));
    if (step.action === 'move') rename(step.from, file);
    else if ('from' in step) copyFileSync(step.from, file, constants.COPYFILE_EXCL);
    else writeFileSync(file, step.bytes, { flag: 'wx' });
  }
  function rollBack(): void {
    for (const action of undo.splice(0).reverse()) action();
  }

  const forget = onExit(rollBack);
  let file: string | undefined;
  try {
    for (const step of steps) {
      ({ file } = step);
      if (step.action === 'edit') replace(realpathSync(file), step.bytes);
      else add(step);
    }
    file = undefined;
    await verify?.();
    await heedSignals();
  } catch (error) {
    rollBack();
    if (file === undefined || !codeOf(error)) throw error;
    fail(`cannot write here (${codeOf(error)}), so nothing was changed`, {
      file,
      hint: 'Check the permissions, the length of the name and the free space.',
    });
  } finally {
    forget();
  }
  for (const backup of backups) rmSync(backup);
}
