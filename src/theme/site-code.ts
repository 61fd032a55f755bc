// Runs a site's templates and components from one bundle, so that they share their modules and their class names.
import { builtinModules, createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Plugin } from 'esbuild';
import * as React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as ReactDom from 'react-dom';
import * as ReactDomServer from 'react-dom/server';
import * as context from '../../templates/context.ts';
import type { Config } from '../config/config.ts';
import { isInside } from '../content/project.ts';
import { type Diagnostic, messageOf } from '../diagnostics/diagnostic.ts';
import { BUNDLE_LABEL, bundleForNode, type Locate, locator, type NodeBundle } from '../system/bundler.ts';
import { type Graph, graphOptions } from './graph.ts';
import { buildIsolated, entryFor, faultOf } from './isolate.ts';
import { overridesOf, TEMPLATES_DIR } from './resolve-theme.ts';
import { WATCHED } from './watched-react.ts';

export type Loaded = { exports: Record<string, unknown> } | { failure: Diagnostic };

/** A bundle as plain data, which any thread can run. */
export interface Program extends Pick<NodeBundle, 'code' | 'sourceMap'> {
  /** The modules that it loads, in order. */
  names: string[];
}

export interface SiteCode {
  /** By module. */
  modules: Map<string, Loaded>;
  locate: Locate;
}

/** The modules that the bundle must share with the process which renders it. */
const SHARED: Record<string, unknown> = {
  react: React,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': ReactDom,
  'react-dom/server': ReactDomServer,
  ...Object.fromEntries(Object.entries(WATCHED).map(([name, module]) => [`watched/${name}`, module])),
};

/** A quick first test, so that esbuild does not ask about every import of every package. */
const MAY_BE_SHARED = new RegExp(`^(?:node:.*|${[...builtinModules, ...Object.keys(SHARED)].join('|')})$`);

/**
 * The bundle is the body of a function and has no imports, so it gets these and Node's own modules from `require`.
 * A site's templates get the React that is not watched: their handlers never bring a page to life.
 */
const sharedModules = (overridesDir: string): Plugin => ({
  name: 'shared',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: MAY_BE_SHARED }, ({ path, namespace, importer }) => {
      if (namespace === 'shared') return { path, external: true };
      const name = Object.hasOwn(WATCHED, path) && !isInside(overridesDir, importer) ? `watched/${path}` : path;
      return isBuiltin(name) || Object.hasOwn(SHARED, name) ? { path: name, namespace: 'shared' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => ({ contents: `module.exports = require("${path}");` }));
    onLoad({ filter: /context\.ts$/ }, ({ path }) =>
      path === join(TEMPLATES_DIR, 'context.ts')
        ? { contents: `export const { ${Object.keys(context)} } = __context;` }
        : undefined,
    );
  },
});

/** The advice for an exception of the site's code. */
export const hintFor = (error: unknown): string =>
  /\b(?:window|document|navigator|location|localStorage|self|HTMLElement) is not defined/.test(messageOf(error))
    ? 'The build has no browser: use it in an effect, in a handler or inside <BrowserOnly>.'
    : 'Correct the code at this line, or the props that the page gives it.';

export async function bundleSiteCode(config: Config, names: string[], graph: Graph): Promise<NodeBundle & Program> {
  const { siteDir } = config;
  // `import()` lets each module load, wait and throw on its own.
  const contents = `__loaders.push(${names.map((_, index) => `() => import("${entryFor(index)}")`)});`;
  const entries = names.map((name) => `export * as exports from ${JSON.stringify(name)};`);
  const options = graphOptions(config, graph, { isBrowser: false, needsRules: true });
  const bundle = await buildIsolated(siteDir, entries, (isolate) =>
    bundleForNode(siteDir, {
      ...options,
      stdin: { contents },
      mainFields: ['module', 'main'],
      supported: { 'dynamic-import': false, 'import-meta': false },
      plugins: [isolate, sharedModules(overridesOf(config)), ...options.plugins],
    }),
  );
  return { ...bundle, names };
}

export async function runProgram(siteDir: string, { code, sourceMap, names }: Program): Promise<SiteCode> {
  const locate = locator(siteDir, sourceMap);
  const file = join(siteDir, 'component.js');
  const own = createRequire(file);
  const scope = {
    __loaders: [] as (() => Promise<Loaded>)[],
    __context: context,
    require: Object.assign((name: string) => SHARED[name] ?? own(name), own),
    __filename: file,
    __dirname: siteDir,
    __fileUrl: pathToFileURL(file).href,
  };
  // Node keeps an imported module for ever, whereas this function is freed once `serve --watch` replaces it.
  compileFunction(`"use strict";\n${code}`, Object.keys(scope), { filename: BUNDLE_LABEL })(...Object.values(scope));
  const modules = new Map<string, Loaded>();
  for (const [index, load] of scope.__loaders.entries()) {
    const loaded = await load().catch((error): Loaded => {
      const message = `this file failed while it ran: ${messageOf(error).slice(0, 300)}`;
      return {
        failure: faultOf(error) ?? { severity: 'error', message, hint: hintFor(error), ...locate(error) },
      };
    });
    modules.set(names[index] ?? '', loaded);
  }
  return { modules, locate };
}
