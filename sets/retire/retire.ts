import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import type { Document } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { STANDARD_STREAM } from '../../core/input/bytes.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { ownOptions, pathSchema, readArgument, readOptions } from '../../core/input/options.ts';
import { readRecords } from '../../core/input/records.ts';
import { readId } from '../../core/input/spans.ts';
import { toLine } from '../../core/output/jsonl.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { unknownName } from '../../core/text/suggest.ts';
import { whyNoEdition } from '../build/editions.ts';
import { BUILD_OPTIONS, type BuildOptions, folderSchema } from '../build/options.ts';
import { listedPaths, MANIFEST_FILE, readManifest } from '../data/manifest.ts';
import { openDataset } from '../data/read/dataset.ts';
import { type Retirement, retirementSchema, wholePair } from '../data/stored-recipe.ts';
import { type GenerateResult, generate } from '../generate.ts';
import type { PluginOptions } from '../recipe/plugins.ts';
import { PLUGIN_OPTIONS, pluginsIn, pluginsOf, whyNoCode } from '../recipe/plugins.ts';
import { recipeRetiring } from './recipe-file.ts';

export interface RetireOptions extends PluginOptions, BuildOptions {
  /** Why, for the record. */
  reason: string;
  /** The dataset's folder: `out` by default. */
  out?: string | undefined;
  /** The recipe file that records it: `pagida.yaml` by default. It is made from the manifest if it is not there. */
  config?: string | undefined;
  /** The file that keeps the documents: `retired.jsonl` by default. It is added to. */
  fixture?: string | undefined;
}

const OPTIONS = ownOptions({
  ...PLUGIN_OPTIONS,
  ...BUILD_OPTIONS,
  reason: retirementSchema.shape.reason,
  out: folderSchema,
  config: pathSchema('name a recipe file').default('pagida.yaml'),
  fixture: pathSchema('name a file for the documents').default('retired.jsonl'),
} satisfies ShapeOf<RetireOptions>);

const idSchema = z
  .string('name a document, a pair or a template')
  .min(1, 'name a document, a pair or a template');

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
  readArgument('id', idSchema, id);
  const { reason, out: folder, config, fixture, ...building } = readOptions(OPTIONS, options);
  const manifest = readManifest(folder);
  const given = pluginsIn(building);
  const obstacle = whyNoEdition(manifest.edition, manifest.generator.version) ?? whyNoCode(manifest, given);
  if (obstacle) throw new InputError(obstacle, { file: folder });
  const { seed, retired } = manifest.recipe;
  const earlier = retired.find((each) => each.seed === seed && each.id === wholePair(id));
  if (earlier) throw new InputError(`${earlier.id} is already retired: ${earlier.reason}`, { file: folder });
  for (const path of [config, fixture]) {
    const inFolder = relative(folder, path).replaceAll(sep, '/');
    if (
      path === STANDARD_STREAM ||
      resolve(config) === resolve(fixture) ||
      [MANIFEST_FILE, ...listedPaths(manifest)].includes(inFolder)
    ) {
      throw new InputError('the recipe and the fixture need files of their own', { file: path });
    }
  }

  const found = await findDocuments(folder, id);
  const retirement = { id: found.id, seed, reason };
  const plugins = pluginsOf(manifest, given);
  const recipe = recipeRetiring(retirement, config, folder, manifest, plugins);

  // In this order a failure loses nothing, and the same command can be run again.
  await addToFixture(fixture, found.documents);
  await writeAside(config, recipe);
  const built = await generate({ ...building, ...plugins, code: undefined, config, out: folder });
  return { ...built, retirement, documents: found.documents, config, fixture };
}
