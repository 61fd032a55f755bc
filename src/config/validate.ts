import type * as z from 'zod';
import { SiteError } from '../diagnostics/diagnostic.ts';
import { type Origin, placeOfKey } from './config.ts';
import { explain } from './issues.ts';

/** Returns valid data, or throws every fault in it with its line. */
export function validate<T extends z.ZodType>(schema: T, data: unknown, origin: Origin): z.output<T> {
  // Compiling a schema pays only if it is used many times.
  const result = schema.safeParse(data, { jitless: true });
  if (result.success) return result.data;
  throw new SiteError(
    explain(schema, data, result.error.issues).map(({ path, message, hint }) => ({
      severity: 'error',
      message,
      hint,
      ...placeOfKey(origin, ...path),
    })),
  );
}
