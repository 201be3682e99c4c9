import { TYPES } from '../../core/labels/taxonomy.ts';
import { typesOf } from '../../generators/packs/declarations.ts';
import { catalogue, ownPacksIn } from './catalogue.ts';
import type { Edition } from './edition.ts';
import { familiesWithSeries } from './family-series.ts';
import { NewestPlan } from './newest-plan.ts';
import { DEFAULT_PER_FAMILY, EDITION } from './release.ts';

/** The edition of the living code. `npm run seal` bundles this file and all that it imports. */
export const edition: Edition = {
  number: EDITION,
  types: TYPES,
  defaultPerFamily: DEFAULT_PER_FAMILY,
  open(packs, plugins) {
    const sources = catalogue(packs, plugins);
    const [families, own] = [familiesWithSeries(sources), ownPacksIn(sources)];
    return {
      families,
      ownTypes: typesOf(own),
      plan: (recipe) => new NewestPlan(recipe, { files: packs, packs: own, plugins }, families),
    };
  },
};
