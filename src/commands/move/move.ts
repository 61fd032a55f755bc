import { readdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Cache } from '../../build/cache/cache.ts';
import { type CompileOptions, compileAll, jobsOf, type OnProgress } from '../../build/compile-all.ts';
import { buildInMemory } from '../../build/in-memory.ts';
import { createPool } from '../../build/threads/pool.ts';
import { findSiteDir, loadConfig } from '../../config/load-config.ts';
import { findContent } from '../../content/find-content.ts';
import { isInside, openProject } from '../../content/project.ts';
import { SiteError } from '../../diagnostics/diagnostic.ts';
import { transact } from '../edits/transaction.ts';
import { assemble } from './forecast.ts';
import { type MovePlan, planMove } from './plan.ts';
import { planRelocation, type Relocation } from './relocation.ts';
import { verifyMove } from './verify.ts';

export interface MoveOptions {
  from: string;
  to: string;
  site?: string;
  dryRun?: boolean;
}

/** Spares the second build the pages that did not change, and writes nothing. */
function memoryCache(): Cache {
  const lines = new Map<string, Uint8Array[]>();
  return { isEmpty: false, get: (key) => lines.get(key), set: (key, line) => void lines.set(key, line), close() {} };
}

function removeEmptiedFolders({ moves, folders }: Relocation): void {
  const isRemovable = (folder: string) =>
    !folders.includes(folder) && folders.some((root) => isInside(root, folder)) && readdirSync(folder).length === 0;
  for (const { from } of moves)
    for (let folder = dirname(from); isRemovable(folder); folder = dirname(folder)) rmdirSync(folder);
}

export async function runMove(options: MoveOptions, onProgress?: OnProgress): Promise<MovePlan> {
  const siteDir = findSiteDir(options.site);
  const compiling: CompileOptions = { cache: memoryCache(), pool: createPool(), onProgress };
  const building = { ...compiling, withSearchIndex: false };
  try {
    const config = await loadConfig(siteDir);
    const content = await findContent(config);
    const relocation = planRelocation(config, content, options);
    const { compiled } = await compileAll(config, jobsOf(content), compiling);
    const { site, diagnostics, theme } = await buildInMemory(config, content, building);
    const before = assemble({ config, content, compiled, project: openProject(config.roots) });
    const plan = await planMove(before, relocation, theme.inputs);
    if (options.dryRun) return plan;

    await transact(plan.steps, async () => {
      try {
        const edited = await loadConfig(siteDir);
        verifyMove({ site, diagnostics }, await buildInMemory(edited, await findContent(edited), building), relocation);
      } catch (error) {
        if (!(error instanceof SiteError)) throw error;
        const message = 'the move would cause the problems below, so nothing was changed';
        const hint =
          'Change what they point at so that it does not depend on the old path, then run this command again.';
        throw new SiteError([{ severity: 'error', message, hint }, ...error.diagnostics]);
      }
    });
    removeEmptiedFolders(relocation);
    return plan;
  } finally {
    await compiling.pool.close();
  }
}
