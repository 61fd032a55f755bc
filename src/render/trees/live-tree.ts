// What a page must hold for the browser to render a tree again. It is published, so it holds only what the tree's code
// read during the build or names in its text: of `customFields`, a key that no component mentions stays out.
import { basename } from 'node:path';
import type { Questions } from '../../../templates/tree/host.ts';
import type { LiveTree } from '../../formats/tree.ts';
import { type BrowserCode, closureOf, RUNTIME, wrapScript } from '../../theme/browser-code.ts';
import type { RenderContext } from '../context.ts';
import type { RenderedTree, TreeJob } from './render-tree.ts';

/** Questions that a component may first ask in the browser, when a click shows it. */
const FORESEEN = ['pageMetadata', 'docsVersion', 'docsPlugins'] as const satisfies (keyof Questions)[];

/** Code that makes a `<style>` element or writes a `style` attribute as text. React's `style` prop does neither. */
const WRITES_STYLES = /\("style"[,)]|<style[\s>]|<\w[^<>]{0,200}\sstyle=\\?["']/;

/** What some scripts may read of the site. Asking also makes them files of the output. */
function readBy(context: RenderContext, browser: BrowserCode, entries: string[]) {
  const scripts = closureOf(browser, entries, true);
  for (const script of scripts) context.notes.push({ asset: { path: script.path, make: () => wrapScript(script) } });
  const code = scripts.map(({ text }) => text).join('');
  // Hundreds of names are looked for, so the code is cut at its quotes once.
  const quoted = new Set(code.split('"'));
  const isQuoted = (name: string) => (/^[\w.-]+$/.test(name) ? quoted.has(name) : code.includes(JSON.stringify(name)));
  return {
    strings: Object.fromEntries(
      Object.entries(context.strings).filter((entry): entry is [string, string] => isQuoted(entry[0])),
    ),
    messages: [...context.localeSite.content.messages.code.keys()].filter(isQuoted),
    fields: [...code.matchAll(/customFields\??\.([\w$]+)/g)].map(([, name]) => name),
    files: [...scripts, ...browser.files.map(({ path }) => ({ path: `assets/${basename(path)}` }))]
      .map(({ path }) => path)
      .filter((path) => code.includes(basename(path))),
    questions: FORESEEN.filter(isQuoted),
    writesStyles: WRITES_STYLES.test(code),
  };
}

export function toLiveTree(
  context: RenderContext,
  job: TreeJob,
  tree: RenderedTree,
  browser: BrowserCode,
  modules: string[],
): { live: LiveTree; writesStyles: boolean } {
  const runtime = String(browser.entries.get(RUNTIME.key));
  const entries = [runtime, ...modules];
  const read = context.memo(`scripts ${entries}`, () => readBy(context, browser, entries));
  const { host } = tree;
  for (const question of read.questions) host.ask(question);
  const { t, customFields, ...site } = context.info;
  const fields = Object.entries(customFields).filter(([key]) => tree.fields.has(key) || read.fields.includes(key));
  const scripts = closureOf(browser, entries).map(({ path }) => path);
  const ids = [...host.messages, ...read.messages];
  const live = {
    id: job.id,
    root: tree.root,
    blocks: job.blocks,
    readsQuery: host.requests.readsQuery,
    runtime,
    modules,
    scripts,
    files: read.files.filter((path) => !scripts.includes(path)),
    site: { ...site, customFields: Object.fromEntries(fields) },
    strings: read.strings,
    pathname: host.pathname,
    messages: Object.fromEntries(ids.map((id) => [id, host.message(id)])),
    answers: host.answers,
  };
  return { live, writesStyles: read.writesStyles };
}
