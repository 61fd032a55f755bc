// Compiles src/ and templates/ into dist/. Our code and its pure JavaScript dependencies make one CommonJS bundle whose
// modules start when first used, because loading them file by file would take longer than building a small site.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exclusively } from './exclusive.js';
import { isCompiled, listFiles, signature, sources, stamp } from './stamp.cjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const lock = join(dist, 'compiling');

/** The bundle's entries. The two that are loaded by their path also get a small module in dist/. */
const ENTRIES = {
  cli: 'src/cli/main.ts',
  worker: 'src/build/threads/worker.ts',
  prebuild: 'src/theme/prebuild.ts',
  index: 'src/index.ts',
};

/** Commands that are already running still load files from dist/, so none is ever missing or half written. */
function replaceFile(file, text) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}

async function writeBundle(name, version, { keepsNames = false } = {}) {
  const { build } = await import('esbuild');
  const { tuneBundle } = await import('./tune-bundle.js');
  const { outputFiles } = await build({
    absWorkingDir: root,
    stdin: {
      contents: Object.entries(ENTRIES)
        .map(([name, source]) => `exports.${name} = () => require('./${source}');`)
        .join(''),
      resolveDir: root,
    },
    outfile: join(dist, name),
    write: false,
    // esbuild ignores a tsconfig.json under node_modules, where a package that was installed without scripts compiles.
    tsconfigRaw: {},
    jsx: 'automatic',
    bundle: true,
    format: 'cjs',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20.19',
    minifyWhitespace: true,
    minifySyntax: true,
    minifyIdentifiers: !keepsNames,
    legalComments: keepsNames ? 'none' : 'external',
    external: ['esbuild', 'algoliasearch', 'chokidar', 'katex', '@babel/parser'],
    define: {
      'process.env.NODE_ENV': '"production"',
      COMPILED_VERSION: JSON.stringify(version),
      'import.meta.url': '__bundleUrl',
    },
    banner: {
      js: "(function(exports,require,__filename){'use strict';const module={exports},__toUrl=(file)=>require('node:url').pathToFileURL(file).href,__bundleUrl=__toUrl(__filename),__packageUrl=(name)=>__toUrl(require.resolve(name));",
    },
    footer: { js: '})' },
    supported: { 'dynamic-import': false },
    plugins: [
      {
        name: 'theme',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^@theme\// }, ({ path }) => ({
            path: join(root, 'templates', `${path.slice('@theme/'.length)}.tsx`),
          })),
      },
      {
        name: 'import',
        setup: ({ onResolve }) =>
          onResolve({ filter: /import-module/ }, () => ({ path: './import.cjs', external: true })),
      },
      {
        // satteri looks for its binary from its own folder. Where it is not installed, this throws as it loads.
        name: 'satteri-binary',
        setup: ({ onLoad }) =>
          onLoad({ filter: /satteri.index\.js$/ }, ({ path }) => ({
            contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', "__packageUrl('satteri')"),
          })),
      },
      {
        // js-yaml loads a JavaScript parser for its `!!js/function` tag, which no data of ours may use.
        name: 'no-esprima',
        setup: ({ onLoad }) =>
          onLoad({ filter: /js-yaml.type.js.function\.js$/ }, ({ path }) => ({
            contents: readFileSync(path, 'utf8').replace("_require('esprima')", 'undefined'),
          })),
      },
    ],
    logLevel: 'error',
  });
  // esbuild leaves regular expressions as they are written, and a source in ASCII needs no decoding.
  const toEscape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // The engine would run the old bytecode for a new source of the same length.
  for (const file of readdirSync(dist)) if (file.endsWith('.bytecode')) rmSync(join(dist, file));
  for (const { path, text } of outputFiles)
    replaceFile(path, path.endsWith('.cjs') ? tuneBundle(text).replace(/[\u0080-\uFFFF]/g, toEscape) : text);
}

async function compileAlone() {
  const compiledFrom = signature();
  const hash = createHash('sha256');
  for (const file of sources()) hash.update(file).update(readFileSync(join(root, file)));
  const version = hash.digest('hex').slice(0, 16);
  rmSync(stamp, { force: true });
  const started = statSync(lock).mtimeMs;
  // Short names load faster. A stack or a profile needs the real ones.
  await Promise.all([writeBundle('core.cjs', version), writeBundle('debug.cjs', version, { keepsNames: true })]);
  const index = readFileSync(join(root, ENTRIES.index), 'utf8');
  const names = [...index.matchAll(/^export (?:const|(?:async )?function) (\w+)/gm)].map((match) => match[1]);
  replaceFile(
    join(dist, 'index.js'),
    `import { loadCore } from '../bin/load-core.cjs';\nexport const { ${names.join(', ')} } = loadCore('index');\n`,
  );
  replaceFile(join(dist, 'worker.cjs'), "require('../bin/load-core.cjs').loadCore('worker');\n");
  replaceFile(join(dist, 'import.cjs'), 'exports.importModule = (specifier) => import(specifier);\n');
  execFileSync(process.execPath, [join(root, 'bin/finish.js')], {
    stdio: 'inherit',
    env: { ...process.env, DOCSGEN_DEBUG: '' },
  });
  const leftOver = listFiles('dist').filter((file) => !file.startsWith('dist/types/'));
  for (const file of leftOver.map((path) => join(root, path))) if (statSync(file).mtimeMs < started) rmSync(file);
  replaceFile(stamp, compiledFrom);
}

/** A command that finds another one compiling waits for it. Unless `always`, it then has nothing left to do. */
export async function compile({ always = false } = {}) {
  mkdirSync(dist, { recursive: true });
  await exclusively(lock, () => (always || !isCompiled()) && compileAlone());
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await compile({ always: true });
