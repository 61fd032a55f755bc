import { createSharedWriter } from '../../output/shared-writer.ts';
import type { Writer } from '../../output/stage.ts';
import type { Pool } from './pool.ts';

/** Has the first helper write the files, if a site of this many pages has one. */
export const shareWriting = (pool: Pool, pages: number): Writer | undefined =>
  pool.helpersFor(pages) > 0 ? createSharedWriter((batch) => pool.run(0, { type: 'write', batch })) : undefined;
