import { explainFileError, InputError } from '../core/errors.ts';
import type { ShapeOf } from '../core/input/options.ts';
import { flagSchema, optional, ownOptions, readOptions } from '../core/input/options.ts';
import { build, pathsOf } from './build/build.ts';
import { editionNotes } from './build/editions.ts';
import type { Job } from './build/job.ts';
import { prepareJob } from './build/job.ts';
import { BUILD_OPTIONS, type BuildOptions, folderSchema } from './build/options.ts';
import { keepEditedFiles, previousManifest, requireOwnership } from './build/ownership.ts';
import { packNotes } from './build/pack-notes.ts';
import { Staging } from './build/staging.ts';
import type { Manifest } from './data/manifest.ts';
import { sameRetirement } from './data/stored-recipe.ts';
import type { PluginOptions } from './recipe/plugins.ts';
import { PLUGIN_OPTIONS } from './recipe/plugins.ts';
import type { RecipeOptions } from './recipe/settings.ts';
import { RECIPE_OPTIONS } from './recipe/settings.ts';

export interface GenerateOptions extends RecipeOptions, PluginOptions, BuildOptions {
  /** The dataset's folder: `out` by default. */
  out?: string | undefined;
  /** Build even though the folder has retirements that the recipe lacks, and so bring those documents back. */
  unretire?: boolean | undefined;
}

const OPTIONS = ownOptions({
  ...RECIPE_OPTIONS,
  ...PLUGIN_OPTIONS,
  ...BUILD_OPTIONS,
  out: folderSchema,
  unretire: optional(flagSchema),
} satisfies ShapeOf<GenerateOptions>);

export interface GenerateResult {
  out: string;
  manifest: Manifest;
  /** What the user should know, though nothing failed. */
  notes: string[];
}

function requireRetirementsKept(folder: string, previous: Manifest | null, { recipe }: Job): void {
  const lost = previous?.recipe.retired.filter(
    (old) => !recipe.retired.some((kept) => sameRetirement(old, kept)),
  );
  if (!lost?.[0]) return;
  const more = lost.length > 1 ? ` and ${lost.length - 1} more` : '';
  throw new InputError(
    `this build would bring back the retired ${lost[0].id}${more}; pass the recipe that retires it with --config, or say --unretire`,
    { file: folder },
  );
}

function removalNotes(previous: Manifest | null, { recipe }: Manifest): string[] {
  const gone = previous?.recipe.sets.filter((set) => !recipe.sets.includes(set)) ?? [];
  return gone.length > 0 ? [`this build replaced one that also had ${gone.join(', ')}`] : [];
}

/** Writes a dataset. Every document is audited, and the folder changes only once all of them have passed. */
export async function generate(options: GenerateOptions = {}): Promise<GenerateResult> {
  const checked = readOptions(OPTIONS, options);
  const { out } = checked;
  let staging: Staging | undefined;
  try {
    staging = new Staging(out);
    staging.claimFolder();
    const previous = previousManifest(out);
    const job = prepareJob(checked, previous ? { folder: out, manifest: previous } : undefined);
    if (!checked.unretire) requireRetirementsKept(out, previous, job);
    requireOwnership(out, previous, pathsOf(job));
    const manifest = await build(job, staging.append.bind(staging), checked);
    // A long build leaves time for someone to save a file here.
    requireOwnership(out, previous, pathsOf(job));
    const kept = await keepEditedFiles(out, previous);
    staging.commit(manifest);
    return {
      out,
      manifest,
      notes: [...editionNotes(job.edition), ...packNotes(job), ...removalNotes(previous, manifest), ...kept],
    };
  } catch (error) {
    throw explainFileError(error, out);
  } finally {
    staging?.close();
  }
}
