import { expect, it } from 'vitest';
import { transliterate } from '../../../language/greek/elot743.ts';

const PAIRS = [
  ['Ξανθή Ψυχογιού', 'Xanthi Psychogiou'],
  ['Ευανθία Μαυρίδου', 'Evanthia Mavridou'],
  ['Ναύπλιο, ευχή, ηύρα, άνευ', 'Nafplio, efchi, ivra, anef'],
  ['άυπνος, προϋπόθεση, Ταΰγετος', 'aypnos, proypothesi, Taygetos'],
  ['Μπουμπουλίνα, κλαμπ', 'Boumpoulina, klab'],
  ['Ντόκος Γκέκας', 'Ntokos Gkekas'],
  ['Αγγέλα, λύγξ, άγχος', 'Angela, lynx, anchos'],
  ['ΘΕΟΧΑΡΗΣ ΜΠΑΚΟΣ, ΡΟΥΘ', 'THEOCHARIS BAKOS, ROUTH'],
  ['Θ. Χ. Νικολαΐδης', 'Th. Ch. Nikolaidis'],
  ['Ἑλλὰς, εὐχαριστῶ', 'Ellas, efcharisto'],
] as const;

it.each(PAIRS)('writes %s as %s, composed or not', (greek, latin) => {
  expect(transliterate(greek)).toBe(latin);
  expect(transliterate(greek.normalize('NFD'))).toBe(latin);
});

it('leaves other characters exactly as they are', () => {
  const other = 'cafe\u0301 é «12»; Жук 🙂 µ\n';
  expect(transliterate(`${other}ναι`)).toBe(`${other}nai`);
});
