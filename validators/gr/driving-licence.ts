import { compactCode } from '../compact.ts';
import { checkDigits } from '../digits.ts';
import type { Validator } from '../validator.ts';

/** Nine digits, with no check digit. */
export const drivingLicence: Validator = {
  scheme: 'gr.driving-licence',
  title: 'Greek driving licence',
  source: 'Microsoft Purview, Greece driving licence number',
  compact: compactCode,
  check(value) {
    return checkDigits(value, 9);
  },
};
