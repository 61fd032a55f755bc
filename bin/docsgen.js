#!/usr/bin/env node
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

try {
  if (!require('./stamp.cjs').isCompiled()) await (await import('./compile.js')).compile();
} catch (error) {
  if (!['EROFS', 'EACCES', 'EPERM'].includes(error.code)) throw error;
  console.error(`error: docsgen must compile itself once, and cannot write in its own folder: ${error.message}`);
  console.error('  Run it once as a user who can, or install the tarball that "npm pack" makes, which is compiled.');
  process.exit(1);
}
require('./load-core.cjs').loadCore('cli');
