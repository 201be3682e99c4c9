import type { SetName, Split } from '../core/document.ts';
import { SETS } from '../core/document.ts';
import type { ShapeOf } from '../core/input/options.ts';
import { ownOptions, readOptions } from '../core/input/options.ts';
import { loadEdition } from './build/editions.ts';
import { prepareJob } from './build/job.ts';
import { takesFamily } from './data/stored-recipe.ts';
import type { OfferedFamily } from './edition/edition.ts';
import type { PluginOptions } from './recipe/plugins.ts';
import { PLUGIN_OPTIONS } from './recipe/plugins.ts';
import type { RecipeOptions } from './recipe/settings.ts';
import { RECIPE_OPTIONS } from './recipe/settings.ts';

export type ListOptions = Pick<RecipeOptions, 'config' | 'edition' | 'sets' | 'families' | 'packs'> &
  PluginOptions;

const OPTIONS = ownOptions({ ...RECIPE_OPTIONS, ...PLUGIN_OPTIONS } satisfies ShapeOf<ListOptions>);

export interface ListedFamily {
  set: SetName;
  family: string;
  /** The built-in family that a pack's adds to. */
  extends?: string;
  about: string;
  /** Null for a kind of noise, which borrows the gold templates. */
  templates: { main: number; holdout: number } | null;
  baits: readonly string[];
}

export interface ListResult {
  families: ListedFamily[];
  types: string[];
}

function listed({ set, name, extends: extended, outline }: OfferedFamily): ListedFamily {
  const { about, templates, baits } = outline();
  const inSplit = (split: Split): number => templates?.filter((each) => each.split === split).length ?? 0;
  return {
    set,
    family: name,
    ...(extended && { extends: extended }),
    about,
    templates: templates && { main: inSplit('main'), holdout: inSplit('holdout') },
    baits: [...baits],
  };
}

/** The families that a recipe can name, and the types that are annotated. */
export function list(options: ListOptions = {}): ListResult {
  const { edition, families, ownTypes = [], recipe } = prepareJob(readOptions(OPTIONS, options));
  return {
    families: families
      .filter((family) => takesFamily(recipe, family))
      .sort((a, b) => SETS.indexOf(a.set) - SETS.indexOf(b.set))
      .map(listed),
    types: [...loadEdition(edition).types, ...ownTypes],
  };
}
