// The last step of compiling. It has a process of its own, since the one that compiles may hold an older bundle, or other flags.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadCore, saveBytecode } from './load-core.cjs';

await loadCore('prebuild').prebuild();

// Building the manual runs the functions that any build needs, and those are the ones worth saving.
const scratch = mkdtempSync(join(tmpdir(), 'docsgen-'));
const site = fileURLToPath(new URL('../docs', import.meta.url));
try {
  await loadCore('index').build({ site, out: join(scratch, 'out'), cacheDir: join(scratch, 'cache') });
} finally {
  rmSync(scratch, { recursive: true });
}
saveBytecode();
