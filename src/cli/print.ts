import { relative } from 'node:path';
import { styleText } from 'node:util';
import { codeOf, type Diagnostic } from '../diagnostics/diagnostic.ts';

type Style = 'red' | 'yellow' | 'cyan' | 'green' | 'dim' | 'bold';

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    ? styleText(style, text, { validateStream: false })
    : text;
}

/** A path as the user would type it from here. */
export function shortPath(file: string): string {
  const path = relative('.', file) || '.';
  return path.startsWith('../../') ? file : path;
}

/** Text from a page must not move the cursor, recolour the terminal or start a line of its own. */
export const printable = (text: string): string => text.replace(/\s*\n\s*/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');

const COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

export function formatDiagnostic(
  { severity, file, line, column, message, hint }: Diagnostic,
  stream: NodeJS.WriteStream = process.stderr,
): string {
  const place =
    file === undefined ? '' : `${printable([shortPath(file), line, line && column].filter(Boolean).join(':'))} `;
  const first = `${paint('bold', place, stream)}${paint(COLOURS[severity], `${severity}:`, stream)} ${printable(message)}`;
  return hint ? `${first}\n  ${printable(hint)}` : first;
}

/** Settles once all is written. Where both streams share a pipe, a summary would otherwise cut into a long list. */
export async function printDiagnostics(diagnostics: Diagnostic[]): Promise<void> {
  if (diagnostics.length > 0) console.error(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n'));
  if (process.stderr.writableLength > 0) await new Promise((resolve) => process.stderr.write('', resolve));
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "2 errors, 1 warning", or nothing. */
export function countProblems(diagnostics: Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).map(
    (kind) => [diagnostics.filter(({ severity }) => severity === kind).length, kind] as const,
  );
  return counts.flatMap(([count, kind]) => (count > 0 ? plural(count, kind) : [])).join(', ');
}

/** The time since the command started. */
export const elapsed = (): string => `${(performance.now() / 1000).toFixed(1)} s`;

/**
 * `console` drops what it cannot write, and a script would take a report that a full disk cut short for a clean one.
 * A reader that has seen enough, such as `head`, is no fault.
 */
export function failWhenOutputIsLost(): void {
  let isLost = false;
  process.stdout.on('error', (error) => {
    if (isLost || codeOf(error) === 'EPIPE') return;
    isLost = true;
    printDiagnostics([{ severity: 'error', message: `cannot write to standard output: ${error.message}` }]);
    process.once('exit', () => {
      process.exitCode ||= 1;
    });
  });
}
