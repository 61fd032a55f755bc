// The main thread's side of rendering on several threads. Every thread has the same groups of pages, and takes its
// next one from a shared counter. The main thread also passes them all on, so it renders only while none is ready.
import { setImmediate } from 'node:timers/promises';
import type { Page, Site } from '../../site/site.ts';
import { dataOf, type Theme } from '../../theme/theme.ts';
import type { RecordedPage } from '../page-record.ts';
import { renderGroup } from '../render-group.ts';
import { flatten } from './flatten.ts';
import type { Pool } from './pool.ts';
import { HANDED_OVER, LOOKAHEAD, TAKEN } from './render-pages.ts';
import type { RenderOutcome } from './tasks.ts';

/** On two cores, such a site is not copied to the helper: that saves a tenth of the memory, for a fifth more time. */
const MANY_PAGES = 5000;

export interface SharedRendering {
  /** Gives what `renderGroup` gave for each group, in their order. */
  next(): Promise<RecordedPage[] | undefined>;
  stop(): void;
}

/** Gives nothing where one thread does better, or where the site cannot be sent to another. */
export function shareRendering(pool: Pool, site: Site, theme: Theme, groups: Page[][]): SharedRendering | undefined {
  const helpers = pool.helpersFor(groups.flat().length);
  const work = helpers > (site.pages.size > MANY_PAGES ? 1 : 0) && flatten({ site, groups });
  if (!work) return undefined;
  const counters = new Int32Array(new SharedArrayBuffer(8));
  const ready = new Map<number, RecordedPage[] | undefined>();
  let wake = () => {};
  let crash: Promise<unknown> | undefined;
  function accept(outcomes: RenderOutcome[]): void {
    for (const { index, rendered } of outcomes) ready.set(index, rendered);
    wake();
  }
  const task = { type: 'render', work, theme: dataOf(theme), counters } as const;
  for (let helper = 0; helper < helpers; helper++) {
    const running = pool.run(helper, task, accept);
    running.catch(() => {
      crash = running;
      wake();
    });
  }

  let position = 0;
  async function next() {
    while (!ready.has(position)) {
      await crash;
      const index = Atomics.load(counters, TAKEN) < position + LOOKAHEAD ? Atomics.add(counters, TAKEN, 1) : Infinity;
      const group = groups[index];
      if (group) ready.set(index, renderGroup(site, theme, group));
      if (index !== position) await (group ? setImmediate() : new Promise<void>((resolve) => (wake = resolve)));
    }
    const result = ready.get(position);
    ready.delete(position++);
    Atomics.store(counters, HANDED_OVER, position);
    Atomics.notify(counters, HANDED_OVER);
    return result;
  }
  return { next, stop: () => void Atomics.store(counters, TAKEN, groups.length) };
}
