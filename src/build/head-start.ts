import type { Config } from '../config/config.ts';
import type { Content } from '../content/content.ts';
import { type CompileOptions, jobsOf } from './compile-all.ts';
import type { Pool } from './threads/pool.ts';
import { datedFiles, shareHistory } from './threads/share-history.ts';

/** Gives the first helper something to do while this thread looks pages up in the cache. A small site has none. */
export function startHelper(
  pool: Pool,
  config: Config,
  content: Content,
): Pick<CompileOptions, 'history' | 'isHelperReady'> {
  if (pool.helpersFor(jobsOf(content).length) === 0) return {};
  const files = datedFiles(config, content);
  const history = files.length > 0 ? shareHistory(pool, config.gitDir, files) : undefined;
  // If the helper crashes, whoever waits for it next says so.
  (history ?? pool.run(0, { type: 'prepare' })).catch(() => {});
  return { history, isHelperReady: !history };
}
