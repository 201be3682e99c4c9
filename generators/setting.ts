import type { Lang, Split } from '../core/document.ts';
import type { Random } from '../core/random.ts';
import { COUNTRIES as ENGLISH_COUNTRIES } from '../language/english/country.ts';

export const COUNTRIES = ['gr', ...ENGLISH_COUNTRIES] as const;
export type Country = (typeof COUNTRIES)[number];

/** `safe` keeps to reserved or thinly issued ranges; `realistic` draws values as they are issued. */
export type Ranges = 'safe' | 'realistic';

/** What every value in one document is drawn from. */
export interface Setting {
  readonly random: Random;
  readonly lang: Lang;
  readonly country: Country;
  readonly split: Split;
  readonly ranges: Ranges;
}
