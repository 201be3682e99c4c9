/** The letters of monotonic Greek, to put inside a character class. */
export const GREEK_LETTERS = 'ΆΈ-ΊΌΎ-ώ';
/** The same with Latin ones. */
export const ALL_LETTERS = `A-Za-zÀ-ÖØ-öø-ɏ${GREEK_LETTERS}`;

const WITH_TONOS = 'άέήίόύώΐΰΆΈΉΊΌΎΏ';
const WITHOUT_TONOS = 'αεηιουωϊϋΑΕΗΙΟΥΩ';

const ANY_GREEK = new RegExp(`[${GREEK_LETTERS}]`);
const ACCENTED = new RegExp(`[${WITH_TONOS}]`, 'g');
const KEPT_APART_BY_ACCENT = /([άέήίόύώΆΈΉΊΌΎΏ])([ιίυύΙΊΥΎ])/g;
const WORD_OR = `(?<![${ALL_LETTERS}][.:·'’]*)[ήΉ](?![.:·'’]*[${ALL_LETTERS}])`;
const WORD_OR_ELSE_ACCENTED = new RegExp(`(${WORD_OR})|[${WITH_TONOS}]`, 'g');
const CAPITAL_SIGMA = new RegExp(`((?<=[${ALL_LETTERS}])Σ(?![${ALL_LETTERS}]))|Σ`, 'g');

export function hasGreek(text: string): boolean {
  return ANY_GREEK.test(text);
}

/** Drops the tonos and keeps the dialytika: Νικολαΐδης gives Νικολαϊδης. */
export function stripAccents(text: string): string {
  return text.replace(ACCENTED, withoutTonos);
}

/**
 * Capitals as Greek writes them: no accents, except on the word ή, and a dialytika where the accent kept
 * two vowels apart (Μάιος, ΜΑΪΟΣ). The rule is written out, so that no byte depends on the runtime's ICU.
 */
export function toCapitals(text: string): string {
  return text
    .replace(
      KEPT_APART_BY_ACCENT,
      (_, first: string, second: string) => first + ('ιίΙΊ'.includes(second) ? 'Ϊ' : 'Ϋ'),
    )
    .replace(WORD_OR_ELSE_ACCENTED, (vowel, wordOr?: string) => wordOr ?? withoutTonos(vowel))
    .toUpperCase();
}

/** Lower case in which ς ends a word, but never stands for an initial: Κ.Σ. gives κ.σ. */
export function toLowerCase(text: string): string {
  return text.replace(CAPITAL_SIGMA, (_, final?: string) => (final ? 'ς' : 'σ')).toLowerCase();
}

/** Puts the tonos on one vowel. */
export function withTonos(vowel: string): string {
  return WITH_TONOS[WITHOUT_TONOS.indexOf(vowel)] ?? vowel;
}

/** An initial capital, which keeps its accent. */
export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function withoutTonos(vowel: string): string {
  return WITHOUT_TONOS.charAt(WITH_TONOS.indexOf(vowel));
}
