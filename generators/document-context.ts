import type { Lang, Split } from '../core/document.ts';
import { remember } from '../core/lazy.ts';
import type { Random } from '../core/random.ts';
import { Calendar } from './calendar.ts';
import type { Conventions } from './countries/conventions.ts';
import { COUNTRIES } from './countries/registry.ts';
import type { CountryCode, DocumentFacts, DrawContext, ValueRanges } from './draw-context.ts';
import { withLetters } from './locales/letters.ts';
import type { Locale } from './locales/locale.ts';
import { LOCALES } from './locales/registry.ts';
import type { TemplateProfile } from './template-profile.ts';

/** What a recipe and an index say of one document. */
export type DocumentDraw = Pick<DrawContext, 'random' | 'split' | 'ranges'>;

/** All that holds throughout one document: its language, its country, its day and its random stream. */
export class DocumentContext implements DocumentFacts {
  readonly random: Random;
  readonly lang: Lang;
  readonly country: CountryCode;
  readonly split: Split;
  readonly ranges: ValueRanges;
  readonly profile: TemplateProfile;
  readonly locale: Locale;
  readonly conventions: Conventions;
  /** Whether any text is written otherwise than the template has it. */
  readonly restyles: boolean;
  /** Given names and surnames so far, companies' too, which a reader must be able to tell apart. */
  readonly namesTaken: string[] = [];
  /** How many people have had a span. */
  peopleSeen = 0;
  protected calendarReads = 0;
  protected isVerbatim = false;
  #calendar: Calendar | undefined;
  #facts: Map<string, unknown> | undefined;

  constructor(profile: TemplateProfile, { random, split, ranges }: DocumentDraw) {
    this.random = random;
    this.lang = profile.lang;
    this.country = random.pick(profile.countries);
    this.split = split;
    this.ranges = ranges;
    this.profile = profile;
    this.locale = LOCALES[profile.lang];
    this.conventions = COUNTRIES[this.country];
    this.restyles = this.locale.retype !== null || profile.letters !== null;
  }

  get calendar(): Calendar {
    this.calendarReads++;
    this.#calendar ??= new Calendar(this.random, this.profile.firstDay);
    return this.#calendar;
  }

  /** A fact of this document's, such as its town, drawn once. */
  fact<T>(key: string, draw: () => T): T {
    this.#facts ??= new Map();
    return remember(this.#facts, key, draw) as T;
  }

  /** Text in the document's own script and letter case. */
  restyle(text: string): string {
    if (this.isVerbatim) return text;
    const typed = this.locale.retype?.(text, this) ?? text;
    return this.profile.letters ? withLetters(typed, this.profile.letters) : typed;
  }
}
