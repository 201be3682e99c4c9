/** The Greek capitals that look Latin. No Unicode normalisation merges them with their twins. */
export const GREEK_TWINS = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';
/** Their Latin twins, in the same order. */
export const LATIN_TWINS = 'ABEZHIKMNOPTYX';

const GREEK = `${GREEK_TWINS}ον`;
const LATIN = `${LATIN_TWINS}ov`;
const ANY_GREEK = new RegExp(`[${GREEK}]`, 'g');
const ANY_LATIN = new RegExp(`[${LATIN}]`, 'g');

/** Replaces the 14 Greek capitals, and small omicron and nu, with the Latin letters that they look like. */
export function toLatinTwins(text: string): string {
  return text.replace(ANY_GREEK, (letter) => LATIN.charAt(GREEK.indexOf(letter)));
}

/** The reverse of `toLatinTwins`. */
export function toGreekTwins(text: string): string {
  return text.replace(ANY_LATIN, (letter) => GREEK.charAt(LATIN.indexOf(letter)));
}
