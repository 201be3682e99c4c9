const OPENING_MARKS = /^[\s«"“'‘([*_]+/;
const GREEK_VOWEL_OR_STOP = /^(?:[αεηιουωάέήίόύώκπτξψ]|μπ|ντ|γκ)/i;
// A word in Latin letters goes by its likely sound: την Katerina, την Google, but τη Georgia, τη Theodora.
// In doubt the ν stays, since natives often write one too many and seldom one too few.
const LATIN_VOWEL_OR_STOP = /^(?:[aeioubdjkqx]|[cpt](?!h)|g[^eiy]|mp|nt)/i;

/** Whether την, στην, αυτήν, δεν and μην keep their ν before this word. */
export function keepsFinalNu(nextWord: string): boolean {
  const word = nextWord.replace(OPENING_MARKS, '');
  return GREEK_VOWEL_OR_STOP.test(word) || LATIN_VOWEL_OR_STOP.test(word);
}
