import { type Command, InvalidArgumentError } from 'commander';
import { SITE_ARGUMENT } from './arguments.ts';
import { paint, plural, printable, printDiagnostics, shortPath } from './print.ts';
import { DRY_RUN_OPTION, printSteps } from './steps.ts';

/** The name is part of a folder's name on any system, and of an address. */
function versionName(text: string): string {
  if (text.toLowerCase() === 'current') throw new InvalidArgumentError('That is the name of the docs being written.');
  if (!/^(?![. ])[^<>:"/\\|?*#%[\]\p{Cc}]{1,32}(?<![. ])$/u.test(text))
    throw new InvalidArgumentError(
      'Give a name such as 2.0, of up to 32 characters that a folder and an address may hold.',
    );
  return text.normalize('NFC');
}

async function run(
  name: string,
  site: string | undefined,
  options: { docs?: string; dryRun?: boolean },
): Promise<void> {
  const { runVersion } = await import('../commands/version/version.ts');
  const { folders, steps, notes } = await runVersion({ ...options, name, site });
  for (const { from, to, files } of folders)
    console.log(printable(`copy     ${shortPath(from)} -> ${shortPath(to)} (${plural(files, 'file')})`));
  printSteps(steps);
  await printDiagnostics(notes);
  if (options.dryRun) return console.log('Nothing was changed (--dry-run).');
  console.log(`${paint('green', 'Froze', process.stdout)} version ${name}.`);
  console.log('Before you publish, "docsgen check --against build" lists the addresses that it no longer has.');
}

/** Docusaurus names a collection in the command itself, as in `docs:version:api`. */
export function withDocsOption(args: string[]): string[] {
  const id = /^docs:version:(.+)$/.exec(args[0] ?? '')?.[1];
  return id === undefined ? args : ['version', '--docs', id, ...args.slice(1)];
}

export function addVersionCommand(program: Command): void {
  program
    .command('version')
    .alias('docs:version')
    .description('freeze the docs as a version, with their sidebars and translations')
    .argument('<name>', 'the name of the version, such as 2.0', versionName)
    .argument(...SITE_ARGUMENT)
    .option('--docs <id>', 'the docs collection, if the site has several')
    .option(...DRY_RUN_OPTION)
    .action(run);
}
