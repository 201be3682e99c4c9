import { SETS, type SetName } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import { rejectUnknownOptions } from '../core/options.ts';
import { parseShard } from '../core/shard.ts';
import { unknownName } from '../core/suggest.ts';
import { Plan } from './build/plan.ts';
import { type Source, sourcesOf } from './build/sources.ts';
import { catalogue } from './catalogue.ts';
import { EDITION, editionAdvice } from './edition.ts';
import { PLUGIN_OPTIONS, type Plugins } from './plugins.ts';
import { DEFAULT_PER_FAMILY, DEFAULT_SEED, type Recipe } from './recipe.ts';
import { type GivenSettings, gatherSettings, RECIPE_OPTIONS, type RecipeOptions } from './recipe-options.ts';
import { copyPaths, readPacks, tryOut } from './user-packs.ts';

/** The sets and families that were asked for, in one fixed order, so that the order of flags moves no byte. */
function select(given: GivenSettings, sources: readonly Source[]): Pick<Recipe, 'sets' | 'families'> {
  const fail = (key: string, index: number, cause: string): never => {
    throw new InputError(cause, given.placeOf([key, index]));
  };
  const named = given.sets?.length ? given.sets : undefined;
  const families = given.families?.length ? given.families : undefined;
  named?.forEach((set, index) => {
    if (!SETS.includes(set as SetName)) fail('sets', index, unknownName('set', set, SETS));
  });
  const inSets = sources.filter(({ set }) => named?.includes(set) ?? true);
  families?.forEach((name, index) => {
    if (inSets.some(({ family }) => family === name)) return;
    const elsewhere = sources.find(({ family }) => family === name);
    const known = inSets.map(({ family }) => family);
    fail(
      'families',
      index,
      elsewhere
        ? `the family "${name}" is in ${elsewhere.set}; name that set too`
        : unknownName('family', name, known),
    );
  });
  const chosen = inSets.filter(({ family }) => families?.includes(family) ?? true);
  const sets = SETS.filter((set) => chosen.some((source) => source.set === set));
  named?.forEach((set, index) => {
    if (!sets.includes(set as SetName))
      fail('sets', index, `the set ${set} has none of the named families; name one, or leave the set out`);
  });
  return { sets, families: families ? [...new Set(families)].sort() : null };
}

function requireRetirable(given: GivenSettings, sources: readonly Source[]): void {
  const families = sources.map(({ set, family }) => `${set}/${family}`);
  given.retired?.forEach(({ id }, index) => {
    const [, family = id] = /^([^/]+\/[^/]+)\/[^/]+$/.exec(id) ?? [];
    if (family !== id && families.includes(family)) return;
    const cause =
      family === id
        ? `"${id}" is not an id such as negative/date/7`
        : unknownName('family', family, families);
    throw new InputError(`retired: ${cause}`, given.placeOf(['retired', index]));
  });
}

/** Checks a recipe and its packs, fills in the defaults, and says which document goes where. */
export function planFor(options: RecipeOptions & Plugins, callersOptions: readonly string[] = []): Plan {
  rejectUnknownOptions(options, [...RECIPE_OPTIONS, ...PLUGIN_OPTIONS, ...callersOptions]);
  const given = gatherSettings(options);
  if (given.edition !== undefined && given.edition !== EDITION) {
    throw new InputError(editionAdvice(given.edition), given.placeOf(['edition']));
  }
  const plugins = { makers: options.makers, validators: options.validators };
  const packs = readPacks(given.packs ?? []);
  const entries = catalogue(packs, plugins);
  const sources = sourcesOf(entries);
  const { sets, families } = select(given, sources);
  requireRetirable(given, sources);
  const count = given.count ?? null;
  const perFamily =
    count === null ? sets.map((set) => [set, given.perFamily?.[set] ?? DEFAULT_PER_FAMILY[set]]) : [];
  const recipe: Recipe = {
    seed: given.seed ?? DEFAULT_SEED,
    sets,
    families,
    count,
    perFamily: Object.fromEntries(perFamily),
    ranges: given.ranges ?? 'safe',
    packs: copyPaths(packs),
    shard: typeof given.shard === 'string' ? parseShard(given.shard) : (given.shard ?? null),
    retired: given.retired ?? [],
  };
  const plan = new Plan(recipe, packs, plugins, entries);
  for (const entry of entries) if (!entry.builtIn) tryOut(entry, plan.settings);
  return plan;
}
