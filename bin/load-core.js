// Runs dist/core.cjs from the bytecode that was saved when it was compiled, which spares every thread a tenth of a
// second. The engine refuses bytecode of another version, and then compiles the source as usual.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const file = fileURLToPath(new URL('../dist/core.cjs', import.meta.url));
const bytecodeFile = `${file}.${process.arch}.bytecode`;

function readBytecode() {
  try {
    return readFileSync(bytecodeFile);
  } catch {
    return undefined;
  }
}

const entries = {};
let script;

/** The exports of one of the bundle's entries. */
export function loadCore(entry) {
  if (!script) {
    script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: readBytecode() });
    script.runInThisContext()(entries, createRequire(file), file);
  }
  return entries[entry]();
}

/** Saves the bytecode of the functions that have run so far. */
export function saveBytecode() {
  writeFileSync(`${bytecodeFile}.new`, script.createCachedData());
  renameSync(`${bytecodeFile}.new`, bytecodeFile);
}
