import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { SETS } from '../../core/document.ts';
import type { Place } from '../../core/errors.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { countSchema, namesSchema, pathSchema } from '../../core/input/options.ts';
import type { KeyPath } from '../../core/input/schema.ts';
import { openYaml, type YamlFile } from '../../core/input/yaml.ts';
import { yaml } from '../../core/input/yaml-library.ts';
import { recipeSchema, retirementSchema, seedSchema, shardSchema } from '../data/stored-recipe.ts';

// A templating tool may put a number in quotes.
const typedCount = z.preprocess(
  (value: number) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  countSchema,
);

const settingsSchema = z
  .strictObject({
    /** By default, that of the dataset which a build replaces, or else the newest. */
    edition: countSchema,
    seed: seedSchema,
    sets: namesSchema,
    families: namesSchema.nullable(),
    /** Documents a set, rounded up to whole pairs. It overrides `perFamily`. */
    count: typedCount.nullable(),
    /** Documents a family, by set. */
    perFamily: z.partialRecord(z.enum(SETS), typedCount),
    ranges: recipeSchema.shape.ranges,
    /** Paths. In a recipe file they count from that file. */
    packs: namesSchema,
    /** A slice of each set, such as `2/4`. */
    shard: z.union([z.string(), shardSchema]).nullable(),
    retired: z.array(retirementSchema),
  })
  .partial();

type RecipeSettings = z.output<typeof settingsSchema>;

/** A recipe as a caller gives it. Each setting overrides the same one in the `config` file. */
export interface RecipeOptions extends z.input<typeof settingsSchema> {
  /** A recipe file, in YAML or JSON. */
  config?: string | undefined;
}

export const RECIPE_OPTIONS = {
  ...settingsSchema.shape,
  config: pathSchema('name a recipe file').optional(),
} satisfies ShapeOf<RecipeOptions>;

export type CheckedRecipeOptions = RecipeSettings & Pick<RecipeOptions, 'config'>;

export interface GivenSettings extends RecipeSettings {
  /** Where a setting was written, if it came from a file. */
  placeOf(path: KeyPath): Place | undefined;
}

export function openRecipeFile(path: string): YamlFile {
  const source = openYaml(path);
  const { isScalar, visit } = yaml();
  // A seed is text: `seed: 007` must mean what `--seed 007` means, though YAML reads a 7.
  visit(source.document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === 'seed' && isScalar(value) && value.value !== null)
        value.value = value.source ?? value.value;
    },
  });
  return source;
}

export function gatherSettings(options: CheckedRecipeOptions): GivenSettings {
  const own: RecipeSettings = Object.fromEntries(
    Object.entries(options).filter(([key]) => key in settingsSchema.shape),
  );
  if (options.config === undefined) return { ...own, placeOf: () => undefined };
  const source = openRecipeFile(options.config);
  const filed = source.read(settingsSchema);
  const packs = filed.packs?.map((path) => (isAbsolute(path) ? path : join(dirname(source.file), path)));
  return {
    ...filed,
    ...own,
    // A pack or a retirement adds to those of the file.
    packs: [...(packs ?? []), ...(own.packs ?? [])],
    retired: [...(filed.retired ?? []), ...(own.retired ?? [])],
    placeOf: (path) => ((path[0] as string) in own ? undefined : source.placeOf(path)),
  };
}
