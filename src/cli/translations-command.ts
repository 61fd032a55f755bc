import { type Command, Option } from 'commander';
import type { TranslationsOptions } from '../commands/translations/translations.ts';
import { SITE_ARGUMENT } from './arguments.ts';
import { plural, printable, printDiagnostics, shortPath } from './print.ts';
import { DRY_RUN_OPTION } from './steps.ts';

async function run(site: string | undefined, options: TranslationsOptions): Promise<void> {
  const { runTranslations } = await import('../commands/translations/translations.ts');
  const { files, untranslated, notes } = await runTranslations({ ...options, site });
  await printDiagnostics(notes);
  for (const { step, added } of files)
    console.log(printable(`${step.action.padEnd(8)} ${shortPath(step.file)} (${plural(added, 'message')})`));
  if (files.length === 0) console.log('No message is missing.');
  else console.log(options.dryRun ? 'Nothing was changed (--dry-run).' : 'Translate each new "message".');
  for (const { from, to, pages } of untranslated) {
    const folders = `from ${shortPath(from)} to the same path in ${shortPath(to)}`;
    console.log(printable(`${plural(pages, 'page')} to translate: copy each ${folders}`));
  }
}

export function addTranslationsCommand(program: Command): void {
  const add = (name: string, description: string, locale: Option) =>
    program
      .command(name)
      .description(description)
      .argument(...SITE_ARGUMENT)
      .addOption(locale)
      .option(...DRY_RUN_OPTION)
      .action(run);
  const flags = '-l, --locale <code>';
  add(
    'translations',
    "write the messages that a locale's JSON files lack; existing ones are not touched",
    new Option(flags, 'the locale, which is one of "i18n.locales"').makeOptionMandatory(),
  );
  add(
    'write-translations',
    'Docusaurus\'s name for "translations"',
    new Option(flags, "the locale (default: the site's default locale)"),
  );
}
