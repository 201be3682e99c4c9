import { digitAt } from './digits.ts';

/** The last digit of an EAN, a GTIN or an ISBN-13: weights 3, 1, 3… from the right of the body. */
export function gs1CheckDigit(body: string): string {
  let sum = 0;
  for (let index = 0; index < body.length; index++) {
    sum += digitAt(body, index) * ((body.length - index) % 2 === 1 ? 3 : 1);
  }
  return String((10 - (sum % 10)) % 10);
}
