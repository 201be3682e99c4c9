import { explainFileError, InputError } from '../core/errors.ts';
import { build, pathsOf } from './build/build.ts';
import { BUILD_OPTIONS, type BuildOptions, checkBuildOptions } from './build/options.ts';
import type { Plan } from './build/plan.ts';
import type { Manifest } from './manifest.ts';
import type { Plugins } from './plugins.ts';
import { sameRetirement } from './recipe.ts';
import type { RecipeOptions } from './recipe-options.ts';
import { planFor } from './resolve-recipe.ts';
import { previousManifest, requireOwnership } from './store/ownership.ts';
import { Staging } from './store/staging.ts';
import { holdoutNotes } from './user-packs.ts';

export interface GenerateOptions extends RecipeOptions, Plugins, BuildOptions {
  /** The dataset's folder: `out` by default. */
  out?: string | undefined;
  /** Build even though the folder has retirements that the recipe lacks, and so bring those documents back. */
  unretire?: boolean | undefined;
}

export interface GenerateResult {
  out: string;
  manifest: Manifest;
  /** What the user should know, though nothing failed. */
  notes: string[];
}

function requireRetirementsKept(folder: string, previous: Manifest | null, { recipe }: Plan): void {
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
  const { out } = checkBuildOptions(options);
  const plan = planFor(options, ['out', 'unretire', ...BUILD_OPTIONS]);
  let staging: Staging | undefined;
  try {
    staging = new Staging(out);
    staging.claimFolder();
    const previous = previousManifest(out);
    if (!options.unretire) requireRetirementsKept(out, previous, plan);
    requireOwnership(out, previous, pathsOf(plan.recipe));
    const manifest = await build(plan, staging.append.bind(staging), options);
    // A long build leaves time for someone to save a file here.
    requireOwnership(out, previous, pathsOf(plan.recipe));
    staging.commit(manifest);
    return { out, manifest, notes: [...holdoutNotes(plan.entries), ...removalNotes(previous, manifest)] };
  } catch (error) {
    throw explainFileError(error, out);
  } finally {
    staging?.close();
  }
}
