// Tells whether dist/ was compiled from the sources as they are now. Every command asks, so this loads nothing else.
const { existsSync, readdirSync, readFileSync, statSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);
const stamp = join(root, 'dist/stamp');

/** From the package's folder. */
const listFiles = (dir) =>
  readdirSync(`${root}/${dir}`, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(`${dir}/${entry.name}`) : `${dir}/${entry.name}`,
  );
const sources = () => ['package.json', ...listFiles('bin'), ...listFiles('src'), ...listFiles('templates')].sort();
const signature = () =>
  sources()
    .map((file) => `${file} ${statSync(`${root}/${file}`).mtimeMs}`)
    .join('\n');

/** An installed package never changes; a checkout, which has tests, does. */
const isCompiled = () => (existsSync(join(root, 'tests')) ? readStamp() === signature() : existsSync(stamp));

/** Another command may remove the stamp at any time, as it starts to compile. */
function readStamp() {
  try {
    return readFileSync(stamp, 'utf8');
  } catch {
    return undefined;
  }
}

module.exports = { isCompiled, listFiles, signature, sources, stamp };
