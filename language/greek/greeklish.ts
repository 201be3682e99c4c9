import { memoised } from '../../core/lazy.ts';
import type { Random } from '../../core/random.ts';
import { ELOT_LETTERS, VOICED } from './elot743.ts';
import { capitalise, GREEK_LETTERS, stripAccents } from './letters.ts';

/** One writer's habits. */
export interface GreeklishStyle {
  /** The letters that are typed otherwise than ELOT 743 has them, and each pair that is typed as one. */
  readonly spellings: ReadonlyMap<string, string>;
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
  spellings: new Map(Object.entries({ β: 'b', η: 'h', θ: 'u', ξ: 'j', χ: 'x', ψ: 'c', ω: 'v', ου: 'oy' })),
  diphthongEnd: 'y',
};

const EAR_HABITS = Object.entries({ ...HABITS, ...BY_EAR });
const EYE_HABITS = Object.entries({ ...HABITS, ...BY_EYE });

const WORD = new RegExp(`([${GREEK_LETTERS}]+)`);
const QUESTION_MARK = new RegExp(`(?<=[${GREEK_LETTERS}][»")]?);+`, 'g');
const GUILLEMETS = /[«»]/g;
const UNDER_DIALYTIKA: Readonly<Record<string, string>> = { ϊ: 'ι', ϋ: 'υ' };

export function drawGreeklishStyle(random: Random): GreeklishStyle {
  if (random.chance(KEYBOARD_PERCENT)) return KEYBOARD;
  const byEar = random.chance(BY_EAR_PERCENT);
  const spellings = new Map<string, string>();
  for (const [greek, choices] of byEar ? EAR_HABITS : EYE_HABITS)
    spellings.set(greek, drawWeighted(random, choices));
  if (random.chance(DIGITS_PERCENT)) {
    spellings.set('θ', '8');
    if (random.chance(70)) spellings.set('ξ', '3');
  }
  return { spellings, diphthongEnd: byEar ? null : drawWeighted(random, DIPHTHONG_ENDS) };
}

/** A letter in its word, with all that any style needs to know of it. */
interface Letter {
  plain: string;
  elot: string;
  /** With the next letter, where some writer types the two as one. */
  pair: string | null;
  /** For αυ and ευ: the v or f that is heard. */
  heard: string | null;
  capital: 'none' | 'initial' | 'all';
}

const PAIRS = new Set([
  'αυ',
  'ευ',
  ...EAR_HABITS.map(([greek]) => greek).filter((greek) => greek.length === 2),
]);

function readWord(word: string): Letter[] {
  const lower = word.toLowerCase();
  const bare = stripAccents(lower);
  const isCapital = (at: number): boolean => word[at] !== lower[at];
  return Array.from(bare, (letter, at) => {
    const plain = UNDER_DIALYTIKA[letter] ?? letter;
    const two = bare.slice(at, at + 2);
    // An accent on the first of two vowels keeps them apart: τσάι is not τσαι.
    const pair = letter === lower[at] && PAIRS.has(two) ? two : null;
    const sound = VOICED.has(bare[at + 2]) ? 'v' : 'f';
    const capital = isCapital(at + 1 < word.length ? at + 1 : at - 1) ? 'all' : 'initial';
    return {
      plain,
      elot: ELOT_LETTERS[plain] ?? letter,
      pair,
      heard: pair === 'αυ' || pair === 'ευ' ? sound : null,
      capital: isCapital(at) ? capital : 'none',
    };
  });
}

const lettersOf = memoised(readWord);

/** Greek words, and what stands between them. A template's text is read once, and typed in many styles. */
const stretchesOf = memoised((text) => {
  const marked = text.replace(QUESTION_MARK, (marks) => '?'.repeat(marks.length)).replace(GUILLEMETS, '"');
  return Array.from(marked.split(WORD), (stretch, index) => (index % 2 === 0 ? stretch : lettersOf(stretch)));
});

/** Types NFC Greek in Latin letters, keeping letter case and whatever is not Greek. */
export function toGreeklish(text: string, style: GreeklishStyle): string {
  let typed = '';
  for (const stretch of stretchesOf(text))
    typed += typeof stretch === 'string' ? stretch : typeWord(stretch, style);
  return typed;
}

function typeWord(letters: readonly Letter[], { spellings, diphthongEnd }: GreeklishStyle): string {
  let typed = '';
  for (let at = 0; at < letters.length; at++) {
    const { plain, elot, pair, heard, capital } = letters[at] as Letter;
    const together = heard ? elot + (diphthongEnd ?? heard) : pair && spellings.get(pair);
    const latin = together || (spellings.get(plain) ?? elot);
    if (capital === 'none') typed += latin;
    else typed += capital === 'all' ? latin.toUpperCase() : capitalise(latin);
    if (together) at++;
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
