import { CAPITALS } from '../core/random.ts';
import { JOINER } from './candidates.ts';
import { isAllZeros } from './digits.ts';
import { luhnCheckDigit } from './luhn.ts';
import type { ExtraScheme } from './scan.ts';

/** A check digit as data: some capitals, then some digits, of which the last checks all that comes before it. */
export interface CheckRule {
  /** The check digit among them. */
  digits: number;
  letters?: number | undefined;
  letterValues?: Readonly<Record<string, number>> | undefined;
  luhn?: boolean | undefined;
  weights?: readonly number[] | undefined;
  mod?: number | undefined;
  /** Whether the check is what the sum lacks of a multiple of `mod`, and not what it has over one. */
  complement?: boolean | undefined;
  /** What is written for a result in place of its own digit. Null for one that is never issued. */
  remainders?: Readonly<Record<string, number | string | null>> | undefined;
}

const USUAL_LETTER_VALUES = Object.fromEntries([...CAPITALS].map((letter, index) => [letter, index + 10]));

/** What ends a value whose sum gives this result. Null where no such value is issued. */
export function checkCharacter({ remainders = {} }: CheckRule, result: number): string | null {
  const written = remainders[result] === undefined ? result : remainders[result];
  return written === null || String(written).length > 1 ? null : String(written);
}

function checkFor(body: string, rule: CheckRule): string | null {
  if (rule.luhn) return luhnCheckDigit(body);
  const { weights = [], mod = 10, letterValues = USUAL_LETTER_VALUES } = rule;
  const valueAt = (index: number): number => letterValues[body.charAt(index)] ?? Number(body[index]);
  const remainder = weights.reduce((sum, weight, index) => sum + weight * valueAt(index), 0) % mod;
  return checkCharacter(rule, rule.complement ? (mod - remainder) % mod : remainder);
}

/** A value that is all digits needs none, since the scan offers every run of digits. */
function shapeOf(rule: CheckRule): RegExp | undefined {
  const { digits, letters = 0, letterValues = USUAL_LETTER_VALUES, remainders = {} } = rule;
  const checkLetters = Object.values(remainders).join('').replace(/\d/g, '');
  if (letters === 0 && checkLetters === '') return undefined;
  const letter = `[${Object.keys(letterValues).join('')}]`;
  const opening = letters > 0 ? `(?<!${letter})(?:${letter}${JOINER}?){${letters}}` : '(?<!\\d)';
  return new RegExp(`${opening}(?:\\d${JOINER}?){${digits - 1}}(?:\\d(?!\\d)|[${checkLetters}]\\b)`, 'g');
}

export function schemeOfRule(scheme: string, rule: CheckRule): ExtraScheme {
  const length = rule.digits + (rule.letters ?? 0);
  return {
    scheme,
    shape: shapeOf(rule),
    accepts: (compact) =>
      compact.length === length &&
      !isAllZeros(compact) &&
      checkFor(compact.slice(0, -1), rule) === compact.at(-1),
  };
}
