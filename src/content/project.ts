import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { didYouMean } from '../diagnostics/nearest.ts';
import { attempt } from '../system/attempt.ts';
import { remember } from '../system/remember.ts';
import { checkReadable } from './unreadable.ts';

export const toPosix = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/'));

/** `join`, several times quicker, for a resolved folder and a path that was listed in it. */
export const inFolder = (folder: string, path: string): string =>
  sep === '/' && !folder.endsWith('/') ? `${folder}/${path}` : join(folder, path);

export function isInside(folder: string, path: string): boolean {
  // `relative` is slow, and most paths are spelled from their folder.
  if (path.startsWith(folder + sep) && !path.includes('..')) return true;
  const step = relative(folder, path);
  return step !== '..' && !step.startsWith(`..${sep}`) && !isAbsolute(step);
}

export const isInProject = (roots: string[], path: string): boolean => roots.some((root) => isInside(root, path));

const SECRET_NAME =
  /^(?:id_(?:rsa|dsa|ecdsa|ed25519)|docsgen\.config\.\w+|(?:secrets?|credentials)\.(?:json|ya?ml))$|\.(?:env|p12|pfx|ppk|kdbx|tfstate)$/i;

export const isSecretName = (file: string): boolean => SECRET_NAME.test(basename(file));

/** A key stands at the start of a line, or in the JSON file of a service account. */
export const holdsPrivateKey = (bytes: Buffer): boolean =>
  /(?:^|"private_key":\s*")-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----/m.test(bytes.toString('latin1', 0, 16_384));

export type Located = { file: string } | { missing: true; hint?: string } | { refused: string; hint?: string };

export const verdictOf = (found: Located): string =>
  'file' in found ? 'file' : 'missing' in found ? 'missing' : 'refused';

/** Finds the files that content names, with the same verdict on every system: case counts, accent encoding does not. */
export interface ProjectFiles {
  locate(path: string): Located;
}

/** `isTrusted` opens folders such as `.github`. Dotfiles, and the folders that hold credentials, stay closed. */
export function openProject(roots: string[], isTrusted = false): ProjectFiles {
  const hidden = isTrusted
    ? /(?:^|[\\/])\.(?:[^\\/]*$|(?:git|ssh|aws|gnupg|docker|kube)[\\/])/
    : /(?:^|[\\/])\.(?!well-known\b)/;
  const listings = new Map<string, Map<string, string>>();
  const verdicts = new Map<string, Located>();

  function namesIn(folder: string): Map<string, string> {
    let names = listings.get(folder);
    if (!names) {
      names = new Map();
      try {
        for (const name of readdirSync(folder)) names.set(name.normalize('NFC'), name);
      } catch {}
      listings.set(folder, names);
    }
    return names;
  }

  const rootsByName = new Map(roots.toReversed().map((root) => [root.normalize('NFC'), root]));
  const spellFolder = remember(spell);
  const realFolder = remember((folder) => realpathSync(folder));

  function spell(path: string): Located {
    const root = rootsByName.get(path.normalize('NFC'));
    if (root !== undefined) return { file: root };
    if (dirname(path) === path) return { refused: 'is outside the project' };
    const parent = spellFolder(dirname(path));
    if (!('file' in parent)) return parent;
    const names = namesIn(parent.file);
    const typed = basename(path).normalize('NFC');
    const name = names.get(typed);
    if (name !== undefined) return { file: join(parent.file, name) };
    return {
      missing: true,
      get hint() {
        return didYouMean(typed, names.keys());
      },
    };
  }

  const isHidden = (file: string) =>
    isSecretName(file) || !roots.some((root) => isInside(root, file) && !hidden.test(relative(root, file)));

  function judge(path: string): Located {
    const found = spell(path);
    if (!('file' in found)) return found;
    const { file } = found;
    // Resolving links looks at every folder on the way, which the files of one folder need not repeat.
    const real = attempt(() =>
      lstatSync(file).isSymbolicLink() ? realpathSync(file) : join(realFolder(dirname(file)), basename(file)),
    );
    if (real === undefined) return { missing: true };
    if (!isInProject(roots, real)) return { refused: 'is outside the project' };
    if (!statSync(real).isFile()) return { missing: true };
    if (isHidden(file) || (real !== file && isHidden(real))) return { refused: 'is a hidden or secret file' };
    const fault = checkReadable(real);
    return fault ? { refused: 'cannot be read', hint: fault.hint } : found;
  }

  return {
    locate(path) {
      const verdict = verdicts.get(path) ?? judge(path);
      verdicts.set(path, verdict);
      return verdict;
    },
  };
}
