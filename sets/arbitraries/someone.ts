import fc from 'fast-check';
import { Random } from '../../core/random.ts';
import type { Person, Traits } from '../../generators/people/person.ts';
import { Scene } from '../../generators/scene.ts';
import type { Country } from '../../generators/setting.ts';

/** The key of a random stream. A smaller key gives no simpler value, so shrinking it would only waste runs. */
export function streamKey(): fc.Arbitrary<string> {
  return fc.noShrink(fc.noBias(fc.nat())).map(String);
}

/** An invented person who stands in no template. */
export function someone(key: string, country: Country, traits: Traits = {}): Person {
  const cast = { traits: new Map([['a', traits]]), register: 'either', hasVocative: true } as const;
  const stage = {
    lang: country === 'gr' ? 'el' : 'en',
    countries: [country],
    letters: null,
    types: new Set<string>(),
    cast,
  } as const;
  return new Scene(stage, { random: new Random(key), split: 'main', ranges: 'safe' }).person('a');
}
