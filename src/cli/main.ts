import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { codeOf, messageOf, SiteError, tidy } from '../diagnostics/diagnostic.ts';
import { tuneEngine } from '../system/engine.ts';
import { addBuildCommand } from './build-command.ts';
import { addCheckCommand } from './check-command.ts';
import { addExportCommand } from './export-command.ts';
import { addIndexCommand } from './index-command.ts';
import { addInitCommand } from './init-command.ts';
import { addMigrateCommand } from './migrate-command.ts';
import { addMoveCommand } from './move-command.ts';
import { failWhenOutputIsLost, printDiagnostics } from './print.ts';
import { addServeCommand } from './serve-command.ts';
import { addTranslationsCommand } from './translations-command.ts';
import { addVersionCommand, withDocsOption } from './version-command.ts';

const EXIT = { done: 0, fault: 1, usage: 2 };
/** Prints an exception without its stack, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof SiteError) printDiagnostics(tidy(error.diagnostics));
  else if (process.env.DOCSGEN_DEBUG) console.error(error);
  else {
    const isSystemError = error instanceof Error && 'syscall' in error;
    const hint = isSystemError
      ? undefined
      : 'This is a bug in docsgen. Run again with DOCSGEN_DEBUG=1 for the details to report.';
    printDiagnostics([{ severity: 'error', message: messageOf(error), hint }]);
  }
  return EXIT.fault;
}

process.on('uncaughtException', (error) => process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : report(error)));
failWhenOutputIsLost();
tuneEngine();

const program = new Command('docsgen')
  .description('Build a static documentation site from Markdown.')
  .version(version)
  .showHelpAfterError('Run with --help for the usage.')
  .exitOverride();

addBuildCommand(program);
addCheckCommand(program);
addIndexCommand(program);
addServeCommand(program);
addExportCommand(program);
addVersionCommand(program);
addMoveCommand(program);
addTranslationsCommand(program);
addInitCommand(program);
addMigrateCommand(program);

program.parseAsync(withDocsOption(process.argv.slice(2)), { from: 'user' }).catch((error: unknown) => {
  process.exitCode = report(error);
});
