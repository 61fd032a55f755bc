import { join } from 'node:path';
import { Argument, type Command, InvalidArgumentError } from 'commander';
import type { ExportFormat, ExportOptions } from '../commands/export/run-export.ts';
import { BASE_URL_OPTION, folderName, SITE_ARGUMENT } from './arguments.ts';
import { countProblems, elapsed, paint, plural, printDiagnostics, shortPath } from './print.ts';
import { createProgress } from './progress.ts';

function route(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a path such as /guides.');
  return text;
}

async function run(
  format: ExportFormat,
  site: string | undefined,
  { quiet, ...options }: ExportOptions & { quiet?: boolean },
): Promise<void> {
  const { runExport } = await import('../commands/export/run-export.ts');
  const progress = createProgress(quiet);
  const { ok, diagnostics, outDir, exported } = await runExport(format, { ...options, site }, progress.report).finally(
    progress.clear,
  );
  await printDiagnostics(diagnostics);
  if (!ok) {
    process.exitCode = 1;
    if (diagnostics.length > 1 || diagnostics[0]?.severity !== 'error')
      console.error(
        paint('red', `The export failed with ${countProblems(diagnostics)}${options.strict ? ' (--strict)' : ''}.`),
      );
  }
  for (const { path, pages } of quiet ? [] : exported)
    console.log(
      `${paint('green', 'Exported', process.stdout)} ${plural(pages, 'page')} in ${elapsed()}: open ${shortPath(join(outDir, path))}`,
    );
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write a copy that opens without a server, or a PDF')
    .addArgument(new Argument('<format>', 'what to write').choices(['offline', 'pdf']))
    .argument(...SITE_ARGUMENT)
    .requiredOption('--out <dir>', 'the output folder', folderName)
    .option('--route <path>', 'only this page or category; links that leave it point to the live site', route)
    .option('--strict', 'fail on warnings too')
    .option('--no-cache', 'neither read nor write the cache')
    .option('--cache-dir <dir>', 'the cache folder', folderName, '.docsgen')
    .option('--quiet', 'print problems alone')
    .option(...BASE_URL_OPTION)
    .action(run);
}
