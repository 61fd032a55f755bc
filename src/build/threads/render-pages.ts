// A helper's side of rendering on several threads.
import { setImmediate } from 'node:timers/promises';
import { runTheme } from '../../theme/theme.ts';
import { renderGroup } from '../render-group.ts';
import { unflatten } from './flatten.ts';
import type { RenderOutcome, Task } from './tasks.ts';

/** The two shared counters: the groups that some thread has taken, and those that the main thread has passed on. */
export const [TAKEN, HANDED_OVER] = [0, 1];
/** How many groups may be rendered and waiting, which bounds the memory that they take. */
export const LOOKAHEAD = 12;
/** How long a helper that is ahead sleeps before it looks for another task, in milliseconds. */
const PAUSE = 10;

export async function renderPages(
  { work, theme: data, counters }: Extract<Task, { type: 'render' }>,
  send: (outcomes: RenderOutcome[]) => void,
): Promise<void> {
  const { site, groups } = unflatten(work);
  const theme = await runTheme(site.config, data);
  while (Atomics.load(counters, TAKEN) < groups.length) {
    const handedOver = Atomics.load(counters, HANDED_OVER);
    if (Atomics.load(counters, TAKEN) >= handedOver + LOOKAHEAD) Atomics.wait(counters, HANDED_OVER, handedOver, PAUSE);
    else {
      const index = Atomics.add(counters, TAKEN, 1);
      const group = groups[index];
      if (group) send([{ index, rendered: renderGroup(site, theme, group) }]);
    }
    // Another task may be waiting, such as the search index.
    await setImmediate();
  }
}
