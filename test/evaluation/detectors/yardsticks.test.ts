import { expect, test } from 'vitest';
import { chooseDetector } from '../../../evaluation/detectors/reach/registry.ts';
import { shapes } from '../../../evaluation/detectors/yardsticks/patterns.ts';
import { rules } from '../../../evaluation/detectors/yardsticks/rules.ts';

const by = (detect, text) => detect(text).map(({ start, end, type }) => `${type} ${text.slice(start, end)}`);

test.each([
  ['γράψτε στο a.b@example.org.', 'EMAIL a.b@example.org'],
  ['στον GR32 9990 0010 0000 0001 2345 678', 'IBAN GR32 9990 0010 0000 0001 2345 678'],
  ['paid by 4111 1111 1111 1111', 'CARD 4111 1111 1111 1111'],
  ['from 2001:db8::1 today', 'IP_ADDRESS 2001:db8::1'],
  ['τηλ. +30 697 123 4567', 'PHONE +30 697 123 4567'],
  ['Α.Φ.Μ.: 123456783', 'AFM 123456783'],
  ['ΑΜΚΑ 15068591237', 'AMKA 15068591237'],
  ['ΑΔΤ ΑΒ 123456', 'ID_CARD ΑΒ 123456'],
  ['πινακίδα ΙΚΑ-1234', 'PLATE ΙΚΑ-1234'],
  ['γεννήθηκε στις 3 Μαΐου 1985', 'DATE_OF_BIRTH 3 Μαΐου 1985'],
  ['της Ελένης Ράπτη,', 'NAME Ελένης Ράπτη'],
  ['at 12 Mill Lane today', 'ADDRESS 12 Mill Lane'],
])('both find the value in %s', (text, span) => {
  expect(by(shapes, text)).toEqual([span]);
  expect(by(rules, text)).toEqual([span]);
});

test.each([
  ['ΑΦΜ 123456784', ['AFM 123456784'], []],
  ['due on 01/02/2024', ['DATE_OF_BIRTH 01/02/2024'], []],
  ['NHS number 999 000 0018', ['NHS_NUMBER 999 000 0018'], ['NHS_NUMBER 999 000 0018']],
  ['δίπλωμα οδήγησης 123456783', ['AFM 123456783'], ['DRIVING_LICENCE 123456783']],
  ['προς την κ. Ράπτη', [], ['NAME Ράπτη']],
  ['κωδικόςΑ123456783β', [], []],
])('check digits and labels decide %s', (text, byShape, byRule) => {
  expect(by(shapes, text)).toEqual(byShape);
  expect(by(rules, text)).toEqual(byRule);
});

test('everything masks all there is', () => {
  const everything = (text) => chooseDetector({ detector: 'everything' }).target.ask({ text }).spans;
  expect(by(everything, 'α 😀')).toEqual(['PII α 😀']);
  expect(everything('')).toEqual([]);
});
