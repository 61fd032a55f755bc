#!/usr/bin/env node
import { compile, isCompiled } from './compile.js';
import { loadCore } from './load-core.js';

try {
  if (!isCompiled()) await compile();
} catch (error) {
  if (!['EROFS', 'EACCES', 'EPERM'].includes(error.code)) throw error;
  console.error(`error: docsgen must compile itself once, and cannot write in its own folder: ${error.message}`);
  console.error('  Run it once as a user who can, or install the tarball that "npm pack" makes, which is compiled.');
  process.exit(1);
}
loadCore('cli');
