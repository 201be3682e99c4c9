import { GENDERS, type Gender, type Lang } from '../../core/document.ts';
import { type BeforeName, genderBeside, gendersStated, mayAgreeWith, readBeforeName } from './greek-words.ts';

/** What a language's texts say of the people in them. */
export interface Grammar {
  declines: boolean;
  readBeforeName(text: string): BeforeName;
  /** From a word such as "wife" that stands right beside a name. */
  genderBeside(before: string, after: string): Gender | undefined;
  gendersStated(text: string): Gender[];
  mayAgreeWith(gender: Gender, text: string): boolean;
}

const GREEK: Grammar = { declines: true, readBeforeName, genderBeside, gendersStated, mayAgreeWith };

const ENGLISH_TITLE = /\b(?:(Mr|Sir)|(Mrs|Ms|Miss)|Dr|Prof|Mx)\.? $/i;
const ENGLISH_PRONOUNS: Readonly<Record<Gender, RegExp>> = {
  m: /\b(?:he|him|his|himself)\b/i,
  f: /\b(?:she|her|hers|herself)\b/i,
};

const ENGLISH_KIN: Readonly<Record<Gender, string>> = {
  m: '(?:husband|son|father|dad|brother|uncle|nephew|grand(?:father|son)|boyfriend|widower)',
  f: '(?:wife|daughter|mother|m[ou]m|sister|aunt|niece|grand(?:mother|daughter)|girlfriend|widow)',
};

const ENGLISH: Grammar = {
  declines: false,
  readBeforeName(text) {
    const [title, man, woman] = ENGLISH_TITLE.exec(text) ?? [];
    if (title) return { after: 'title', gender: (man && 'm') || (woman && 'f') || undefined };
    return /\b(?:hi|hello|hey),? $/i.test(text) ? { after: 'greeting' } : {};
  },
  genderBeside: (before, after) =>
    GENDERS.find(
      (gender) =>
        new RegExp(`\\b${ENGLISH_KIN[gender]},? $`, 'i').test(before) ||
        new RegExp(
          `^(?:,| is| was) (?:my|his|her|our|their|your|a|the) ${ENGLISH_KIN[gender]}\\b(?!['’])`,
          'i',
        ).test(after),
    ),
  gendersStated: (text) => GENDERS.filter((gender) => ENGLISH_PRONOUNS[gender].test(text)),
  mayAgreeWith: () => true,
};

export const GRAMMARS: Readonly<Record<Lang, Grammar>> = { el: GREEK, 'el-Latn': GREEK, en: ENGLISH };

const GREEKLISH_WORDS =
  /\b(?:kai|tou|t[hi][sn]|einai|gia|sas|mou|na|den|tha|apo|st[oahi]n?|ton|geia|kal[hi]mera|e[uf]x?h?arist[ow])\b/gi;
const ENGLISH_WORDS = /\b(?:the|and|is|you|of|for|your|we|please|with|in|at|was|has)\b/gi;

/** For a text with its placeholders taken out. */
export function guessLang(text: string): Lang {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (4 * count(/\p{Script=Greek}/gu) > count(/[a-z]/gi)) return 'el';
  return count(GREEKLISH_WORDS) > count(ENGLISH_WORDS) ? 'el-Latn' : 'en';
}
