// The only writer. Files are staged beside the output, and reach it only when the whole site is known to be sound.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MANIFEST_NAME } from '../content/list-files.ts';
import { fail } from '../diagnostics/diagnostic.ts';
import type { OutputFile } from '../render/files/output-file.ts';
import { parentOf } from './claims.ts';
import { makeFolder, removeIfEmpty } from './folders.ts';
import { acquireLock, type Lock } from './lock.ts';
import { formatManifest, OUTPUT_KINDS, type OutputKind, readManifest } from './manifest.ts';
import { staleInTheWay, viewFolder } from './obstacles.ts';
import { heedSignals, onExit } from './on-exit.ts';
import { createWriter, isCopyOf, MAX_BUFFERED, streamCopy, type Target, type Writer } from './stage.ts';
import { transact } from './transaction.ts';
import { asWriteError } from './write-errors.ts';

export interface Output {
  /** Whether the previous build left a file at a path. */
  holds(path: string): boolean;
  /** Adds a file. What the folder already holds is not written again. */
  add(path: string, content: string | Uint8Array): void;
  /** Does the same for a file of a site, and streams a large one. */
  addFile(file: OutputFile): void;
  /** Replaces the previous output, wholly or not at all. It refuses to overwrite a file that docsgen did not write. */
  commit(): Promise<{ written: number; removed: number }>;
  /** Releases the folder, which stays as it was unless `commit` has run. */
  close(): void;
}

const toBytes = (content: string | Uint8Array) => (typeof content === 'string' ? Buffer.from(content) : content);

function stageOutput(outDir: string, lock: Lock, outputKind: OutputKind, writer: Writer): Omit<Output, 'close'> {
  const { workDir, beat } = lock;
  const previous = readManifest(outDir);
  if (previous.kind && previous.kind !== outputKind) {
    fail(`this folder holds ${OUTPUT_KINDS[previous.kind]}, and cannot also hold ${OUTPUT_KINDS[outputKind]}`, {
      file: outDir,
      hint: 'Choose another folder with --out, or delete this one.',
    });
  }
  const owned = new Set(previous.files);
  // Each PDF stands alone, so a new one leaves the earlier ones in place.
  const files = new Set<string>(outputKind === 'pdf' ? owned : []);
  /** The paths of the large files that were staged, and of the files that the writer was given. */
  const [streamed, given]: [string[], string[]] = [[], []];
  const view = viewFolder(outDir);
  const mayBeOurs = (path: string) => (owned.has(path) || previous.damaged) && view.isRealFolder(parentOf(path));

  const partOf = (path: string) => (path.endsWith('.html') ? 'pages' : 'assets');
  const stagedFile = (path: string) => `${workDir}/${partOf(path)}/${path}`;
  function give(path: string): Target {
    given.push(path);
    return { file: stagedFile(path), current: mayBeOurs(path) ? `${outDir}/${path}` : undefined };
  }

  function add(path: string, content: string | Uint8Array): void {
    files.add(path);
    beat();
    writer.write(give(path), toBytes(content));
  }

  function addFile(file: OutputFile): void {
    const { path, source, isCopy, hash } = file;
    files.add(path);
    if (hash !== undefined) writer.keep(give(path), hash, () => toBytes(file.content()));
    else if (!isCopy || source === undefined) add(path, file.content());
    else if (statSync(source).size <= MAX_BUFFERED) writer.copy(give(path), source);
    else if (!mayBeOurs(path) || !isCopyOf(source, `${outDir}/${path}`, beat)) {
      streamCopy(source, stagedFile(path), beat);
      streamed.push(path);
    }
    beat();
  }

  async function commit() {
    const written = await writer.flush();
    await heedSignals();
    const staged = [...given.filter((path) => written.has(stagedFile(path))), ...streamed];
    // It throws if another build has taken the lock over, even when nothing was staged.
    statSync(workDir);
    const stale = previous.files.filter((path) => !files.has(path));
    const inTheWay = staleInTheWay(outDir, { staged, stale, owned, isManifestDamaged: previous.damaged });
    const parts = new Set(staged.map(partOf));
    transact(outDir, workDir, beat, ({ replace, moveInto, remove }) => {
      function writeManifest(paths: Iterable<string>): void {
        writeFileSync(join(workDir, MANIFEST_NAME), formatManifest(paths, outputKind));
        replace(join(workDir, MANIFEST_NAME), join(outDir, MANIFEST_NAME));
      }
      // The files to come are recorded first, so that the build after a killed one owns whatever was moved in.
      if (files.size + stale.length > owned.size || previous.damaged) writeManifest([...files, ...stale]);
      remove(inTheWay);
      for (const part of ['assets', 'pages'] as const) if (parts.has(part)) moveInto(join(workDir, part), outDir);
      remove(stale.filter((path) => !inTheWay.has(path)));
      if (stale.length > 0) writeManifest(files);
    });
    return { written: staged.length, removed: stale.length };
  }

  function explain(error: unknown): never {
    if (existsSync(workDir)) throw asWriteError(error, outDir);
    return fail(
      "this build's staged files were removed, by another build that took it for dead or by another program",
      {
        file: outDir,
        hint: 'Build again.',
      },
    );
  }
  const guarded =
    <A extends unknown[], R>(action: (...args: A) => R) =>
    (...args: A): R => {
      try {
        return action(...args);
      } catch (error) {
        return explain(error);
      }
    };
  return {
    holds: mayBeOurs,
    add: guarded(add),
    addFile: guarded(addFile),
    commit: () => commit().catch(explain),
  };
}

/** Waits until the output folder is free, and takes it. Ctrl+C releases it too. */
export async function openOutput(
  outDir: string,
  kind: OutputKind,
  onWait: () => void,
  writer = createWriter(),
): Promise<Output> {
  let created: string | undefined;
  let lock: Lock | undefined;
  const forget = onExit(close);
  function close(): void {
    lock?.release();
    for (let folder = outDir; created && folder.length >= created.length && removeIfEmpty(folder); )
      folder = dirname(folder);
    forget();
  }
  try {
    created = makeFolder(outDir);
    lock = await acquireLock(outDir, onWait);
    return { ...stageOutput(outDir, lock, kind, writer), close };
  } catch (error) {
    close();
    throw asWriteError(error, outDir);
  }
}
