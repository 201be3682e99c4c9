import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { SETS } from '../core/document.ts';
import type { Place } from '../core/errors.ts';
import { type KeyPath, parseWith } from '../core/input/schema.ts';
import { openYaml, type YamlFile } from '../core/input/yaml.ts';
import { yaml } from '../core/input/yaml-library.ts';
import { countSchema, recipeSchema, retirementSchema, seedSchema, shardSchema } from './recipe.ts';

const names = z.union([z.array(z.string()), z.string().transform((name) => [name])], {
  error: 'give a name, or a list of names',
});

// A templating tool may put a number in quotes.
const typedCount = z.preprocess(
  (value: number) => (/^\d+$/.test(String(value)) ? Number(value) : value),
  countSchema,
);

const settingsSchema = z
  .strictObject({
    /** Refuse to build any other edition. */
    edition: countSchema,
    seed: seedSchema,
    sets: names,
    families: names.nullable(),
    /** Documents a set, rounded up to whole pairs. It overrides `perFamily`. */
    count: typedCount.nullable(),
    /** Documents a family, by set. */
    perFamily: z.partialRecord(z.enum(SETS), typedCount),
    ranges: recipeSchema.shape.ranges,
    /** Paths. In a recipe file they count from that file. */
    packs: names,
    /** `2/4` */
    shard: z.union([z.string(), shardSchema]).nullable(),
    retired: z.array(retirementSchema),
  })
  .partial();

type Settings = z.output<typeof settingsSchema>;

/** A recipe as a caller gives it. Each setting overrides the same one in the `config` file. */
export interface RecipeOptions extends z.input<typeof settingsSchema> {
  /** A recipe file, in YAML or JSON. */
  config?: string | undefined;
}

export const RECIPE_OPTIONS = [...Object.keys(settingsSchema.shape), 'config'];

export interface GivenSettings extends Settings {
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

export function gatherSettings(options: RecipeOptions): GivenSettings {
  const given = Object.entries(options).filter(
    ([key, value]) => key in settingsSchema.shape && value !== undefined,
  );
  const own = parseWith(settingsSchema, Object.fromEntries(given));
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
