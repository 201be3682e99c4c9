import { compactToLatin } from '../compact.ts';
import { checkDigits } from '../digits.ts';
import type { Validator } from '../validator.ts';

/** Two Latin letters and seven digits, with no check digit. */
export const passport: Validator = {
  scheme: 'gr.passport',
  title: 'Greek passport',
  source: 'Microsoft Purview, Greece passport number; validator.js',
  compact: compactToLatin,
  check(value) {
    return /^[A-Z]{2}/.test(value) ? checkDigits(value.slice(2), 7) : 'format';
  },
};
