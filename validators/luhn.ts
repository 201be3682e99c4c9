import { digitAt } from './digits.ts';

/** The digit that completes the body under the Luhn formula (ISO/IEC 7812-1). */
export function luhnCheckDigit(body: string): string {
  let sum = 0;
  for (let index = body.length - 1, doubled = true; index >= 0; index--, doubled = !doubled) {
    const value = digitAt(body, index) * (doubled ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  }
  return String((10 - (sum % 10)) % 10);
}

export function passesLuhn(digits: string): boolean {
  return /^\d+$/.test(digits) && luhnCheckDigit(digits.slice(0, -1)) === digits.at(-1);
}
