import type { Faker } from '@faker-js/faker';
import { lazy } from '../../core/lazy.ts';
import * as english from '../../language/english/places.ts';
import { toCapitals } from '../../language/greek/letters.ts';
import * as greek from '../../language/greek/places.ts';
import { fakerOn } from '../faker.ts';
import { drawEnglishSurname } from '../people/english-name.ts';
import { drawGreekSurname } from '../people/greek-name.ts';
import { drawUnless } from '../people/name.ts';
import { Mistake } from '../templates/mistake.ts';
import type { Filler } from './filler.ts';

const seats = lazy(() => greek.towns().filter((town) => town.seat));

/** A town that has courts and offices. It is a document's own town, the same at each mention, unless it is `other`. */
export const town: Filler = (options) => {
  const form = options.oneOf(['nom', 'gen', 'acc', 'in']) ?? 'nom';
  const [withArticle, other] = [options.has('article') || form === 'in', options.has('other')];
  return (scene) => {
    const { country, random } = scene;
    const towns = country === 'gr' ? seats() : english.towns(country);
    const index = (scene.townIndex + (other ? random.between(1, towns.length - 1) : 0)) % towns.length;
    const drawn = towns[index] as greek.Town | english.Town;
    if ('name' in drawn) return drawn.name;
    return withArticle ? greek.withArticle(drawn, form) : drawn[form as 'nom' | 'gen' | 'acc'];
  };
};

/** A surname of the document's split, for a company or a brand to bear. */
export const surname: Filler = (options, context) => {
  if (!context.insideBait)
    throw new Mistake(
      "a bare surname would go unannotated; use it in a bait's pattern, or write {{a.surname}}",
    );
  const [form = 'nom', upper] = [options.oneOf(['nom', 'gen', 'feminine']), options.has('upper')];
  return (scene) => {
    const draw = (): Record<typeof form, string> => {
      if (scene.country !== 'gr') {
        const nom = drawEnglishSurname(scene);
        return { nom, gen: nom, feminine: nom };
      }
      const { m, f } = drawGreekSurname(scene);
      return { nom: m.nom, gen: m.gen, feminine: f };
    };
    const forms = drawUnless(draw, ({ nom }) => scene.namesTaken.includes(nom));
    scene.namesTaken.push(forms.nom);
    return upper ? toCapitals(forms[form]) : forms[form];
  };
};

function fromFaker(draw: (faker: Faker) => string): Filler {
  return () => (scene) => draw(fakerOn(scene.random));
}

export const uuid = fromFaker((faker) => faker.string.uuid());
export const commit = fromFaker((faker) => faker.git.commitSha());
export const semver = fromFaker((faker) => faker.system.semver());
export const userAgent = fromFaker((faker) => faker.internet.userAgent());
