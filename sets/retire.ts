import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isSeq, Document as YamlDocument } from 'yaml';
import type { Document } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import { readRecords } from '../core/input/records.ts';
import { parseWith } from '../core/input/schema.ts';
import { readId } from '../core/input/spans.ts';
import { toLine } from '../core/jsonl.ts';
import { rejectUnknownOptions } from '../core/options.ts';
import { unknownName } from '../core/suggest.ts';
import { writeAside } from '../core/write-aside.ts';
import { BUILD_OPTIONS, type BuildOptions } from './build/build.ts';
import type { Plan } from './build/plan.ts';
import { EDITION, editionAdvice } from './edition.ts';
import { folderOf, type GenerateResult, generate } from './generate.ts';
import { listedPaths, MANIFEST_FILE, type Manifest, readManifest, sha256 } from './manifest.ts';
import { PLUGIN_OPTIONS, type Plugins } from './plugins.ts';
import { openDataset } from './read/dataset.ts';
import { type Recipe, type Retirement, retirementSchema, sameRetirement, wholePair } from './recipe.ts';
import { openRecipeFile } from './recipe-options.ts';
import { planFor } from './resolve-recipe.ts';

export interface RetireOptions extends Plugins, BuildOptions {
  reason: string;
  /** The dataset's folder: `out` by default. */
  out?: string | undefined;
  /** The recipe file that records it: `pagida.yaml` by default. It is made from the manifest if it is not there. */
  config?: string | undefined;
  /** The file that keeps the documents: `retired.jsonl` by default. It is added to. */
  fixture?: string | undefined;
}

export interface RetireResult extends GenerateResult {
  retirement: Retirement;
  documents: Document[];
  config: string;
  fixture: string;
}

const MOST_SUGGESTIONS = 20_000;

/** The documents that an id names, and the id to record: one half of a pair stands for both. */
async function findDocuments(folder: string, given: string): Promise<{ id: string; documents: Document[] }> {
  const asPair = wholePair(given);
  const documents: Document[] = [];
  const known = new Set<string>();
  for await (const { document } of (await openDataset(folder)).documents()) {
    if (document.id === given || document.template === given || document.pair === asPair)
      documents.push(document);
    else if (known.size < MOST_SUGGESTIONS) known.add(document.id).add(document.template);
  }
  if (documents.length === 0)
    throw new InputError(unknownName('document or template', given, known), { file: folder });
  return { id: documents[0]?.pair === asPair ? asPair : given, documents };
}

/** The rebuild must take documents out and change no other. */
function requireSamePacks({ packs, recipe }: Plan, { otherFiles }: Manifest): void {
  const isAsBuilt = (text: string, index: number): boolean =>
    otherFiles.some((copy) => copy.path === recipe.packs[index] && copy.sha256 === sha256(text));
  const changed = packs.find(({ text }, index) => !isAsBuilt(text, index));
  if (changed)
    throw new InputError('this pack has changed since the dataset was built; generate with it first', {
      file: changed.file,
    });
}

/** The recipe file as it stands, comments and all, once it is known to be this dataset's; or else a new one. */
function recipeDocument(
  config: string,
  folder: string,
  manifest: Manifest,
  plugins: Plugins,
): { yaml: YamlDocument; filed: Retirement[] } {
  const { edition, recipe } = manifest;
  if (!existsSync(config)) {
    const packs = recipe.packs.map((path) => join(folder, path));
    requireSamePacks(planFor({ ...recipe, ...plugins, packs }), manifest);
    const relativePacks = packs.map((path) => relative(dirname(config), path).replaceAll(sep, '/'));
    const settings = Object.entries({ edition, ...recipe, packs: relativePacks, retired: null });
    const isSaid = (value: unknown): boolean =>
      value !== null && (typeof value !== 'object' || Object.keys(value).length > 0);
    return {
      yaml: new YamlDocument(Object.fromEntries(settings.filter(([, value]) => isSaid(value)))),
      filed: [],
    };
  }
  const plan = planFor({ ...plugins, config });
  const filed = plan.recipe;
  const differing = (Object.keys(recipe) as (keyof Recipe)[]).find(
    (key) => key !== 'retired' && !isDeepStrictEqual(filed[key], recipe[key]),
  );
  if (differing) {
    throw new InputError(
      `this is not the recipe of ${folder}: "${differing}" differs; generate with it first, or name another --config`,
      { file: config },
    );
  }
  requireSamePacks(plan, manifest);
  return { yaml: openRecipeFile(config).document, filed: filed.retired };
}

async function addToFixture(fixture: string, documents: readonly Document[]): Promise<void> {
  const lines: string[] = [];
  if (existsSync(fixture)) {
    for await (const { value, place } of readRecords(fixture)) {
      if (readId(value, place) === undefined)
        throw new InputError('this is not a file of documents; name another --fixture', place);
      lines.push(toLine(value));
    }
  }
  const kept = new Set(lines);
  await writeAside(fixture, [...lines, ...documents.map(toLine).filter((line) => !kept.has(line))]);
}

/** Takes a document, a pair or a template out of a dataset for good, and keeps it as a regression fixture. */
export async function retire(id: string, options: RetireOptions): Promise<RetireResult> {
  rejectUnknownOptions(options, ['reason', 'out', 'config', 'fixture', ...PLUGIN_OPTIONS, ...BUILD_OPTIONS]);
  const { config = 'pagida.yaml', fixture = 'retired.jsonl' } = options;
  const folder = folderOf(options);
  const manifest = readManifest(folder);
  if (manifest.edition !== EDITION)
    throw new InputError(editionAdvice(manifest.edition, manifest.generator.version), { file: folder });
  const { seed, retired } = manifest.recipe;
  const { reason } = parseWith(retirementSchema, { id, seed, reason: options.reason });
  const earlier = retired.find((each) => each.seed === seed && each.id === wholePair(id));
  if (earlier) throw new InputError(`${earlier.id} is already retired: ${earlier.reason}`, { file: folder });
  for (const path of [config, fixture]) {
    const inFolder = relative(folder, path).replaceAll(sep, '/');
    if (
      path === '-' ||
      resolve(config) === resolve(fixture) ||
      [MANIFEST_FILE, ...listedPaths(manifest)].includes(inFolder)
    ) {
      throw new InputError('the recipe and the fixture need files of their own', { file: path });
    }
  }

  const found = await findDocuments(folder, id);
  const retirement = { id: found.id, seed, reason };
  const { makers, validators, jobs, onProgress, signal } = options;
  const { yaml, filed } = recipeDocument(config, folder, manifest, { makers, validators });
  if (!isSeq(yaml.get('retired'))) yaml.set('retired', yaml.createNode([]));
  for (const each of [...retired, retirement]) {
    if (!filed.some((other) => sameRetirement(each, other))) yaml.addIn(['retired'], yaml.createNode(each));
  }

  // In this order a failure loses nothing, and the same command can be run again.
  await addToFixture(fixture, found.documents);
  await writeAside(
    config,
    config.endsWith('.json') ? `${JSON.stringify(yaml.toJS(), null, 2)}\n` : yaml.toString(),
  );
  const built = await generate({ config, out: folder, makers, validators, jobs, onProgress, signal });
  return { ...built, retirement, documents: found.documents, config, fixture };
}
