import { SETS, type SetName } from '../core/document.ts';
import { TYPES } from '../core/taxonomy.ts';
import { NOISES } from '../generators/noise/registry.ts';
import type { Plugins } from './plugins.ts';
import { takesFamily } from './recipe.ts';
import type { RecipeOptions } from './recipe-options.ts';
import { planFor } from './resolve-recipe.ts';

export type ListOptions = Pick<RecipeOptions, 'config' | 'sets' | 'families' | 'packs'> & Plugins;

export interface ListedFamily {
  set: SetName;
  family: string;
  about: string;
  /** Null for a kind of noise, which borrows the gold templates. */
  templates: { main: number; holdout: number } | null;
  baits: readonly string[];
}

export interface ListResult {
  families: ListedFamily[];
  types: string[];
}

/** The families that a recipe can name, and the types that are annotated. */
export function list(options: ListOptions = {}): ListResult {
  const { entries, recipe } = planFor(options);
  const fromPacks = entries
    .filter(({ set, name }) => takesFamily(recipe, set, name))
    .map(({ set, name, load }): ListedFamily => {
      const { about, templates, baitKinds } = load();
      const main = templates.filter(({ split }) => split === 'main').length;
      return {
        set,
        family: name,
        about,
        templates: { main, holdout: templates.length - main },
        baits: [...baitKinds],
      };
    });
  const noises = NOISES.filter(({ name }) => takesFamily(recipe, 'robustness', name)).map(
    ({ name, about }): ListedFamily => ({
      set: 'robustness',
      family: name,
      about,
      templates: null,
      baits: [],
    }),
  );
  const families = [...fromPacks, ...noises].sort((a, b) => SETS.indexOf(a.set) - SETS.indexOf(b.set));
  return { families, types: [...TYPES] };
}
