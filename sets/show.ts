import { z } from 'zod';
import { type Document, documentsAPosition, SPLITS, sourceFamily } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import type { ShapeOf } from '../core/input/options.ts';
import { countSchema, ownOptions, readOptions } from '../core/input/options.ts';
import { unknownName } from '../core/text/suggest.ts';
import type { Job } from './build/job.ts';
import { documentsAlong, prepareJob } from './build/job.ts';
import { packNotes } from './build/pack-notes.ts';
import { dataPathSchema, openDataset, warningsOn } from './data/read/dataset.ts';
import type { PluginOptions } from './recipe/plugins.ts';
import { PLUGIN_OPTIONS } from './recipe/plugins.ts';
import type { RecipeOptions } from './recipe/settings.ts';
import { RECIPE_OPTIONS } from './recipe/settings.ts';

export interface DocumentsToShow extends Omit<RecipeOptions, 'count' | 'perFamily' | 'shard'>, PluginOptions {
  /** A dataset folder or file to take documents from. Without it they are generated. */
  data?: string | undefined;
  /** With `data`: only the document with this id. */
  id?: string | undefined;
  /** Documents a set; for a pack, a family. */
  count?: number | undefined;
  /** Only documents of this template. */
  template?: string | undefined;
  /** Holdout is shown only when it is asked for by name. */
  split?: string | undefined;
}

export interface ShownDocuments {
  documents: Document[];
  notes: string[];
}

const DEFAULT_COUNT = 3;
const MOST_COUNT = 100_000;
/** Positions to search for each document wanted: one index in ten is holdout, and some families have none. */
const SEARCH_FACTOR = 10;

/** Code may be given, as it is to the other commands of a project, but reading a dataset never runs it. */
const BESIDE_DATA = [
  'data',
  'id',
  'sets',
  'families',
  'template',
  'split',
  'count',
  ...Object.keys(PLUGIN_OPTIONS),
];

const OPTIONS = ownOptions({
  ...RECIPE_OPTIONS,
  ...PLUGIN_OPTIONS,
  data: dataPathSchema.optional(),
  count: countSchema.max(MOST_COUNT, `show at most ${MOST_COUNT}; "generate" makes more`).optional(),
  id: z.string("give a document's id").optional(),
  template: z.string("give a template's id").optional(),
  split: z.string('name a split').optional(),
} satisfies ShapeOf<DocumentsToShow>);

type CheckedOptions = z.output<typeof OPTIONS.schema>;

/** Keeps the first so many documents of each group, and never half of a pair. */
function firstOfEach(
  count: number,
  groupOf: (document: Document) => string,
): (document: Document) => boolean {
  const groups = new Map<string, { kept: number; pair: string | null }>();
  return (document) => {
    const { kept = 0, pair = null } = groups.get(groupOf(document)) ?? {};
    if (kept >= count && (pair === null || pair !== document.pair)) return false;
    groups.set(groupOf(document), { kept: kept + 1, pair: document.pair });
    return true;
  };
}

async function fromData(
  data: string,
  options: CheckedOptions,
  count: number,
  split: string,
): Promise<ShownDocuments> {
  const generating = Object.keys(options).find((key) => !BESIDE_DATA.includes(key));
  if (generating)
    throw new InputError(`"${generating}" has no place beside a dataset; leave one of them out`);
  const [sets, families] = [options.sets, options.families].map((names) =>
    names?.length ? names : undefined,
  );
  const dataset = await openDataset(data, {
    sets,
    splits: options.split === undefined ? undefined : [split],
  });
  const isEarly = firstOfEach(count, ({ set }) => set);
  const documents: Document[] = [];
  const seen = { family: new Set<string>(), template: new Set<string>(), id: new Set<string>() };
  for await (const { document } of dataset.documents()) {
    const names = [document.family, sourceFamily(document) ?? document.family];
    for (const name of names) seen.family.add(name);
    seen.template.add(document.template);
    if (options.id !== undefined && (seen.id.size < MOST_COUNT || document.id === options.id))
      seen.id.add(document.id);
    if (document.id === options.id && document.split === 'holdout' && split !== 'holdout')
      throw new InputError(`${document.id} is held out; add --split holdout to see it`);
    const fits =
      (options.id ?? document.id) === document.id &&
      (families?.some((name) => names.includes(name)) ?? true) &&
      (options.template ?? document.template) === document.template;
    if (fits && (document.split !== 'holdout' || split === 'holdout') && isEarly(document))
      documents.push(document);
  }
  for (const [what, names] of [
    ['family', families],
    ['template', [options.template]],
    ['id', [options.id]],
  ] as const) {
    const absent = names?.find((name) => name !== undefined && !seen[what].has(name));
    if (absent !== undefined) throw new InputError(unknownName(what, absent, seen[what]), { file: data });
  }
  return { documents, notes: warningsOn(dataset) };
}

