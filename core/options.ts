import { InputError } from './errors.ts';
import { unknownName } from './suggest.ts';

/** A misspelt option would otherwise be ignored, and the call would do something else in silence. */
export function rejectUnknownOptions(options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw new InputError(unknownName('option', stray, known));
}
