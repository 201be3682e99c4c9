import type { Gender, Lang } from '../core/document.ts';
import type { Dwelling } from './countries/conventions.ts';
import type { Day } from './days.ts';
import type { CountryCode } from './draw-context.ts';
import type { Letters } from './locales/letters.ts';
import type { Origin, Register } from './locales/names/name.ts';
import type { OwnNames } from './locales/names/own.ts';

/** What a template asks of one of its people. */
export interface Traits {
  gender?: Gender | undefined;
  age?: readonly [number, number] | undefined;
  /** The role of a relative, whose surname and home this person shares. */
  family?: string | undefined;
  home?: Dwelling | 'any' | undefined;
  origin?: Origin | undefined;
  register?: Exclude<Register, 'either'> | undefined;
}

export interface Cast {
  traits: ReadonlyMap<string, Traits>;
  register: Register;
  /** Whether anyone is addressed by name. */
  hasVocative: boolean;
  ownNames?: OwnNames | undefined;
}

/** What holds for every document that a template makes. */
export interface TemplateProfile {
  lang: Lang;
  countries: readonly CountryCode[];
  letters: Letters | null;
  cast: Cast;
  /** The types of the spans that it can make. */
  types: ReadonlySet<string>;
  /** No document is older than the identifiers in it. */
  firstDay: Day;
}
