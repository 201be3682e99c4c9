import { z } from 'zod';
import type { Gender } from '../../core/document.ts';
import { lazy, remember } from '../../core/lazy.ts';
import { halves, WORDS } from '../words.ts';
import type { Forms } from './declension.ts';
import { DECLENSIONS, learnedGenitive } from './declension.ts';
import type { Declined } from './endings.ts';
import { ROWS, readList } from './word-lists.ts';

/** How many people bear a name. */
export type Frequency = 'commonest' | 'common' | 'rare';

interface Name {
  readonly frequency: Frequency;
  /** Also an ordinary word: Ελπίδα, Ράπτης. */
  readonly isWord: boolean;
  readonly foreign: boolean;
  /** Where a foreign name comes from. A given name goes with a surname of the same origin. */
  readonly origin: string | null;
  /** False where natives disagree (Παύλο or Παύλε), so that the vocative must not be used. */
  readonly vocativeIsSettled: boolean;
}

export interface GivenName extends Name {
  readonly gender: Gender;
  /** As documents write it: Γεώργιος. */
  readonly formal: Forms;
  /** As friends say it: Γιώργος. The same object as `formal` when there is one form. */
  readonly everyday: Forms;
  /** The genitive in which official documents write a parent's name. */
  readonly patronymic: string;
  /** As offices clip it: Δημ., Κων/νος. */
  readonly abbreviations: readonly string[];
  readonly diminutives: readonly Forms[];
}

export interface Surname extends Name {
  readonly m: Forms;
  /** A woman's surname never inflects. */
  readonly f: string;
  /** The given names of public figures who have it. */
  readonly famousBearers: readonly string[];
  /** Where it is typical, if that is not Greece: `abroad` for one that few immigrants bear. */
  readonly typicalOf: 'cyprus' | 'abroad' | null;
}

type Decline = (nom: string) => Forms;

const { addsSigma, dropsSigma, indeclinable, learned, vocativeInE, vocativeInO } = DECLENSIONS;

const GIVEN_NAMES = z.strictObject({
  men: z.strictObject({
    dropsSigma: WORDS,
    vocativeInO: WORDS,
    vocativeInE: WORDS,
    learned: WORDS,
    indeclinable: WORDS,
    irregular: ROWS.pipe(z.array(z.tuple([z.string(), z.string(), z.string(), z.string()]))),
  }),
  women: z.strictObject({ addsSigma: WORDS, indeclinable: WORDS }),
  patronymics: WORDS,
  unsettledVocative: WORDS,
  words: WORDS,
  common: WORDS,
  commonest: WORDS,
  abbreviations: WORDS,
  diminutives: WORDS,
});

const SURNAMES = z.strictObject({
  dropsSigma: WORDS,
  feminineInOu: WORDS,
  vocativeInO: WORDS,
  vocativeInE: WORDS,
  unsettledVocative: WORDS,
  indeclinable: WORDS,
  words: WORDS,
  common: WORDS,
  commonest: WORDS,
  cypriot: WORDS,
});

const FOREIGN_NAMES = z.record(
  z.string(),
  z.strictObject({ abroad: z.boolean().optional(), men: WORDS, women: WORDS, surnames: WORDS }),
);

const foreignNames = lazy(() => Object.entries(readList('foreign-names', FOREIGN_NAMES)));

const NOBODY: readonly string[] = [];

const famousBearers = lazy(() => {
  const rows = readList('famous-names', z.strictObject({ bearers: ROWS })).bearers;
  return new Map(rows.map(([surname, ...bearers]) => [surname, bearers]));
});

function bearersOf(surname: string): readonly string[] {
  return famousBearers().get(surname) ?? NOBODY;
}

export const givenNames: () => readonly GivenName[] = lazy(() => [
  ...greekGivenNames(),
  ...foreignGivenNames(),
]);

export const surnames: () => readonly Surname[] = lazy(() => [...greekSurnames(), ...foreignSurnames()]);

/** Whether the two would make the name of a public figure, in its formal or its everyday form. */
export function isFamous(given: GivenName, surname: Surname): boolean {
  return (
    surname.famousBearers.includes(given.formal.nom) || surname.famousBearers.includes(given.everyday.nom)
  );
}

const foreignSpellings = lazy(
  () => new Map(readList('foreign-spellings', z.strictObject({ spellings: WORDS })).spellings.map(halves)),
);

/** The usual Latin spelling of a foreign name, in the nominative: Mahmoud, which the standard would make Machmount. */
export function foreignSpelling(word: string): string | undefined {
  return foreignSpellings().get(word);
}

function frequencies({
  commonest,
  common,
}: Record<'commonest' | 'common', string[]>): (name: string) => Frequency {
  const [first, second] = [new Set(commonest), new Set(common)];
  return (name) => (first.has(name) ? 'commonest' : second.has(name) ? 'common' : 'rare');
}

/** The second halves of some `Γεώργιος/Γεώργ.` entries, by their first. */
function byFormalName(entries: readonly string[]): (formal: string) => string[] {
  const found = new Map<string, string[]>();
  for (const [formal, other] of entries.map(halves)) remember(found, formal, () => []).push(other);
  return (formal) => found.get(formal) ?? [];
}

