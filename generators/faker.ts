import type { Faker } from '@faker-js/faker';
import { faker as shared } from '@faker-js/faker/locale/en';
import { lazy } from '../core/lazy.ts';
import type { Random } from '../core/random.ts';

const randomizer = { next: (): number => 0, seed: (): void => {} };

// The locale's ready instance is shared with all other users of Faker in the process, and the entry that exports
// the class loads every locale, so ours is built from the instance's constructor.
const ours = lazy(
  () => new (shared.constructor as typeof Faker)({ locale: shared.rawDefinitions, randomizer }),
);

/** A value that Faker draws from this stream alone. One Faker serves all streams, as making one costs more than a document. */
export function drawWithFaker(random: Random, draw: (faker: Faker) => string): string {
  randomizer.next = random.fraction;
  return draw(ours());
}

export function fakerWords(): Faker['definitions'] {
  return shared.definitions;
}
