// What rendering finds out besides markup. Views append notes to their context, and `gather` sorts them by kind.
import type { ComponentHost } from '../../templates/tree/host.ts';
import { type Diagnostic, type Place, tidy } from '../diagnostics/diagnostic.ts';
import type { TreeSlot } from '../markdown/body.ts';
import type { Anchor } from '../site/links/context.ts';

/** A diagnostic whose hint may take a pass over all pages, and so is looked for only if it will be shown. */
export type Problem = Diagnostic & { findHint?(): string | undefined };

/** A file of the output that a page needs. */
export type Asset = { path: string } & (
  | { /** A file of the site, to copy. */ file: string }
  | { content: string | Uint8Array }
  | { /** Runs once all pages are rendered. */ make(): Promise<string | Uint8Array> }
);

export type AnchorLink = Anchor & { place: Place };

/** What a page's markup depends on, beyond its body, the site's outline and the templates. `stamp` is what was found. */
export type Dependency =
  { on: 'file' | 'lookup'; path: string; stamp: string } | { on: 'code' } | { on: 'package'; name: string };

/** What a tree gave, which is known only once it is rendered. */
export interface TreeOutput {
  html: string;
  section: TreeSlot['section'];
  requests: ComponentHost['requests'];
}

export type Note =
  { problem: Problem } | { asset: Asset } | { link: AnchorLink } | { dependency: Dependency } | { tree: TreeOutput };

export interface Findings {
  problems: Problem[];
  assets: Asset[];
  /** The links that name an id of another page or of a component, which only `checkAnchors` can verify. */
  links: AnchorLink[];
  dependencies: Dependency[];
  trees: TreeOutput[];
}

export function gather(notes: Note[]): Findings {
  const found: Findings = { problems: [], assets: [], links: [], dependencies: [], trees: [] };
  for (const note of new Set(notes)) {
    if ('problem' in note) found.problems.push(note.problem);
    else if ('asset' in note) found.assets.push(note.asset);
    else if ('link' in note) found.links.push(note.link);
    else if ('tree' in note) found.trees.push(note.tree);
    else found.dependencies.push(note.dependency);
  }
  return found;
}

/** A site with countless broken links stops getting hints after this many. */
const MAX_HINTS = 300;

export const toDiagnostics = (problems: Iterable<Problem>): Diagnostic[] =>
  tidy([...problems]).map(({ findHint, ...problem }, index) =>
    findHint && index < MAX_HINTS ? { ...problem, hint: findHint() } : problem,
  );
