import validator from 'validator';
import { describe, expect, it } from 'vitest';
import { CAPITALS, Random } from '../../core/random.ts';
import { schemeOfRule } from '../../validators/check-rule.ts';
import { scan } from '../../validators/scan.ts';
import { validate } from '../../validators/validate.ts';
import { shippingScheme } from '../support/examples.ts';

const DOWN_FROM_TEN = { digits: 10, weights: [10, 9, 8, 7, 6, 5, 4, 3, 2], mod: 11, complement: true };
const isbn = schemeOfRule('isbn', { ...DOWN_FROM_TEN, remainders: { 10: 'X' } });

it.each([
  ['EAN', shippingScheme('ean'), (random) => random.digits(13), validator.isEAN],
  [
    'ISO 6346',
    shippingScheme('container'),
    (random) => `${random.characters(3, CAPITALS)}U${random.digits(7)}`,
    validator.isISO6346,
  ],
  [
    'Luhn',
    schemeOfRule('luhn', { digits: 12, luhn: true }),
    (random) => random.digits(12),
    validator.isLuhnNumber,
  ],
  [
    'ISBN-10, with a letter for one remainder',
    isbn,
    (random) => random.digits(9) + random.pick('0123456789X'),
    (value) => validator.isISBN(value, 10),
  ],
  [
    'an NHS number, with a remainder that is never issued',
    schemeOfRule('nhs', DOWN_FROM_TEN),
    (random) => random.digits(10),
    (value) => validate('gb.nhs', value).valid,
  ],
])('a rule for %s agrees with other code', (name, { accepts }, draw, isValid) => {
  const random = new Random(name);
  const values = Array.from({ length: 3000 }, () => draw(random));
  expect(values.filter(accepts).length).toBeGreaterThan(200);
  expect(values.filter((value) => accepts(value) !== isValid(value))).toEqual([]);
});

describe('the scan', () => {
  const found = (text, scheme) =>
    scan(text, [scheme])
      .filter((hit) => hit.scheme === scheme.scheme)
      .map(({ start, end }) => text.slice(start, end));

  it('finds a code with letters whole or in groups, and not inside a longer one', () => {
    const text = 'CSQU3054383, CSQU 305438 3, ACSQU3054383, CSQU30543831, CSQU3054384';
    expect(found(text, shippingScheme('container'))).toEqual(['CSQU3054383', 'CSQU 305438 3']);
    expect(found('0-8044-2957-X, 080442957XL', isbn)).toEqual(['0-8044-2957-X']);
  });

  it('takes no run of another length, and no row of zeros', () => {
    expect(found('9074729 09074729 0000000 9074728', shippingScheme('imo'))).toEqual(['9074729']);
  });
});
