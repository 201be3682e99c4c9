import type { Faker } from '@faker-js/faker';
import { drawWithFaker } from '../faker.ts';
import { withLetters } from '../locales/letters.ts';
import type { ProperNoun } from '../locales/locale.ts';
import { NOUN_FORMS } from '../locales/locale.ts';
import { drawUnless } from '../locales/names/name.ts';
import { TemplateFault } from '../syntax/fault.ts';
import type { Filler } from './filler.ts';

/** A town that has courts and offices. It is a document's own town, the same at each mention, unless it is `other`. */
export const town: Filler = (options) => {
  const form = options.oneOf(NOUN_FORMS) ?? 'nom';
  const [withArticle, other] = [options.has('article'), options.has('other')];
  return (context) => {
    const { conventions, random } = context;
    const towns = conventions.seats();
    const own = context.fact('town', () => random.below(1_000_000));
    const name = towns[
      (own + (other ? random.between(1, towns.length - 1) : 0)) % towns.length
    ] as ProperNoun;
    const [article, written] = name.write(form);
    return article && (withArticle || form === 'in') ? `${article} ${written}` : written;
  };
};

/** A surname of the document's split, for a company or a brand to bear. */
export const surname: Filler = (options, { insideBait }) => {
  if (!insideBait)
    throw new TemplateFault(
      "a bare surname would go unannotated; use it in a bait's pattern, or write {{a.surname}}",
    );
  const [form = 'nom', upper] = [options.oneOf(['nom', 'gen', 'feminine']), options.has('upper')];
  return (context) => {
    const { locale, namesTaken } = context;
    const forms = drawUnless(
      () => locale.naming.drawSurname(context),
      ({ nom }) => namesTaken.includes(nom),
    );
    namesTaken.push(forms.nom);
    return upper ? withLetters(forms[form], 'upper') : forms[form];
  };
};

function fromFaker(draw: (faker: Faker) => string): Filler {
  return () => (context) => drawWithFaker(context.random, draw);
}

export const uuid = fromFaker((faker) => faker.string.uuid());
export const commit = fromFaker((faker) => faker.git.commitSha());
export const semver = fromFaker((faker) => faker.system.semver());
/** A browser's. Faker also gives a crawler's, which names a real host. */
export const userAgent = fromFaker((faker) =>
  drawUnless(
    () => faker.internet.userAgent(),
    (agent) => agent.includes('http'),
  ),
);
