/**
 * Why a value is refused: a character that does not belong, too many or too few characters, a part that is
 * never issued (a date, a prefix, all zeros), or the wrong check digit. The first that applies is given.
 */
export type Reason = 'format' | 'length' | 'component' | 'checksum';

export interface Validator {
  scheme: string;
  /** The value without the separators, prefixes and changes of case or script that this scheme allows. */
  compact(value: string): string;
  /** Null when the compact value is valid. */
  check(compact: string): Reason | null;
}
