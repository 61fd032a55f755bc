import { readFileSync, statSync } from 'node:fs';
import { extname, join, relative, resolve } from 'node:path';
import type { Config } from '../config/config.ts';
import type { Source } from '../content/content.ts';
import { MAX_PAGE_BYTES } from '../content/limits.ts';
import { isInside, openProject } from '../content/project.ts';
import { readImport } from '../content/read-import.ts';
import { codeOf, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Body, MarkdownOptions } from '../markdown/body.ts';
import { collectionKey, type Plugins, pluginsByCollection } from '../markdown/collection-plugins.ts';
import { markdownOptions } from '../markdown/options.ts';
import { readPlainFile } from '../output/read-file.ts';
import { attempt } from '../system/attempt.ts';
import { digest } from '../system/hash.ts';
import { CODE_VERSION, optionalVersion } from '../system/installation.ts';
import { decode, encodingFault } from '../system/text.ts';
import type { Compiled } from './cache/bodies.ts';

export type Job = Pick<Source, 'file' | 'folders' | 'collection' | 'version'>;

/** What compiling needs of the configuration. Without plugins it is plain data, which a worker can be sent. */
export interface CompileSettings extends Pick<Config, 'siteDir' | 'roots'> {
  options: MarkdownOptions;
  /** What replaces the plugins of `options` in the collections that have their own. */
  plugins: Record<string, Plugins>;
  /** Stands for the plugins and all that they read, if that is known. */
  pluginsKey?: string;
}

export function compileSettings(config: Config, globals: string[] = []): CompileSettings {
  const { siteDir, roots } = config;
  return {
    siteDir,
    roots,
    options: markdownOptions(config, globals),
    plugins: pluginsByCollection(config),
  };
}

export const hasPlugins = ({ options, plugins }: CompileSettings): boolean =>
  options.remarkPlugins.length + options.rehypePlugins.length + Object.keys(plugins).length > 0;

export interface Compiler {
  hasPlugins: boolean;
  /** A page's bytes, and its key if it can be cached; or why it cannot be read. */
  read(job: Job): { bytes: Buffer; key?: string } | Diagnostic;
  /** The key alone, which takes less time. */
  keyOf(job: Job): string | undefined;
  compile(job: Job, bytes: Buffer): Promise<Compiled<Body>>;
  isCurrent(job: Job, compiled: Compiled): boolean;
}

export function createCompiler(settings: CompileSettings): Compiler {
  const { siteDir, roots, options, plugins, pluginsKey } = settings;
  const project = openProject(roots, options.trusted);
  const salt = digest(JSON.stringify([CODE_VERSION, options, options.math && optionalVersion(siteDir, 'katex')]));

  function importFor({ file, folders: [translations, originals] }: Job, specifier: string, importer?: string) {
    const original = (path: string) =>
      isInside(translations, path) ? join(originals, relative(translations, path)) : path;
    return readImport({ file, siteDir, specifier, importer, original }, project);
  }

  /** A plugin is told where its page is, so the same text elsewhere may give another result. */
  function keyOf(job: Job, bytes: Buffer): string | undefined {
    const { remarkPlugins, rehypePlugins } = plugins[collectionKey(job)] ?? options;
    if (remarkPlugins.length + rehypePlugins.length === 0) return digest(salt + extname(job.file) + digest(bytes));
    return pluginsKey && digest(salt + pluginsKey + collectionKey(job) + relative(siteDir, job.file) + digest(bytes));
  }

  function read(job: Job): ReturnType<Compiler['read']> {
    const { file } = job;
    const refuse = (message: string, hint: string): Diagnostic => ({ severity: 'error', file, line: 1, message, hint });
    try {
      if (statSync(file).size > MAX_PAGE_BYTES)
        return refuse(`this page exceeds the limit of ${MAX_PAGE_BYTES / 2 ** 20} MB`, 'Split it into several pages.');
      const bytes = readFileSync(file);
      return { bytes, key: keyOf(job, bytes) };
    } catch (error) {
      return refuse(`this file cannot be read (${codeOf(error)})`, 'Check that it is there, and its permissions.');
    }
  }

  return {
    hasPlugins: hasPlugins(settings),
    read,
    keyOf(job) {
      const bytes = attempt(() => readPlainFile(job.file));
      if (bytes) return keyOf(job, bytes);
      const linked = read(job);
      return 'bytes' in linked ? linked.key : undefined;
    },
    async compile(job, bytes) {
      const { compile } = await import('../markdown/compile.ts');
      const imports: Compiled['imports'] = [];
      const text = decode(bytes);
      const body = await compile({
        text,
        file: job.file,
        siteDir,
        options: { ...options, ...plugins[collectionKey(job)] },
        readImport(specifier, importer) {
          const imported = importFor(job, specifier, importer);
          imports.push({ specifier, importer, hash: digest(JSON.stringify(imported)) });
          return imported;
        },
      });
      const fault = encodingFault(bytes, text);
      if (fault) body.problems = [{ severity: 'error', column: 1, ...fault }];
      return { body, imports };
    },
    isCurrent: (job, { imports }) =>
      imports.every(
        ({ specifier, importer, hash }) => digest(JSON.stringify(importFor(job, specifier, importer))) === hash,
      ),
  };
}

/** The problems of a body, each in the file that holds it. */
export const placeProblems = (file: string, problems: Body['problems']): Diagnostic[] =>
  problems.map(({ partial, ...problem }) => ({
    ...problem,
    file: partial === undefined ? file : resolve(file, '..', partial),
  }));
