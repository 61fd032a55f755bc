// Installs docsgen with each package manager, by the commands of the manual, and uses it.
import { exec, execFile } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, readTree, temporaryFolder, writeFiles } from '../support/site.ts';

const inherited = Object.entries(process.env).filter(([name]) => !/^(?:NODE_ENV$|npm_|INIT_CWD$)/.test(name));
const ENV = {
  ...Object.fromEntries(inherited),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  YARN_ENABLE_TELEMETRY: '0',
  YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
};

async function shell(command, cwd, env = {}) {
  try {
    return (await promisify(exec)(command, { cwd, env: { ...ENV, ...env } })).stdout.trim();
  } catch (error) {
    // Yarn and pnpm explain a failure on standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

const packed = temporaryFolder();
const tarball = (await shell(`npm pack --pack-destination "${packed}"`, ROOT)).split('\n').at(-1);
const BLOCKED = {
  npm_config_ignore_scripts: 'true',
  pnpm_config_ignore_scripts: 'true',
  YARN_ENABLE_SCRIPTS: 'false',
  // Yarn does not read npm's settings.
  YARN_NPM_REGISTRY_SERVER: await shell('npm config get registry', ROOT),
};

/** The two commands in a row of the manual's table. */
function commandsFor(manager) {
  const manual = readFileSync(join(ROOT, 'docs/commands.md'), 'utf8');
  return new RegExp(`^\\| ${manager} .*\\| \`(.*)\` \\| \`(.*)\` \\|$`, 'm').exec(manual).slice(1);
}

/** Installs a package manager, and gives the `PATH` that has it first. */
async function pathWith(name) {
  const folder = temporaryFolder();
  await shell(`npm install --prefix . ${name}`, folder);
  return join(folder, 'node_modules/.bin') + delimiter + ENV.PATH;
}

const wrapper = (name, id) =>
  `import Original from '@theme-original/${name}';\nexport default (props) => <div id='${id}'><Original {...props} /></div>;`;

/** Each part makes docsgen find a package or one of its own files in another way. */
const SITE = {
  // A build that misses the native parser gives the same site, only slower, so this one lists the binaries it loaded.
  'content/docsgen.config.ts': `import { defineConfig } from 'docsgen';
    if (process.argv.includes('--strict')) process.on('exit', () => console.log(process.report.getReport().sharedObjects));
    export default defineConfig({ hydrate: true, customCss: ['./own.css'] });`,
  'content/own.css': '.own-rule { color: red }',
  'content/code.mdx':
    'import Count from \'./Count\';\n\n<Count />\n\n<Tabs>\n<TabItem value="a">\n\n```rust\nfn main() {}\n```\n\n</TabItem>\n</Tabs>',
  'content/Count.tsx':
    "import { useState } from 'react';\nimport Link from '@docusaurus/Link';\nexport default () => { const [n, set] = useState(0); return <p><button onClick={() => set(n + 1)}>counted {n}</button><Link to='/'>Home</Link></p>; };",
  'content/first.md': 'A page to move.',
  'content/theme/Pagination.tsx': wrapper('Pagination', 'own-pagination'),
  'content/theme/search/Hit.tsx': wrapper('search/Hit', 'own-hit'),
};

async function installAndBuild(install, docsgen, env) {
  const project = temporaryFolder();
  writeFiles(project, { 'package.json': { private: true, type: 'module' } });
  copyFileSync(join(packed, tarball), join(project, tarball));
  await shell(install, project, env);
  await shell(`${docsgen} init`, project, env);
  writeFiles(project, SITE);
  await shell(`${docsgen} move content/first.md content/second.md`, project, env);
  expect(await shell(`${docsgen} build --strict --jobs 2`, project, env)).toMatch(
    /^Built \d+ pages.*satteri.*\.node/ms,
  );
  const built = readTree(join(project, 'build'));
  const holding = (text) =>
    Object.keys(built).filter((path) => path.startsWith('assets') && built[path].includes(text));
  expect(built['code/index.html']).toMatch(/counted .*token keyword">fn.*id="own-pagination"/s);
  expect(built['first/index.html']).toContain('/second');
  expect(holding('own-hit')).toEqual([expect.stringMatching(/search.*\.js$/)]);
  expect(holding('own-rule')).toEqual([expect.stringMatching(/\.css$/)]);
  expect(holding('counted ')).toContainEqual(expect.stringMatching(/component.*\.js$/));
  return project;
}

test.concurrent('installed from git with no install script, docsgen compiles itself on first use', async () => {
  const install = `npm install --save-dev --allow-git=root git+${pathToFileURL(ROOT).href}`;
  await installAndBuild(install, 'npx --no docsgen', BLOCKED);
});

test.concurrent.each([
  ['pnpm', 'pnpm@10', 'pnpm-lock.yaml'],
  ['Yarn', '@yarnpkg/cli-dist@4', '.pnp.cjs'],
])('the manual’s commands for %s work with %s and no install script', async (manager, name, trace) => {
  const project = await installAndBuild(...commandsFor(manager), { ...BLOCKED, PATH: await pathWith(name) });
  expect(existsSync(join(project, trace))).toBe(true);
});

test.concurrent('so do those for npm 12, and the package gives its types and its API', async () => {
  const project = await installAndBuild(...commandsFor('npm'), { ...BLOCKED, PATH: await pathWith('npm@12') });
  writeFiles(project, {
    'api.js': "import { build } from 'docsgen';\nconsole.log((await build({ out: 'api', cache: false })).ok);",
    'typed.ts': "import { defineConfig } from 'docsgen';\ndefineConfig({ title: 'a' });\ndefineConfig({ title: 1 });",
  });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'typed.ts'];
  const typed = await promisify(execFile)(process.execPath, [tsc, ...options], { cwd: project }).catch(
    (error) => error,
  );
  expect(typed.stdout.match(/typed\.ts\(\d+/g)).toEqual(['typed.ts(3']);

  // The native parser is optional: the same site comes out without it.
  rmSync(join(project, 'node_modules/@bruits'), { recursive: true });
  expect(await shell('node api.js', project)).toBe('true');
  expect(readTree(join(project, 'api'))).toEqual(readTree(join(project, 'build')));
});
