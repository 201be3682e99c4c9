import { ALL_LETTERS } from './greek/letters.ts';

const GREEK = String.raw`κ\.κ\.|κ\.|κ(?:ος|ου|ον?|ας?)\.?|κ[υύ]ρι(?:ο[ςν]?|ε)|κυρ[ιί](?:ου|ας?)|δρα?\.?|δεσποιν[ιί](?:ς|δα)`;
const ENGLISH = String.raw`(?:mr|mrs|ms|mx|dr|prof)\.?|miss|sir|dame`;
const AFTER_TITLE = new RegExp(
  String.raw`(?<![${ALL_LETTERS}.])(?:${GREEK}|${ENGLISH})(?: |(?<=\.))([${ALL_LETTERS}]{3,})`,
  'gi',
);

const OFFICES =
  /^(?:πρ[οό][εέ]δρ|αντιπρ[οό][εέ]δρ|υπουργ|υφυπουργ|δ[ηή]μ[αά]ρχ|δι[οε][ιυ][κθ][ηυ]ν?τ|προ[ιϊ]στ[αά]μ|γενικ|εισαγγελ|καθηγ[ηή]τ|president|chair|speaker|justice|secretary|mayor)/i;

/** Each capitalised word that follows a title and is no office, with its UTF-16 index: «κ. Ράπτης», but not «κ. Πρόεδρε». */
export function wordsAfterTitles(text: string): { word: string; at: number }[] {
  return [...text.matchAll(AFTER_TITLE)]
    .map(({ 0: whole, 1: word = '', index }) => ({ word, at: index + whole.length - word.length }))
    .filter(({ word }) => word[0] !== word[0]?.toLowerCase() && !OFFICES.test(word));
}
