import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { parseJson } from '../../core/input/json.ts';
import { readText } from '../../core/input/text.ts';
import { YamlFile } from '../../core/input/yaml.ts';
import { recipeSchema } from './stored-recipe.ts';

/** The shape of manifests and documents. */
export const FORMAT = 1;

export const MANIFEST_FILE = 'manifest.json';

// A manifest may come from anyone, and a build removes the files that it lists.
const pathInFolder = z
  .string()
  .refine(
    (path) => !/[\\:]/.test(path) && path.split('/').every((name) => !['', '.', '..'].includes(name)),
    'a path must stay inside the dataset folder',
  );

const storedFile = z.object({ path: pathInFolder, bytes: z.int(), sha256: z.string() });

const dataFile = storedFile.extend({
  set: z.string(),
  split: z.string(),
  documents: z.int(),
  spans: z.int(),
  baits: z.int(),
  /** Documents that the recipe's retirements took out. */
  retired: z.int(),
});

const manifestSchema = z.object({
  format: z.int(),
  edition: z.int(),
  generator: z.object({ name: z.literal('pagida'), version: z.string() }),
  recipe: recipeSchema.extend({ packs: z.array(pathInFolder) }),
  /** The names of a user's own code that the build used. Never a path, and never loaded. */
  plugins: z.object({ makers: z.array(z.string()), validators: z.array(z.string()) }),
  /** The types that are annotated wherever they occur: the default scope of a score. */
  types: z.array(z.string()),
  /** The types among them that packs add, and the `set/family` of each pack. No built-in family annotates them. */
  own: z.object({ types: z.array(z.string()), families: z.array(z.string()) }).optional(),
  files: z.array(dataFile),
  /** The card, the checksums and the packs. */
  otherFiles: z.array(storedFile),
});

export type StoredFile = z.infer<typeof storedFile>;
export type DataFile = z.infer<typeof dataFile>;
export type Manifest = z.infer<typeof manifestSchema>;

/** Every file of a dataset but the manifest itself. */
export function listedPaths(manifest: Manifest | null): string[] {
  return [...(manifest?.files ?? []), ...(manifest?.otherFiles ?? [])].map(({ path }) => path);
}

export function hasManifest(folder: string): boolean {
  return existsSync(join(folder, MANIFEST_FILE));
}

export function manifestText(manifest: unknown): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** The value of a text that is still as a build wrote it. Any other is read as YAML, which can say where a fault is. */
function untouchedValue(text: string, file: string): unknown {
  try {
    const value = parseJson(text, { file });
    return manifestText(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

function whyNoManifest(folder: string): string {
  if (!existsSync(folder)) return 'no such folder';
  return statSync(folder).isDirectory() ? `no ${MANIFEST_FILE} here` : 'this is a file';
}

export function readManifest(folder: string): Manifest {
  if (!hasManifest(folder)) {
    throw new InputError(`${whyNoManifest(folder)}; name a folder that "pagida generate" wrote`, {
      file: folder,
    });
  }
  const file = join(folder, MANIFEST_FILE);
  const text = readText(file);
  const source = new YamlFile(text, file, untouchedValue(text, file));
  const { format, generator } = source.read(manifestSchema.pick({ format: true, generator: true }));
  if (format > FORMAT) {
    throw new InputError(`format ${format} is newer than this pagida; use version ${generator.version}`, {
      file,
    });
  }
  return source.read(manifestSchema);
}
