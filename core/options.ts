import { InputError } from './errors.ts';
import { unknownName } from './suggest.ts';

/** A misspelt option would otherwise be ignored, and the call would do something else in silence. */
export function rejectUnknownOptions(options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw new InputError(unknownName('option', stray, known));
}

/** `gatefile`, `gate_file` and `set`, for `gateFile` and `sets`. */
function isRespelling(key: string, option: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]|s$/g, '');
  return bare(key) === bare(option);
}

/**
 * For functions that callers may hand one shared object of options. A stray key is refused only if it respells
 * an option that is not given: `gatefile` would otherwise let a failing detector pass.
 */
export function rejectMisspeltOptions(options: object, known: readonly string[]): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || known.includes(key)) continue;
    const meant = known.filter((option) => !(option in options) && isRespelling(key, option));
    if (meant.length > 0) throw new InputError(unknownName('option', key, meant));
  }
}
