// What an output folder holds where new files must go.
import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_NAME } from '../content/list-files.ts';
import { type Diagnostic, fail, SiteError } from '../diagnostics/diagnostic.ts';
import { parentOf } from './claims.ts';

/** A view of a folder that nothing has changed yet. It looks at each path once, and never through a link. */
export interface FolderView {
  outDir: string;
  kindOf(path: string): Stats | undefined;
  isRealFolder(path: string): boolean;
}

export function viewFolder(outDir: string): FolderView {
  const kinds = new Map<string, Stats | undefined>();
  const look = (path: string) =>
    isRealFolder(parentOf(path)) ? lstatSync(`${outDir}/${path}`, { throwIfNoEntry: false }) : undefined;
  function kindOf(path: string): Stats | undefined {
    if (!kinds.has(path)) kinds.set(path, look(path));
    return kinds.get(path);
  }
  const isRealFolder = (path: string): boolean => path === '' || kindOf(path)?.isDirectory() === true;
  return { outDir, kindOf, isRealFolder };
}

/** What stands where a staged file must go: the file itself, a parent that is no folder, or the files of a folder. */
function obstacles(view: FolderView, owned: Set<string>, path: string): string[] {
  const { outDir, kindOf, isRealFolder } = view;
  if (!isRealFolder(parentOf(path))) {
    let parent = parentOf(path);
    while (!isRealFolder(parentOf(parent))) parent = parentOf(parent);
    return kindOf(parent) ? [parent] : [];
  }
  const kind = kindOf(path);
  if (!kind?.isDirectory()) return kind && !owned.has(path) ? [path] : [];
  const inside = readdirSync(join(outDir, path)).flatMap((name) =>
    owned.has(`${path}/${name}`) ? `${path}/${name}` : obstacles(view, owned, `${path}/${name}`),
  );
  return inside.length > 0 ? inside : [path];
}

const MAX_CONFLICTS = 20;

function refuse(outDir: string, foreign: string[], isManifestDamaged: boolean): never {
  if (isManifestDamaged) {
    fail(`this manifest is damaged, so docsgen cannot tell whether it wrote ${foreign[0]}, and will not overwrite it`, {
      file: join(outDir, MANIFEST_NAME),
      hint: 'Take any files of your own out of this folder, delete it, and build again.',
    });
  }
  const conflict = (path: string): Diagnostic => ({
    severity: 'error',
    file: join(outDir, path),
    message: 'docsgen did not write this, and will not overwrite it',
    hint: 'Move it to the static folder, delete it, or choose another folder with --out.',
  });
  throw new SiteError(foreign.slice(0, MAX_CONFLICTS).map(conflict));
}

/** The stale files that must go before the staged ones can move in. Anything else in their way stops the build. */
export function staleInTheWay(
  outDir: string,
  files: { staged: string[]; stale: string[]; owned: Set<string>; isManifestDamaged: boolean },
): Set<string> {
  const view = viewFolder(outDir);
  const { kindOf } = view;
  // Where case is ignored, a page renamed by case alone finds its own stale file in the way.
  const staleByCase = new Map(files.stale.map((path) => [path.toLowerCase(), path]));
  const [found, foreign] = [new Set<string>(), [] as string[]];
  for (const path of new Set(files.staged.flatMap((staged) => obstacles(view, files.owned, staged)))) {
    const twin = staleByCase.get(path.toLowerCase());
    // A build that was stopped may have removed a stale file, and left its folder.
    const emptied = kindOf(path)?.isDirectory() && files.stale.find((stale) => stale.startsWith(`${path}/`));
    if (twin !== undefined && kindOf(twin)?.isFile() && kindOf(twin)?.ino === kindOf(path)?.ino) found.add(twin);
    else if (emptied) found.add(emptied);
    else foreign.push(path);
  }
  return foreign.length > 0 ? refuse(outDir, foreign, files.isManifestDamaged) : found;
}
