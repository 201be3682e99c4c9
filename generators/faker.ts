import type { Faker } from '@faker-js/faker';
import { faker as shared } from '@faker-js/faker/locale/en';
import { lazy } from '../core/lazy.ts';
import type { Random } from '../core/random.ts';

let source: Random;

// The locale's ready instance is shared with all other users of Faker in the process, and the entry
// that exports the class loads every locale. So ours is built from the instance's own constructor.
const instance = lazy(
  () =>
    new (shared.constructor as typeof Faker)({
      locale: shared.rawDefinitions,
      randomizer: { next: () => source.fraction(), seed: () => {} },
    }),
);

/** Faker, drawing from this stream. Use it at once: the next call swaps the stream. */
export function fakerOn(random: Random): Faker {
  source = random;
  return instance();
}

export function fakerWords(): Faker['definitions'] {
  return instance().definitions;
}
