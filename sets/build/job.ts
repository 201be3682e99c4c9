import type { Document } from '../../core/document.ts';
import { documentsAPosition } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import type { Manifest } from '../data/manifest.ts';
import type { Recipe } from '../data/stored-recipe.ts';
import type { Catalogue, Plan, Stretch } from '../edition/edition.ts';
import { EDITION } from '../edition/release.ts';
import type { PackFile } from '../recipe/pack-files.ts';
import { readPacks } from '../recipe/pack-files.ts';
import type { PluginOptions, Plugins } from '../recipe/plugins.ts';
import { pluginsIn } from '../recipe/plugins.ts';
import { resolveRecipe } from '../recipe/resolve.ts';
import type { CheckedRecipeOptions, GivenSettings } from '../recipe/settings.ts';
import { gatherSettings } from '../recipe/settings.ts';
import { loadEdition, whyNoEdition } from './editions.ts';

/** All that a build depends on. Without its plugins it can be sent to another thread. */
export interface JobInputs {
  edition: number;
  recipe: Recipe;
  packs: readonly PackFile[];
  plugins: Plugins;
}

/** A recipe, opened in its edition. */
export interface Job extends JobInputs, Omit<Catalogue, 'plan'> {
  plan: Plan;
}

/** The dataset that a build replaces, whose edition it keeps unless it is told otherwise. */
export interface Predecessor {
  folder: string;
  manifest: Manifest;
}

/** For a recipe that is already checked, such as a manifest's. */
export function openJob(inputs: JobInputs): Job {
  const { plan, ...offered } = loadEdition(inputs.edition).open(inputs.packs, inputs.plugins);
  return { ...inputs, ...offered, plan: plan(inputs.recipe) };
}

function chooseEdition(given: GivenSettings, predecessor: Predecessor | undefined): number {
  const kept = given.edition === undefined ? predecessor : undefined;
  const number = given.edition ?? kept?.manifest.edition ?? EDITION;
  const obstacle = whyNoEdition(number, kept?.manifest.generator.version);
  if (!obstacle) return number;
  if (!kept) throw new InputError(obstacle, given.placeOf(['edition']));
  throw new InputError(`${obstacle}. To replace this dataset, add --edition ${EDITION}`, {
    file: kept.folder,
  });
}

function packFault(edition: number, packs: readonly PackFile[], plugins: Plugins): InputError | undefined {
  try {
    for (const family of loadEdition(edition).open(packs, plugins).families)
      if (!family.builtIn) family.outline();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** An edition knows nothing of later ones, so it takes their words for slips. Only trying them can tell. */
function refuseLaterPacks(edition: number, packs: readonly PackFile[], plugins: Plugins): void {
  const fault = packs.length > 0 && edition < EDITION && packFault(edition, packs, plugins);
  if (!fault) return;
  for (let later = edition + 1; later <= EDITION; later++) {
    if (packFault(later, packs, plugins)) continue;
    const cause = `this pack needs edition ${later}, and the build is on edition ${edition}; add --edition ${later}`;
    throw new InputError(cause, fault.place);
  }
}

/** Checks a recipe and its packs, chooses the edition and fills in the defaults. */
export function prepareJob(options: CheckedRecipeOptions & PluginOptions, predecessor?: Predecessor): Job {
  const given = gatherSettings(options);
  const edition = loadEdition(chooseEdition(given, predecessor));
  const plugins = pluginsIn(options);
  const packs = readPacks(given.packs ?? []);
  refuseLaterPacks(edition.number, packs, plugins);
  const catalogue = edition.open(packs, plugins);
  const recipe = resolveRecipe(given, packs, catalogue.families, edition.defaultPerFamily);
  const plan = catalogue.plan(recipe);
  plan.tryOutPacks();
  return { ...catalogue, edition: edition.number, recipe, packs, plugins, plan };
}

export function documentsIn({ set, from, to }: Stretch): number {
  return (to - from) * documentsAPosition(set);
}

export function* documentsAlong(plan: Plan, { set, from, to }: Stretch): Generator<Document> {
  for (let position = from; position < to; position++) yield* plan.documentsAt(set, position);
}