function fromTemplate({ families, plan }: Job, id: string, count: number, split: string): Document[] {
  const named = families.filter(({ set, name }) => id.startsWith(`${set}/${name}/`));
  const all = (named.length > 0 ? named : families).flatMap((family) =>
    (family.outline().templates ?? []).map((template) => ({ family, template })),
  );
  const ofPacks = all.filter(({ family, template }) => !family.builtIn && template.id.endsWith(`/${id}`));
  const found =
    all.find(({ template }) => template.id === id) ?? (ofPacks.length === 1 ? ofPacks[0] : undefined);
  if (!found)
    throw new InputError(
      unknownName(
        'template',
        id,
        all.map(({ template }) => template.id),
      ),
    );
  if (found.template.split === 'holdout' && split !== 'holdout')
    throw new InputError(`${id} is held out; add --split holdout to see it`);
  return Array.from({ length: count }, (_, index) =>
    plan.preview(found.family, found.template.id, `${found.template.id}/preview-${index + 1}`),
  ).flat();
}

/** What a pack's author wants to see: each of their templates once, under the ids that `generate` gives. */
function fromPacks({ families, plan }: Job, count: number | undefined, split: string): Document[] {
  return families
    .filter(({ builtIn }) => !builtIn)
    .flatMap((family) => {
      const templates = family.outline().templates?.filter((template) => template.split === split).length;
      const wanted = templates ? (count ?? Math.max(templates, DEFAULT_COUNT)) : 0;
      const made: Document[][] = [];
      for (let index = 1; made.length < wanted; index++) {
        const documents = plan.documentsOf(family, index);
        if (documents[0]?.split === split) made.push(documents);
      }
      return made.flat();
    });
}

function* fromRecipe({ recipe, families, plan }: Job, count: number, split: string): Generator<Document> {
  for (const set of recipe.sets) {
    const wanted = Math.ceil(count / documentsAPosition(set)) * documentsAPosition(set);
    let shown = 0;
    for (const document of documentsAlong(plan, {
      set,
      from: 0,
      to: count * SEARCH_FACTOR * families.length,
    })) {
      if (document.split !== split || plan.isRetired(document)) continue;
      yield document;
      if (++shown === wanted) break;
    }
  }
}

async function choose(options: CheckedOptions): Promise<ShownDocuments> {
  const { count, split = 'main' } = options;
  if (options.data !== undefined) return fromData(options.data, options, count ?? DEFAULT_COUNT, split);
  if (options.id !== undefined)
    throw new InputError('--id needs a dataset, as in: pagida show out --id gold-el/tax/1');
  if (!SPLITS.some((known) => known === split)) throw new InputError(unknownName('split', split, SPLITS));
  const job = prepareJob(options);
  const notes = packNotes(job);
  if (options.template !== undefined)
    return { documents: fromTemplate(job, options.template, count ?? DEFAULT_COUNT, split), notes };
  const previewsPacks = job.packs.length > 0 && !options.sets && !options.families;
  return {
    documents: previewsPacks
      ? fromPacks(job, count, split)
      : [...fromRecipe(job, count ?? DEFAULT_COUNT, split)],
    notes,
  };
}

export async function showDocuments(options: DocumentsToShow = {}): Promise<ShownDocuments> {
  // Documents share their tags with the compiled templates, which a caller must not be able to change.
  return structuredClone(await choose(readOptions(OPTIONS, options)));
}
