import { expect, it } from 'vitest';
import { Random } from '../../../core/random.ts';
import { drawGreeklishStyle, type GreeklishStyle, toGreeklish } from '../../../language/greek/greeklish.ts';

const BY_EYE: GreeklishStyle = {
  spellings: new Map(Object.entries({ η: 'h', ω: 'w', θ: '8', ξ: '3', χ: 'x', ου: 'ou' })),
  diphthongEnd: 'u',
};
const BY_EAR: GreeklishStyle = {
  spellings: new Map(Object.entries({ υ: 'i', αι: 'e', ει: 'i', μπ: 'b', ου: 'ou' })),
  diphthongEnd: null,
};

const styles = Array.from({ length: 1000 }, (_, index) => drawGreeklishStyle(new Random(`writer ${index}`)));

it.each([
  ['Θέλω να ξέρω', '8elw na 3erw', 'Thelo na xero'],
  ['Ευθυμίου, αύριο', 'Eu8ymiou, aurio', 'Efthimiou, avrio'],
  ['ΘΩΜΑΣ ΜΠΑΚΟΥ', '8WMAS MPAKOU', 'THOMAS BAKOU'],
  ['Είναι τσάι, Μαΐου', 'Einai tsai, Maiou', 'Ine tsai, Maiou'],
  ['Ψ. Μπίρη', 'Ps. Mpirh', 'Ps. Biri'],
  ['Πού;; «ναι»; a=1; 🙂', 'Pou?? "nai"? a=1; 🙂', 'Pou?? "ne"? a=1; 🙂'],
])('types %s', (greek, byEye, byEar) => {
  expect(toGreeklish(greek, BY_EYE)).toBe(byEye);
  expect(toGreeklish(greek, BY_EAR)).toBe(byEar);
});

it('leaves no Greek letter in any style', () => {
  const alphabet = 'αβγδεζηθικλμνξοπρσςτυφχψω άέήίόύώ ϊϋΐΰ ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ ΆΈΉΊΌΎΏ ΪΫ';
  expect(styles.map((style) => toGreeklish(alphabet, style)).filter((typed) => /[^\w ]/.test(typed))).toEqual(
    [],
  );
});

it('draws mostly th, sometimes 8, and seldom the keyboard style', () => {
  const writers = (theta: string) => styles.filter((style) => toGreeklish('θ', style) === theta).length;
  expect(writers('th')).toBeGreaterThan(700);
  expect(writers('8')).toBeGreaterThan(100);
  expect(writers('u')).toBeGreaterThan(0);
  expect(writers('u')).toBeLessThan(50);
});
