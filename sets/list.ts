import type { SetName, Split } from '../core/document.ts';
import { SETS } from '../core/document.ts';
import type { ShapeOf } from '../core/input/options.ts';
import { flagSchema, optional, ownOptions, readOptions } from '../core/input/options.ts';
import { loadEdition } from './build/editions.ts';
import { prepareJob } from './build/job.ts';
import { takesFamily } from './data/stored-recipe.ts';
import type { OfferedFamily } from './edition/edition.ts';
import type { PluginOptions } from './recipe/plugins.ts';
import { PLUGIN_OPTIONS } from './recipe/plugins.ts';
import type { RecipeOptions } from './recipe/settings.ts';
import { RECIPE_OPTIONS } from './recipe/settings.ts';

export interface ListOptions
  extends Pick<RecipeOptions, 'config' | 'edition' | 'sets' | 'families' | 'packs'>,
    PluginOptions {
  /** Whether to name each template. */
  templates?: boolean | undefined;
}

const OPTIONS = ownOptions({
  ...RECIPE_OPTIONS,
  ...PLUGIN_OPTIONS,
  templates: optional(flagSchema),
} satisfies ShapeOf<ListOptions>);

export interface ListedFamily {
  set: SetName;
  family: string;
  /** The built-in family that a pack's adds to. */
  extends?: string;
  about: string;
  /** Null for a kind of noise, which borrows the gold templates. */
  templates: { main: number; holdout: number } | null;
  /** Only when they are asked for. */
  templateIds?: Record<Split, string[]>;
  baits: readonly string[];
}

export interface ListResult {
  families: ListedFamily[];
  types: string[];
}

function listed({ set, name, extends: extended, outline }: OfferedFamily, withIds: boolean): ListedFamily {
  const { about, templates, baits } = outline();
  const inSplit = (split: Split): string[] =>
    (templates ?? []).filter((each) => each.split === split).map(({ id }) => id);
  return {
    set,
    family: name,
    ...(extended && { extends: extended }),
    about,
    templates: templates && { main: inSplit('main').length, holdout: inSplit('holdout').length },
    ...(withIds && { templateIds: { main: inSplit('main'), holdout: inSplit('holdout') } }),
    baits: [...baits],
  };
}

/** The families that a recipe can name, and the types that are annotated. */
export function list(options: ListOptions = {}): ListResult {
  const { templates = false, ...chosen } = readOptions(OPTIONS, options);
  const { edition, families, ownTypes = [], recipe } = prepareJob(chosen);
  return {
    families: families
      .filter((family) => takesFamily(recipe, family))
      .sort((a, b) => SETS.indexOf(a.set) - SETS.indexOf(b.set))
      .map((family) => listed(family, templates)),
    types: [...loadEdition(edition).types, ...ownTypes],
  };
}
