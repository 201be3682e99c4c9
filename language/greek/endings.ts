// The class of a name that is in no list of ours, as far as its ending and its stress tell it.
import type { Case, Gender } from '../../core/document.ts';
import { DECLENSIONS, type Forms, learnedGenitive } from './declension.ts';
import { GREEK_LETTERS } from './letters.ts';

export interface Declined {
  forms: Forms;
  /** For a surname, as a woman bears it. */
  feminine: string;
  vocativeIsSettled: boolean;
}

interface Ending {
  sign: RegExp;
  decline(nom: string): Forms;
  feminine?(nom: string): string;
  isUnsettled?: true;
}

const { addsSigma, dropsSigma, indeclinable, learned, vocativeInE, vocativeInO } = DECLENSIONS;

const CONSONANTS = '[βγδζθκλμνξπρστφχψΒΓΔΖΘΚΛΜΝΞΠΡΣΤΦΧΨ]';
const STRESSED = '[άέήίόύώΐΰΆΈΉΊΌΎΏ]';
const ONE_STRESSED_WORD = new RegExp(`^(?=[ΆΈ-Ω])(?=.*${STRESSED})[${GREEK_LETTERS}]+$`);
const TWO_SYLLABLES_IN_OS = new RegExp(`^${CONSONANTS}*[αεοιΑΕΟΙ]{0,2}${STRESSED}υ?${CONSONANTS}*ος$`);
const STRESS_JUST_BEFORE_OS = new RegExp(`${STRESSED}${CONSONANTS}*ος$`);

/** The first that fits decides. */
const SURNAME_ENDINGS: readonly Ending[] = [
  { sign: /[ίΐά]δης$/, decline: dropsSigma, feminine: (nom) => `${nom.slice(0, -2)}ου` },
  { sign: /(?:[ηήαάέ]|ού)ς$/, decline: dropsSigma },
  // Genitives that have become surnames: Γεωργίου, Σοφοκλέους, Αχιλλέως, Ξενοφώντος.
  { sign: /(?:ο[υύ]|ους|έως|ώντος|ωνος)$/, decline: indeclinable },
  { sign: TWO_SYLLABLES_IN_OS, decline: vocativeInO },
  { sign: /άκος$/, decline: vocativeInO },
  { sign: STRESS_JUST_BEFORE_OS, decline: vocativeInO, isUnsettled: true },
  // Μήτσιος is said in two syllables, and Αλέξιος in four.
  { sign: /ιος$/, decline: vocativeInO, isUnsettled: true },
  { sign: /(?:ουλος|ός)$/, decline: vocativeInE, feminine: learnedGenitive },
  { sign: /ος$/, decline: vocativeInE, isUnsettled: true },
];

const GIVEN_ENDINGS: Readonly<Record<Gender, readonly Ending[]>> = {
  m: [
    { sign: /(?:[ηήαάέ]|ού)ς$/, decline: dropsSigma },
    { sign: TWO_SYLLABLES_IN_OS, decline: vocativeInO },
    { sign: /(?:ίνος|αίος|ός)$/, decline: vocativeInE },
    { sign: STRESS_JUST_BEFORE_OS, decline: vocativeInO, isUnsettled: true },
    { sign: /ιος$/, decline: learned },
    { sign: /ος$/, decline: vocativeInE },
  ],
  f: [{ sign: /(?:[αάηήωώ]|ού)$/, decline: addsSigma }],
};

/** Undefined for an ending that we cannot decline, and for all but one word with its capital and its accent. */
export function declineByEnding(nom: string, part: Gender | 'surname'): Declined | undefined {
  const endings = part === 'surname' ? SURNAME_ENDINGS : GIVEN_ENDINGS[part];
  const ending = ONE_STRESSED_WORD.test(nom) ? endings.find(({ sign }) => sign.test(nom)) : undefined;
  if (!ending) return undefined;
  const forms = ending.decline(nom);
  return { forms, feminine: ending.feminine?.(nom) ?? forms.gen, vocativeIsSettled: !ending.isUnsettled };
}

/** A name whose forms are spelt out. One that is left out is the nominative. */
export type SpeltOut = { nom: string } & Partial<Record<Case | 'feminine', string | undefined>>;

export function asSpeltOut({ nom, gen = nom, acc = nom, voc = acc, feminine = gen }: SpeltOut): Declined {
  return { forms: { nom, gen, acc, voc }, feminine, vocativeIsSettled: true };
}
