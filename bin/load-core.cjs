// Runs dist/core.cjs from the bytecode that was saved when it was compiled, which spares every thread a tenth of a
// second. The engine refuses bytecode of another version, and then compiles the source as usual.
//
// What runs at every start is CommonJS. Importing `node:fs` as an ES module loads all that it offers, streams included.
const { readFileSync, renameSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const file = join(__dirname, '../dist', process.env.DOCSGEN_DEBUG ? 'debug.cjs' : 'core.cjs');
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
exports.loadCore = (entry) => {
  if (!script) {
    script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: readBytecode() });
    script.runInThisContext()(entries, createRequire(file), file);
  }
  return entries[entry]();
};

/** Saves the bytecode of the functions that have run so far. */
exports.saveBytecode = () => {
  writeFileSync(`${bytecodeFile}.new`, script.createCachedData());
  renameSync(`${bytecodeFile}.new`, bytecodeFile);
};
