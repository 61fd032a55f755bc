import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, posix, relative } from 'node:path';
import fastGlob from 'fast-glob';
import { codeOf, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { inFolder, isInProject, isInside } from './project.ts';
import { unreadable } from './unreadable.ts';

/** Marks a folder as docsgen's output, which is never read as content. */
export const MANIFEST_NAME = '.docsgen-manifest.json';

export interface ListedFile {
  file: string;
  /** From the listed folder, with forward slashes and composed accents. */
  path: string;
}

export interface Listing {
  roots: string[];
  diagnostics: Diagnostic[];
  /** Gains the real folders and files behind links, which a watcher must follow too. */
  linked: string[];
}

/** Where a symbolic link leads, unless it is dangling, loops or leaves the project. */
function follow(link: string, visited: string[], { roots, diagnostics }: Listing): string | undefined {
  const refuse = (problem: string, hint: string) => {
    diagnostics.push({
      severity: 'warning',
      file: link,
      message: `this symbolic link ${problem}, and is left out`,
      hint,
    });
    return undefined;
  };
  let target: string;
  try {
    target = realpathSync(link);
  } catch (error) {
    return refuse(
      codeOf(error) === 'ELOOP' ? 'loops' : 'is dangling',
      'Point it at a file of the project, or remove it.',
    );
  }
  if (!isInProject(roots, target)) return refuse('leads outside the project', 'Move its target into the project.');
  const loops = [...visited, realpathSync(dirname(link))].some((folder) => isInside(target, folder));
  if (loops) return refuse('loops', 'Point it at a folder that does not hold it.');
  const isHidden = !roots.some((root) => isInside(root, target) && !/[\\/]\./.test(target.slice(root.length)));
  return isHidden ? refuse('leads to a hidden file', 'Copy what may be published instead.') : target;
}

function walk(folder: string, prefix: string, visited: string[], listing: Listing, keptDot: RegExp): ListedFile[] {
  const readFolder = (path: string, options?: { withFileTypes: true }) => {
    try {
      return options ? readdirSync(path, options) : readdirSync(path);
    } catch (error) {
      const isHidden = /(?:^|[\\/])\./.test(relative(folder, path));
      if (!isHidden && codeOf(error) !== 'ENOENT') listing.diagnostics.push(unreadable(path, error, 'folder'));
      return [];
    }
  };
  const entries = fastGlob.sync('**', {
    fs: { readdirSync: readFolder as fastGlob.FileSystemAdapter['readdirSync'] },
    cwd: folder,
    dot: true,
    onlyFiles: false,
    objectMode: true,
    followSymbolicLinks: false,
    // A pattern for a whole dot folder would match dotfiles too, the manifest among them.
    ignore: ['**/node_modules/**', '**/.!(well-known)/*/**'],
  });
  const outputs = entries.filter(({ name }) => name === MANIFEST_NAME).map(({ path }) => `${posix.dirname(path)}/`);
  return entries.flatMap(({ name, path, dirent }): ListedFile[] => {
    if (dirent.isDirectory() || outputs.some((output) => path.startsWith(output))) return [];
    if (name === 'node_modules' || path.split('/').some((part) => part.startsWith('.') && !keptDot.test(part)))
      return [];
    const listed = { file: inFolder(folder, path), path: prefix + path.normalize('NFC') };
    if (!dirent.isSymbolicLink()) return dirent.isFile() ? [listed] : [];
    const target = follow(listed.file, visited, listing);
    if (!target) return [];
    listing.linked.push(target);
    const stats = statSync(target);
    if (!stats.isDirectory()) return stats.isFile() ? [listed] : [];
    return walk(listed.file, `${listed.path}/`, [...visited, realpathSync(dirname(listed.file))], listing, keptDot);
  });
}

/** The files under a folder, sorted, through safe links and without dotfiles but for those that `keptDot` names. */
export function listFiles(folder: string, listing: Listing, keptDot = /^$/): ListedFile[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  if (realpathSync(folder) !== folder && !isInProject(listing.roots, realpathSync(folder))) {
    follow(folder, [], listing);
    return [];
  }
  if (realpathSync(folder) !== folder) listing.linked.push(realpathSync(folder));
  return walk(folder, '', [], listing, keptDot).sort((a, b) => (a.path < b.path ? -1 : 1));
}
