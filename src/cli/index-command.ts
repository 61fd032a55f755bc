import { type Command, InvalidArgumentError } from 'commander';
import { BASE_URL_OPTION, SITE_ARGUMENT } from './arguments.ts';
import { elapsed, paint, plural, printDiagnostics, shortPath } from './print.ts';
import { createProgress } from './progress.ts';

function fileName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give the name of a file.');
  return text;
}

async function run(
  site: string | undefined,
  options: { dryRun?: boolean; out?: string; baseUrl?: string },
): Promise<void> {
  const { runIndex } = await import('../commands/index/run-index.ts');
  const progress = createProgress();
  const onStep = (step: string) => {
    progress.clear();
    console.error(paint('dim', `Algolia: ${step}`));
  };
  const { diagnostics, pages, records, largestBytes, indexName } = await runIndex({
    ...options,
    site,
    env: process.env,
    onProgress: progress.report,
    onStep,
  }).finally(progress.clear);

  await printDiagnostics(diagnostics);
  const done = paint('green', indexName ? 'Indexed' : 'Prepared', process.stdout);
  const details = [
    `largest ${largestBytes} bytes`,
    options.out && `written to ${shortPath(options.out)}`,
    !indexName && 'nothing sent',
  ].filter(Boolean);
  const target = indexName ? ` into "${indexName}"` : '';
  console.log(
    `${done} ${plural(records, 'record')} of ${plural(pages, 'page')}${target} in ${elapsed()} (${details.join(', ')})`,
  );
}

export function addIndexCommand(program: Command): void {
  program
    .command('index')
    .description('replace the records of the Algolia index, with the key in ALGOLIA_WRITE_KEY')
    .argument(...SITE_ARGUMENT)
    .option('--dry-run', 'make the records and send nothing; needs no account')
    .option('--out <file>', 'also write the records to this JSON file', fileName)
    .option(...BASE_URL_OPTION)
    .action(run);
}
