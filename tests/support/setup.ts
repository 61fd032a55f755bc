import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from '../../bin/compile.js';
import { isCompiled } from '../../bin/stamp.cjs';
import { findChromium } from './chromium.ts';

const PLAYWRIGHT = fileURLToPath(new URL('../../node_modules/playwright-core/cli.js', import.meta.url));

function run(command, ...args) {
  console.log(`No Chromium was found, and the tests need one. Running: ${command} ${args.join(' ')}`);
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Ubuntu has apt-get too, but its Chromium is a snap, which does not run in a container. */
const isDebian = () => existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function installChromium() {
  const isRoot = process.getuid?.() === 0;
  if (isRoot && isDebian()) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
  } else {
    const libraries = isRoot && process.platform === 'linux' ? ['--with-deps'] : [];
    run(process.execPath, PLAYWRIGHT, 'install', '--no-shell', ...libraries, 'chromium');
  }
  if (!findChromium())
    throw new Error(
      'Chromium could not be installed. Install Chromium, Chrome or Edge, or set CHROME_PATH to its program file.',
    );
}

export async function setup() {
  if (!findChromium()) installChromium();
  if (!isCompiled()) await compile();
}
