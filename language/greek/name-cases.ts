// From a name as some text has it, back to all its cases.

import { CASES, type Case, type Gender } from '../../core/document.ts';
import { lazy, remember } from '../../core/lazy.ts';
import { DECLENSIONS, type Forms, learnedGenitive } from './declension.ts';
import { declineByEnding } from './endings.ts';
import { stripAccents, toLowerCase } from './letters.ts';
import { givenNames, surnames } from './names.ts';

const IN_TITLE_CASE = /^[ΆΈ-Ϋ][ΐά-ώ]+$/;
const ENDING = /(?:ο[ςυ]?|ους|[αηεω]ς?)$/;
const MOST_WORDS = 2;

/** Each listed name's declensions, under its gender and any of its forms. */
const listed = lazy(() => {
  const byForm = new Map<string, Forms[]>();
  const add = (gender: Gender, forms: Forms): void => {
    for (const form of new Set(Object.values(forms)))
      remember(byForm, `${gender} ${form}`, () => []).push(forms);
  };
  for (const { gender, formal, everyday, patronymic } of givenNames())
    for (const forms of [formal, everyday, { ...formal, gen: patronymic }]) add(gender, forms);
  for (const { m, f } of surnames()) {
    add('m', m);
    add('f', DECLENSIONS.indeclinable(f));
  }
  return byForm;
});

function byEnding(word: string, gender: Gender, isSurname: boolean): Forms[] {
  if (gender === 'f' && isSurname) return [DECLENSIONS.indeclinable(word)];
  const nominatives = [word, `${word}ς`, word.replace(/ου$/, 'ος'), word.replace(/ς$/, '')];
  return nominatives
    .flatMap((nom) => declineByEnding(nom, isSurname ? 'surname' : gender)?.forms ?? [])
    .filter((forms) => Object.values(forms).includes(word));
}

/** Του Αλέξανδρου and του Αλεξάνδρου are both right. */
function withBothGenitives(forms: Forms): Forms[] {
  if (!forms.nom.endsWith('ος') || !forms.gen.endsWith('ου')) return [forms];
  return [learnedGenitive(forms.nom), `${forms.nom.slice(0, -2)}ου`]
    .map((gen) => ({ ...forms, gen }))
    .concat(forms);
}

export interface NameCases {
  gender: Gender;
  /** Whether a text is this name in this case. A word that could be of two names may follow either. */
  isIn(text: string, wanted: Case): boolean;
}

function casesAs(words: readonly string[], gender: Gender, mayGuess: boolean): NameCases | undefined {
  const known = words.map((word) => listed().get(`${gender} ${word}`));
  if (!known.some(Boolean) && (!mayGuess || words.length < MOST_WORDS)) return undefined;
  const declensions = words.map((word, index) =>
    (known[index] ?? byEnding(word, gender, index > 0)).flatMap(withBothGenitives),
  );
  const isIn = (text: string, wanted: Case): boolean => {
    const given = text.split(' ');
    return (
      given.length === words.length &&
      given.every((word, index) => declensions[index]?.some((forms) => forms[wanted] === word))
    );
  };
  return CASES.some((each) => isIn(words.join(' '), each)) ? { gender, isIn } : undefined;
}

/** For a given name, a surname or both, in ordinary Greek letters. Undefined where the grammar cannot be sure of it. */
export function casesOfName(name: string, gender?: Gender): NameCases | undefined {
  const words = name.split(' ');
  if (words.length > MOST_WORDS || !words.every((word) => IN_TITLE_CASE.test(word))) return undefined;
  if (gender) return casesAs(words, gender, true);
  const [man, woman] = [casesAs(words, 'm', false), casesAs(words, 'f', false)];
  if (!man || !woman) return man ?? woman;
  const isGiven = (each: Gender): boolean =>
    words.length > 1 &&
    givenNames().some(
      (given) =>
        given.gender === each &&
        [given.formal, given.everyday].some((forms) => Object.values(forms).includes(words[0] as string)),
    );
  return isGiven('m') === isGiven('f') ? undefined : isGiven('m') ? man : woman;
}

/** Whether two names differ at most in their endings and accents. */
export function differInEndings(a: string, b: string): boolean {
  const stems = (name: string): string =>
    stripAccents(toLowerCase(name))
      .split(/[ -]/)
      .map((word) => word.replace(ENDING, '-'))
      .join(' ');
  return stems(a) === stems(b) && stripAccents(toLowerCase(a)) !== stripAccents(toLowerCase(b));
}
