import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasGreek, stripAccents, toCapitals, toLowerCase } from '../../../language/greek/letters.ts';
import { givenNames, surnames } from '../../../language/greek/names.ts';
import { dictionaryWords } from './dictionary.ts';

const icu = (text: string) => text.toLocaleUpperCase('el').normalize('NFC');
const unlikeIcu = (words: string[]) => words.filter((word) => toCapitals(word) !== icu(word));

describe('toCapitals', () => {
  it.each([
    ['Μαίρη', 'ΜΑΙΡΗ'],
    ['Νικολαΐδης', 'ΝΙΚΟΛΑΪΔΗΣ'],
    ['Μάιος', 'ΜΑΪΟΣ'],
    ['άυλος', 'ΑΫΛΟΣ'],
    ['Άννα ή Ζωή', 'ΑΝΝΑ Ή ΖΩΗ'],
    ['το café, 3ος', 'ΤΟ CAFÉ, 3ΟΣ'],
  ])('writes %s as %s', (text, capitals) => {
    expect(toCapitals(text)).toBe(capitals);
  });

  it('agrees with ICU on every form of every name', () => {
    const given = givenNames().flatMap((name) => [
      name.formal,
      name.everyday,
      { patronymic: name.patronymic },
    ]);
    const family = surnames().map(({ m, f }) => ({ ...m, f }));
    expect(unlikeIcu([...given, ...family].flatMap(Object.values))).toEqual([]);
  });

  it('agrees with ICU on every 20th word of the dictionary', () => {
    const sample = dictionaryWords().filter((_, index) => index % 20 === 0);
    expect(sample.length).toBeGreaterThan(40_000);
    expect(unlikeIcu(sample)).toEqual([]);
  });

  it('agrees with ICU on any jumble of vowels and punctuation', () => {
    const jumbles = fc.string({ unit: fc.constantFrom(..."αάεέηήιίϊΐυύϋΰόώΆΉΙΥΪςκa1 .,:·'’-") });
    fc.assert(
      fc.property(jumbles, (text) => toCapitals(text) === icu(text)),
      { seed: 1, numRuns: 5000 },
    );
  });
});

it.each([
  ['ΟΔΟΣ ΣΤΑΔΙΟΥ', 'οδος σταδιου'],
  ['Κ.Σ.', 'κ.σ.'],
  ['Σ. Ράπτης', 'σ. ράπτης'],
  ['Ο ΣΑΒΒΑΣ.', 'ο σαββας.'],
  ['Άννα Smith', 'άννα smith'],
])('lowers %s to %s', (text, lower) => {
  expect(toLowerCase(text)).toBe(lower);
});

it('strips the tonos, and nothing else', () => {
  expect(stripAccents('Άγγελος Νικολαΐδης, Ταΰγετος, café')).toBe('Αγγελος Νικολαϊδης, Ταϋγετος, café');
});

it('tells Greek letters from their look-alikes', () => {
  expect(['ABΓ', 'Ά', 'ώ', 'ABE', 'µ∆·', ''].map(hasGreek)).toEqual([true, true, true, false, false, false]);
});