function greekGivenNames(): GivenName[] {
  const { men, women, ...lists } = readList('given-names', GIVEN_NAMES);
  const patronymics = new Map(lists.patronymics.map(halves));
  const frequencyOf = frequencies(lists);
  const [abbreviationsOf, diminutivesOf] = [
    byFormalName(lists.abbreviations),
    byFormalName(lists.diminutives),
  ];
  const named = (gender: Gender, entry: string, decline: Decline): GivenName => {
    const [formalName, everydayName] = halves(entry);
    const formal = decline(formalName);
    return {
      gender,
      formal,
      everyday: everydayName === formalName ? formal : declineEveryday(everydayName, gender),
      patronymic:
        patronymics.get(formalName) ?? (decline === vocativeInE ? learnedGenitive(formalName) : formal.gen),
      isWord: lists.words.includes(formalName),
      foreign: false,
      origin: null,
      frequency: frequencyOf(formalName),
      abbreviations: abbreviationsOf(formalName),
      diminutives: diminutivesOf(formalName).map((nom) => declineEveryday(nom, gender)),
      vocativeIsSettled: !lists.unsettledVocative.includes(formalName),
    };
  };
  return [
    ...men.dropsSigma.map((entry) => named('m', entry, dropsSigma)),
    ...men.vocativeInO.map((entry) => named('m', entry, vocativeInO)),
    ...men.vocativeInE.map((entry) => named('m', entry, vocativeInE)),
    ...men.learned.map((entry) => named('m', entry, learned)),
    ...men.indeclinable.map((entry) => named('m', entry, indeclinable)),
    ...men.irregular.map(([entry, gen, acc, voc]) => named('m', entry, (nom) => ({ nom, gen, acc, voc }))),
    ...women.addsSigma.map((entry) => named('f', entry, addsSigma)),
    ...women.indeclinable.map((entry) => named('f', entry, indeclinable)),
  ];
}

/** Everyday forms are regular: a man's in -ος always has its vocative in -ο. */
function declineEveryday(nom: string, gender: Gender): Forms {
  if (gender === 'f') return addsSigma(nom);
  return /[οό]ς$/.test(nom) ? vocativeInO(nom) : dropsSigma(nom);
}

function foreignGivenNames(): GivenName[] {
  return foreignNames().flatMap(([origin, { men, women }]) => {
    const named = (gender: Gender, forms: Forms): GivenName => ({
      gender,
      formal: forms,
      everyday: forms,
      patronymic: forms.gen,
      abbreviations: [],
      diminutives: [],
      ...fromAbroad(origin),
    });
    return [
      ...men.map((nom) => named('m', indeclinable(nom))),
      // Greek declines a foreign woman's name in -α like its own: της Σβετλάνας.
      ...women.map((nom) => named('f', nom.endsWith('α') ? addsSigma(nom) : indeclinable(nom))),
    ];
  });
}

function greekSurnames(): Surname[] {
  const lists = readList('surnames', SURNAMES);
  const [words, cypriot, frequencyOf] = [new Set(lists.words), new Set(lists.cypriot), frequencies(lists)];
  const named = (entries: string[], decline: Decline, feminine?: (nom: string) => string): Surname[] =>
    entries.map((nom) => {
      const m = decline(nom);
      const vocativeIsSettled = entries !== lists.unsettledVocative;
      return {
        m,
        f: feminine?.(nom) ?? m.gen,
        famousBearers: bearersOf(m.nom),
        isWord: words.has(nom),
        frequency: frequencyOf(nom),
        typicalOf: cypriot.has(nom) ? 'cyprus' : null,
        foreign: false,
        origin: null,
        vocativeIsSettled,
      };
    });
  return [
    ...named(lists.dropsSigma, dropsSigma),
    ...named(lists.feminineInOu, dropsSigma, (nom) => `${nom.slice(0, -2)}ου`),
    ...named(lists.vocativeInO, vocativeInO),
    ...named(lists.vocativeInE, vocativeInE, learnedGenitive),
    ...named(lists.unsettledVocative, vocativeInO),
    ...named(lists.indeclinable, indeclinable),
  ];
}

/** A surname that is in none of our lists. */
export function surnameOf({ forms, feminine, vocativeIsSettled }: Declined): Surname {
  const unlisted = {
    frequency: 'rare',
    isWord: false,
    typicalOf: null,
    foreign: false,
    origin: null,
  } as const;
  return { m: forms, f: feminine, famousBearers: bearersOf(forms.nom), vocativeIsSettled, ...unlisted };
}

function foreignSurnames(): Surname[] {
  return foreignNames().flatMap(([origin, lists]) =>
    lists.surnames.map(halves).map(([m, f]) => ({
      m: indeclinable(m),
      f,
      famousBearers: bearersOf(m),
      typicalOf: lists.abroad ? 'abroad' : null,
      ...fromAbroad(origin),
    })),
  );
}

function fromAbroad(origin: string): Name {
  return { frequency: 'rare', isWord: false, foreign: true, origin, vocativeIsSettled: true };
}

/** An abbreviation as it stands for one form of a name, if it can: Κων/νου for Κωνσταντίνου, but not Γεώργ. for Γεωργίου. */
export function abbreviate(nom: string, form: string, abbreviation: string): string | undefined {
  const [head, tail] = halves(abbreviation);
  if (head !== abbreviation) return `${head}/${form.slice(nom.length - tail.length)}`;
  return form.startsWith(abbreviation.slice(0, -1)) ? abbreviation : undefined;
}
