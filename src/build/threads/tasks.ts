import type { SearchConfig } from '../../config/search-schema.ts';
import type { FileHistory, Repository } from '../../content/git-history.ts';
import type { Batch } from '../../output/shared-writer.ts';
import type { BuiltIndex } from '../../search/embedded/build-index.ts';
import type { KeyedPage } from '../../search/embedded/index-scope.ts';
import type { Page, Site } from '../../site/site.ts';
import type { ThemeData } from '../../theme/theme.ts';
import type { IndexCache } from '../cache/search.ts';
import type { CompileSettings } from '../compile-file.ts';
import type { RecordedPage } from '../page-record.ts';
import type { Flat } from './flatten.ts';
import type { Outcome, Queue } from './take-jobs.ts';

/** What came of rendering the group at `index`: nothing, if a page threw. */
export type RenderOutcome = { index: number; rendered?: RecordedPage[] };

export type Task =
  | {
      type: 'compile';
      settings: CompileSettings | (Pick<CompileSettings, 'siteDir' | 'pluginsKey'> & { globals: string[] });
      queue: Queue;
    }
  | { type: 'render'; work: Flat<{ site: Site; groups: Page[][] }>; theme: ThemeData; counters: Int32Array }
  | { type: 'index'; settings: SearchConfig; pages: KeyedPage[]; cache?: IndexCache }
  | { type: 'read index'; file: string }
  | { type: 'write'; batch: Batch }
  | { type: 'history'; repository: Repository; files: string[] };

/** The index and the history have a result. */
export type Done = Partial<BuiltIndex> & { updates?: Map<string, FileHistory | undefined> };

/** What a kind of task sends while it runs. */
export type OutcomeOf<T extends Task> = T extends { type: 'compile' }
  ? Outcome
  : T extends { type: 'render' }
    ? RenderOutcome
    : never;

/** A helper may have several tasks at once, so each has a number. */
export type Reply = { id: number } & ({ outcomes: OutcomeOf<Task>[] } | { done: Done });
