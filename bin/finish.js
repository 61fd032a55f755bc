// The last step of compiling. It has a process of its own, since the one that compiles may hold an older bundle, or other flags.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadCore, saveBytecode } from './load-core.cjs';

await loadCore('prebuild').prebuild();

// Building the manual runs the functions that any build needs, and those are the ones worth saving. It is built again
// from its cache, alone and with a helper.
const scratch = mkdtempSync(join(tmpdir(), 'docsgen-'));
const site = fileURLToPath(new URL('../docs', import.meta.url));
try {
  for (const jobs of [1, 1, 2])
    await loadCore('index').build({ site, jobs, out: join(scratch, 'out'), cacheDir: join(scratch, 'cache') });
} finally {
  rmSync(scratch, { recursive: true });
}
saveBytecode();
