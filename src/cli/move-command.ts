import { type Command, InvalidArgumentError } from 'commander';
import { SITE_ARGUMENT } from './arguments.ts';
import { paint, printable, printDiagnostics } from './print.ts';
import { createProgress } from './progress.ts';
import { DRY_RUN_OPTION, printSteps } from './steps.ts';

function path(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give the path of a file or a folder.');
  return text;
}

async function run(
  from: string,
  to: string,
  site: string | undefined,
  { dryRun }: { dryRun?: boolean },
): Promise<void> {
  const { runMove } = await import('../commands/move/move.ts');
  const progress = createProgress();
  const { steps, redirects, notes } = await runMove({ from, to, site, dryRun }, progress.report).finally(
    progress.clear,
  );
  printSteps(steps);
  for (const rule of redirects) console.log(printable(`redirect ${rule.from} -> ${rule.to}`));
  await printDiagnostics(notes);
  console.log(
    dryRun
      ? 'Nothing was changed (--dry-run).'
      : `${paint('green', 'Moved.', process.stdout)} No link is broken by it, and no address is lost.`,
  );
}

export function addMoveCommand(program: Command): void {
  program
    .command('move')
    .description('move a page or a folder with its translations, and keep its links and addresses working')
    .argument('<from>', 'a file or a folder', path)
    .argument('<to>', 'its new path, or a folder to put it in', path)
    .argument(...SITE_ARGUMENT)
    .option(...DRY_RUN_OPTION)
    .action(run);
}
