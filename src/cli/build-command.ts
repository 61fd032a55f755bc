import { type Command, Option } from 'commander';
import type { BuildOptions } from '../build/build.ts';
import { HOSTS } from '../hosts/names.ts';
import { BASE_URL_OPTION, folderName, LOCALE_OPTION, SITE_ARGUMENT, wholeNumber } from './arguments.ts';
import { countProblems, elapsed, paint, plural, printDiagnostics, shortPath } from './print.ts';
import { createProgress } from './progress.ts';

interface Flags extends BuildOptions {
  quiet?: boolean;
  outDir?: string;
}

async function run(site: string | undefined, { quiet, outDir: named, ...options }: Flags): Promise<void> {
  const { createPool } = await import('../build/threads/pool.ts');
  const { startEarly } = await import('../build/threads/start-early.ts');
  const pool = startEarly(createPool(options.jobs), site);
  const progress = createProgress(quiet);
  const { ok, diagnostics, pages, outDir, written } = await import('../build/build.ts')
    .then(({ runBuild }) => runBuild({ ...options, site, out: named ?? options.out }, progress.report, pool))
    .finally(() => {
      progress.clear();
      pool.close();
    });
  await printDiagnostics(diagnostics);
  const problems = countProblems(diagnostics);
  if (!ok) {
    process.exitCode = 1;
    const isLoneError = diagnostics.length === 1 && diagnostics[0]?.severity === 'error';
    if (!isLoneError)
      console.error(paint('red', `The build failed with ${problems}${options.strict ? ' (--strict)' : ''}.`));
  } else if (!quiet) {
    const details = [`${plural(written, 'file')} written`, problems].filter(Boolean).join(', ');
    console.log(
      `${paint('green', 'Built', process.stdout)} ${plural(pages, 'page')} into ${shortPath(outDir)} in ${elapsed()} (${details})`,
    );
  }
}

export function addBuildCommand(program: Command): void {
  program
    .command('build')
    .description('build the site into a folder of static files')
    .argument(...SITE_ARGUMENT)
    .option('--out <dir>', 'the output folder', folderName, 'build')
    .addOption(new Option('--out-dir <dir>', "Docusaurus's name for --out").argParser(folderName).conflicts('out'))
    .option(...LOCALE_OPTION)
    .option(...BASE_URL_OPTION)
    .option('--strict', 'fail on warnings too')
    .option('--no-cache', 'neither read nor write the cache')
    .option('--cache-dir <dir>', 'the cache folder', folderName, '.docsgen')
    .option('--jobs <n>', 'threads to use (default: by the size of the site)', wholeNumber(1, 64))
    .addOption(new Option('--host-files <host>', "also write this host's headers and redirects").choices(HOSTS))
    .option('--quiet', 'print problems alone')
    .action(run);
}
