import type { Gender, Split } from '../../../core/document.ts';
import {
  asSpeltOut,
  type Declined,
  declineByEnding,
  type SpeltOut,
} from '../../../language/greek/endings.ts';
import { GREEK_LETTERS } from '../../../language/greek/letters.ts';
import {
  type GivenName,
  givenNames,
  type Surname,
  surnameOf,
  surnames,
} from '../../../language/greek/names.ts';
import { TemplateFault } from '../../syntax/fault.ts';

export type NameEntry = string | SpeltOut;

export interface OwnStock<Given, Family> extends Record<Gender, Given[]> {
  surnames: Record<Split, Family[]>;
}

/** A family's own names. Each naming draws on those that are in its script. */
export interface OwnNames {
  greek: OwnStock<GivenName, Surname>;
  latin: OwnStock<string, string>;
}

const IN_GREEK = new RegExp(`^[${GREEK_LETTERS}]+(?:[ -][${GREEK_LETTERS}]+)*$`);
const IN_LATIN = /^[A-Za-zÀ-ÖØ-öø-ž]+(?:(?:[ '’-]|\. )[A-Za-zÀ-ÖØ-öø-ž]+)*$/;
const HOLDOUT_EVERY = 10;

function noStock<Given, Family>(): OwnStock<Given, Family> {
  return { m: [], f: [], surnames: { main: [], holdout: [] } };
}

export function noOwnNames(): OwnNames {
  return { greek: noStock(), latin: noStock() };
}

export function whyNotDeclined(name: string, part: Gender | 'surname'): string {
  return (
    `pagida cannot decline "${name}" by its ending. Write it in the ${part === 'f' ? '' : 'masculine '}nominative, ` +
    `with its accent; or give its forms, as { nom, gen, acc, voc }; or write { nom: ${name} } if it never changes`
  );
}

function declined(entry: NameEntry, part: Gender | 'surname'): Declined {
  const found = typeof entry === 'string' ? declineByEnding(entry, part) : asSpeltOut(entry);
  if (found) return found;
  throw new TemplateFault(whyNotDeclined(String(entry), part));
}

export function isUndeclinable(entry: NameEntry, part: Gender | 'surname'): boolean {
  if (typeof entry !== 'string' || !IN_GREEK.test(entry) || declineByEnding(entry, part)) return false;
  return part === 'surname'
    ? !surnames().some(({ m }) => m.nom === entry)
    : !givenNames().some(
        ({ gender, formal, everyday }) => gender === part && [formal.nom, everyday.nom].includes(entry),
      );
}

function greekGiven(entry: NameEntry, gender: Gender): GivenName {
  const isIt = (name: GivenName): boolean =>
    [name.formal.nom, name.everyday.nom].some((nom) => nom === entry);
  const known = givenNames().find((name) => name.gender === gender && isIt(name));
  // A team that lists Γιώργος means that form, whatever the genre.
  if (known && known.formal.nom === entry) return { ...known, everyday: known.formal };
  if (known) return { ...known, formal: known.everyday, abbreviations: [], isWord: false };
  const { forms, vocativeIsSettled } = declined(entry, gender);
  return {
    gender,
    formal: forms,
    everyday: forms,
    patronymic: forms.gen,
    abbreviations: [],
    diminutives: [],
    frequency: 'rare',
    isWord: false,
    foreign: false,
    origin: null,
    vocativeIsSettled,
  };
}

function greekSurname(entry: NameEntry): Surname {
  return surnames().find(({ m }) => m.nom === entry) ?? surnameOf(declined(entry, 'surname'));
}

/** Adds a name to the stock of its script, and says which that is. */
export function addOwnName(own: OwnNames, entry: NameEntry, part: Gender | 'surname'): keyof OwnNames {
  const forms = typeof entry === 'string' ? [entry] : Object.values(entry).flatMap((form) => form ?? []);
  if (forms.every((form) => IN_GREEK.test(form))) {
    if (part === 'surname') own.greek.surnames.main.push(greekSurname(entry));
    else own.greek[part].push(greekGiven(entry, part));
    return 'greek';
  }
  if (typeof entry !== 'string' || !IN_LATIN.test(entry))
    throw new TemplateFault(
      `"${forms.join(', ')}" is no name that pagida can write: use Greek letters alone or Latin letters alone, and give forms only in Greek`,
    );
  (part === 'surname' ? own.latin.surnames.main : own.latin[part]).push(entry);
  return 'latin';
}

/** Holdout has surnames of its own, so it takes the last tenth of each list. */
export function keepSurnamesBack(own: OwnNames): void {
  for (const { surnames: bySplit } of Object.values<OwnStock<unknown, unknown>>({ ...own })) {
    const { main } = bySplit;
    if (main.length > 1) bySplit.holdout = main.splice(-Math.ceil(main.length / HOLDOUT_EVERY));
  }
}
