import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ShapeOf } from '../../core/input/options.ts';
import { flagSchema, optional, ownOptions, readArgument, readOptions } from '../../core/input/options.ts';
import { readText } from '../../core/input/text.ts';
import { remember } from '../../core/lazy.ts';
import { sha256OfFile } from '../../core/sha256.ts';
import { type AuditResult, audit } from '../audit/audit.ts';
import { build } from '../build/build.ts';
import { whyNoEdition } from '../build/editions.ts';
import { openJob } from '../build/job.ts';
import { BUILD_OPTIONS, type BuildOptions, folderSchema } from '../build/options.ts';
import { listedPaths, MANIFEST_FILE, type Manifest, readManifest } from '../data/manifest.ts';
import type { PluginOptions } from '../recipe/plugins.ts';
import { PLUGIN_OPTIONS, type Plugins, pluginsIn, pluginsOf, whyNoCode } from '../recipe/plugins.ts';
import { Comparison, type FirstDifference } from './comparison.ts';

export interface VerifyOptions extends PluginOptions, BuildOptions {
  /** Fail if the dataset cannot be regenerated here. */
  strict?: boolean | undefined;
}

const OPTIONS = ownOptions({
  ...PLUGIN_OPTIONS,
  ...BUILD_OPTIONS,
  strict: optional(flagSchema),
} satisfies ShapeOf<VerifyOptions>);

export interface FileDifference {
  path: string;
  /**
   * `edited`: the file is not what its manifest says. `generator`: it is, but the recipe now gives other bytes.
   */
  cause: 'missing' | 'edited' | 'generator';
  /** Null where there was nothing to compare line by line. */
  first: (FirstDifference & { id: string | null }) | null;
}

export interface VerifyResult {
  ok: boolean;
  manifest: Manifest;
  regenerated: boolean;
  /** What was not checked, and what would check it. */
  notes: string[];
  differences: FileDifference[];
  /** Run in place of regenerating, which audits by itself. */
  audit: AuditResult | null;
}

type Causes = Map<string, FileDifference['cause']>;

async function checkDigests(folder: string, { files, otherFiles }: Manifest): Promise<Causes> {
  const causes: Causes = new Map();
  for (const { path, sha256 } of [...files, ...otherFiles]) {
    const digest = await sha256OfFile(join(folder, path));
    if (digest !== sha256) causes.set(path, digest === null ? 'missing' : 'edited');
  }
  return causes;
}

function whyNotRegenerate(manifest: Manifest, plugins: Plugins, causes: Causes): string | undefined {
  const obstacle = whyNoEdition(manifest.edition, manifest.generator.version) ?? whyNoCode(manifest, plugins);
  if (obstacle) return obstacle;
  const pack = manifest.recipe.packs.find((path) => causes.has(path));
  return pack && `its copy of ${pack} is ${causes.get(pack)}`;
}

function idIn({ expected, found }: FirstDifference): string | null {
  return /^\{"id":"([^"]+)"/.exec(expected ?? found ?? '')?.[1] ?? null;
}

async function regenerate(
  folder: string,
  manifest: Manifest,
  causes: Causes,
  options: VerifyOptions,
): Promise<FileDifference[]> {
  const packs = manifest.recipe.packs.map((path) => ({
    file: join(folder, path),
    text: readText(join(folder, path)),
  }));
  const stored = new Set(listedPaths(manifest));
  const comparisons = new Map<string, Comparison>();
  const fresh = await build(
    openJob({
      edition: manifest.edition,
      recipe: manifest.recipe,
      packs,
      plugins: pluginsOf(manifest, options),
    }),
    (path, bytes) => {
      if (!stored.has(path) || causes.get(path) === 'missing') return;
      remember(comparisons, path, () => new Comparison(join(folder, path))).add(bytes);
    },
    options,
  );
  const differences = [...stored].flatMap((path): FileDifference[] => {
    const first = comparisons.get(path)?.finish();
    const cause = causes.get(path) ?? (first && 'generator');
    // A file that equals the regenerated one is sound; if its digest is wrong, the manifest is at fault.
    if (!cause || (comparisons.has(path) && !first)) return [];
    return [{ path, cause, first: first ? { ...first, id: idIn(first) } : null }];
  });
  const sameManifest = isDeepStrictEqual({ ...fresh, generator: manifest.generator }, manifest);
  return differences.length > 0 || sameManifest
    ? differences
    : [{ path: MANIFEST_FILE, cause: 'edited', first: null }];
}

/** A reader that globs would take these for part of the dataset. */
function unlistedNotes(folder: string, { files, recipe }: Manifest): string[] {
  return recipe.sets
    .filter((set) => existsSync(join(folder, set)))
    .flatMap((set) => readdirSync(join(folder, set)).map((name) => `${set}/${name}`))
    .filter((path) => path.endsWith('.jsonl') && !files.some((file) => file.path === path))
    .map((path) => `${path} is not in the manifest, and was not verified`);
}

/** Regenerates a dataset from its manifest, and compares it with the folder byte for byte. It writes nothing. */
export async function verify(dataset?: string, given: VerifyOptions = {}): Promise<VerifyResult> {
  const folder = readArgument('dataset', folderSchema, dataset);
  const checked = readOptions(OPTIONS, given);
  const options = { ...checked, ...pluginsIn(checked) };
  const manifest = readManifest(folder);
  const causes = await checkDigests(folder, manifest);
  const notes = unlistedNotes(folder, manifest);
  const obstacle = whyNotRegenerate(manifest, options, causes);
  if (obstacle === undefined) {
    const differences = await regenerate(folder, manifest, causes, options);
    return { ok: differences.length === 0, manifest, regenerated: true, notes, differences, audit: null };
  }
  const differences = [...causes].map(([path, cause]) => ({ path, cause, first: null }));
  const { validators, onProgress, signal } = options;
  const audited = differences.length === 0 ? await audit(folder, { validators, onProgress, signal }) : null;
  const ok = audited?.ok === true && !options.strict;
  return {
    ok,
    manifest,
    regenerated: false,
    notes: [...notes, `not regenerated: ${obstacle}`],
    differences,
    audit: audited,
  };
}
