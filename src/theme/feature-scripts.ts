// The scripts of `src/client/features`, which only the pages that need them load.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../system/attempt.ts';
import { hashedName } from '../system/hash.ts';
import { PREBUILT_DIR } from './bundles.ts';

export function featureScript(name: string): { path: string; content: Uint8Array } {
  const content = readFileSync(join(PREBUILT_DIR, `${name}.js`));
  return { path: `assets/${hashedName(name, '.js', content)}`, content };
}

/** The content of a file of the output, if that is one of these scripts. */
export function featureAt(path: string): Uint8Array | undefined {
  const name = /^assets\/([\w-]+)\.\w+\.js$/.exec(path)?.[1];
  const script = name === undefined ? undefined : attempt(() => featureScript(name));
  return script?.path === path ? script.content : undefined;
}
