import type { Random } from '../../core/random.ts';
import { ELOT_LETTERS, VOICED } from './elot743.ts';
import { capitalise, GREEK_LETTERS, stripAccents } from './letters.ts';

/** One writer's habits. */
export interface GreeklishStyle {
  /** How each letter is typed, and each pair that is typed as one. */
  readonly spellings: Readonly<Record<string, string>>;
  /** The υ of αυ and ευ: a fixed letter, or null for the v or f that is heard. */
  readonly diphthongEnd: 'u' | 'y' | null;
}

type Weighted<T> = readonly (readonly [choice: T, percent: number])[];

// Shares follow counts in real messages, where the usual mix is x, th, ou, ei, ai, mp, with i/h and o/w varying.
const KEYBOARD_PERCENT = 2;
const DIGITS_PERCENT = 18;
const BY_EAR_PERCENT = 14;

// biome-ignore format: one letter a row
const HABITS: Readonly<Record<string, Weighted<string>>> = {
  ξ: [['ks', 60], ['x', 32], ['j', 8]],
  β: [['v', 74], ['b', 26]],
  ου: [['ou', 95], ['oy', 4], ['u', 1]],
};
// biome-ignore format: one letter a row
const BY_EYE: Readonly<Record<string, Weighted<string>>> = {
  η: [['i', 58], ['h', 42]],
  ω: [['w', 76], ['o', 24]],
  υ: [['y', 44], ['u', 32], ['i', 24]],
  χ: [['x', 100]],
};
// biome-ignore format: one letter a row
const BY_EAR: Readonly<Record<string, Weighted<string>>> = {
  υ: [['i', 100]],
  ει: [['i', 100]],
  οι: [['i', 100]],
  αι: [['e', 80], ['ai', 20]],
  χ: [['x', 65], ['h', 35]],
  μπ: [['b', 80], ['mp', 20]],
  ντ: [['nt', 80], ['d', 20]],
  γκ: [['g', 60], ['gk', 40]],
  γγ: [['g', 60], ['gg', 40]],
};
// biome-ignore format: one row
const DIPHTHONG_ENDS: Weighted<GreeklishStyle['diphthongEnd']> = [['u', 65], ['y', 17], [null, 18]];

const KEYBOARD: GreeklishStyle = {
  spellings: { ...ELOT_LETTERS, β: 'b', η: 'h', θ: 'u', ξ: 'j', χ: 'x', ψ: 'c', ω: 'v', ου: 'oy' },
  diphthongEnd: 'y',
};

const WORD = new RegExp(`[${GREEK_LETTERS}]+`, 'g');
const QUESTION_MARK = new RegExp(`(?<=[${GREEK_LETTERS}][»")]?);+`, 'g');
const GUILLEMETS = /[«»]/g;
const UNDER_DIALYTIKA: Readonly<Record<string, string>> = { ϊ: 'ι', ϋ: 'υ' };

export function drawGreeklishStyle(random: Random): GreeklishStyle {
  if (random.chance(KEYBOARD_PERCENT)) return KEYBOARD;
  const byEar = random.chance(BY_EAR_PERCENT);
  const spellings = { ...ELOT_LETTERS };
  for (const [greek, choices] of Object.entries({ ...HABITS, ...(byEar ? BY_EAR : BY_EYE) })) {
    spellings[greek] = drawWeighted(random, choices);
  }
  if (random.chance(DIGITS_PERCENT)) {
    spellings.θ = '8';
    if (random.chance(70)) spellings.ξ = '3';
  }
  return { spellings, diphthongEnd: byEar ? null : drawWeighted(random, DIPHTHONG_ENDS) };
}

/** Types NFC Greek in Latin letters, keeping letter case and whatever is not Greek. */
export function toGreeklish(text: string, style: GreeklishStyle): string {
  return text
    .replace(QUESTION_MARK, (marks) => '?'.repeat(marks.length))
    .replace(GUILLEMETS, '"')
    .replace(WORD, (word) => typeWord(word, style));
}

function typeWord(word: string, { spellings, diphthongEnd }: GreeklishStyle): string {
  const lower = word.toLowerCase();
  const plain = stripAccents(lower);
  const isCapital = (at: number): boolean => word[at] !== lower[at];
  let typed = '';
  for (let at = 0; at < plain.length; ) {
    const letter = plain.charAt(at);
    // An accent on the first of two vowels keeps them apart: τσάι is not τσαι.
    const pair = letter === lower[at] ? plain.slice(at, at + 2) : letter;
    const together =
      pair === 'αυ' || pair === 'ευ'
        ? `${spellings[letter]}${diphthongEnd ?? (VOICED.has(plain[at + 2]) ? 'v' : 'f')}`
        : spellings[pair];
    const latin = together ?? spellings[UNDER_DIALYTIKA[letter] ?? letter] ?? letter;
    if (!isCapital(at)) typed += latin;
    else typed += isCapital(at + 1 < word.length ? at + 1 : at - 1) ? latin.toUpperCase() : capitalise(latin);
    at += together === undefined ? 1 : pair.length;
  }
  return typed;
}

function drawWeighted<T>(random: Random, choices: Weighted<T>): T {
  let left = random.below(100);
  for (const [choice, percent] of choices) {
    left -= percent;
    if (left < 0) return choice;
  }
  throw new RangeError('the shares of a habit must add up to 100');
}
