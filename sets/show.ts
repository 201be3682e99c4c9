import { z } from 'zod';
import { type Document, SPLITS } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import { parseWith } from '../core/input/schema.ts';
import { unknownName } from '../core/suggest.ts';
import { documentsIn, type Plan } from './build/plan.ts';
import { renderTemplate, templateSeries } from './build/template-series.ts';
import type { Plugins } from './plugins.ts';
import { openDataset } from './read/dataset.ts';
import { countSchema } from './recipe.ts';
import type { RecipeOptions } from './recipe-options.ts';
import { planFor } from './resolve-recipe.ts';
import { holdoutNotes } from './user-packs.ts';

export interface ShowOptions extends Omit<RecipeOptions, 'count' | 'perFamily' | 'shard'>, Plugins {
  /** A dataset folder or file to take documents from. Without it they are generated. */
  data?: string | undefined;
  /** Documents a set; for a pack, a family. */
  count?: number | undefined;
  /** Only documents of this template. */
  template?: string | undefined;
  /** Holdout is shown only when it is asked for by name. */
  split?: string | undefined;
}

export interface ShowResult {
  documents: Document[];
  notes: string[];
}

const DEFAULT_COUNT = 3;
const MOST_COUNT = 100_000;
/** Positions to search for each document wanted: one index in ten is holdout, and some families have none. */
const SEARCH_FACTOR = 10;

const DATA_OPTIONS = ['data', 'sets', 'families', 'template', 'split', 'count'];

const optionsSchema = z.object({
  count: countSchema.max(MOST_COUNT, `show at most ${MOST_COUNT}; "generate" makes more`).optional(),
  split: z.string().default('main'),
});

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
  options: ShowOptions,
  count: number,
  split: string,
): Promise<Document[]> {
  const [generating] =
    Object.entries(options).find(([key, value]) => value !== undefined && !DATA_OPTIONS.includes(key)) ?? [];
  if (generating)
    throw new InputError(`"${generating}" has no place beside a dataset; leave one of them out`);
  const [sets, families] = [options.sets, options.families].map((names) =>
    names?.length ? [names].flat() : undefined,
  );
  const dataset = await openDataset(data, {
    sets,
    splits: options.split === undefined ? undefined : [split],
  });
  const isEarly = firstOfEach(count, ({ set }) => set);
  const documents: Document[] = [];
  const seen = { family: new Set<string>(), template: new Set<string>() };
  for await (const { document } of dataset.documents()) {
    seen.family.add(document.family);
    seen.template.add(document.template);
    const fits =
      (families?.includes(document.family) ?? true) &&
      (options.template ?? document.template) === document.template;
    if (fits && (document.split !== 'holdout' || split === 'holdout') && isEarly(document))
      documents.push(document);
  }
  for (const [what, names] of [
    ['family', families],
    ['template', [options.template]],
  ] as const) {
    const absent = names?.find((name) => name !== undefined && !seen[what].has(name));
    if (absent !== undefined) throw new InputError(unknownName(what, absent, seen[what]), { file: data });
  }
  return documents;
}

function fromTemplate(plan: Plan, id: string, count: number, split: string): Document[] {
  const inFamily = plan.entries.filter(({ set, name }) => id.startsWith(`${set}/${name}/`));
  const families = (inFamily.length > 0 ? inFamily : plan.entries).map(({ load }) => load());
  const all = families.flatMap((family) => family.templates.map((template) => ({ family, template })));
  const found = all.find(({ template }) => template.id === id);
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
    renderTemplate(found.family, found.template, `${id}/preview-${index + 1}`, plan.settings),
  ).flat();
}

/** What a pack's author wants to see: each of their templates once, under the ids that `generate` gives. */
function fromPacks(plan: Plan, count: number | undefined, split: string): Document[] {
  return plan.entries
    .filter(({ builtIn }) => !builtIn)
    .flatMap(({ load }) => {
      const family = load();
      const templates = family.templates.filter((template) => template.split === split).length;
      const wanted = templates === 0 ? 0 : (count ?? Math.max(templates, DEFAULT_COUNT));
      const series = templateSeries(family);
      const made: Document[][] = [];
      for (let index = 1; made.length < wanted; index++) {
        const documents = series.make(index, plan.settings);
        if (documents[0]?.split === split) made.push(documents);
      }
      return made.flat();
    });
}

function* fromRecipe(plan: Plan, count: number, split: string): Generator<Document> {
  for (const set of plan.recipe.sets) {
    const wanted =
      Math.ceil(count / documentsIn({ set, from: 0, to: 1 })) * documentsIn({ set, from: 0, to: 1 });
    let shown = 0;
    for (const document of plan.documents({
      set,
      from: 0,
      to: count * SEARCH_FACTOR * plan.entries.length,
    })) {
      if (document.split !== split || plan.isRetired(document)) continue;
      yield document;
      if (++shown === wanted) break;
    }
  }
}

async function choose(options: ShowOptions): Promise<ShowResult> {
  const { count, split } = parseWith(optionsSchema, options);
  if (options.data !== undefined)
    return { documents: await fromData(options.data, options, count ?? DEFAULT_COUNT, split), notes: [] };
  if (!SPLITS.some((known) => known === split)) throw new InputError(unknownName('split', split, SPLITS));
  const plan = planFor(options, ['data', 'template', 'split']);
  const notes = holdoutNotes(plan.entries);
  if (options.template !== undefined)
    return { documents: fromTemplate(plan, options.template, count ?? DEFAULT_COUNT, split), notes };
  const previewsPacks = plan.packs.length > 0 && !options.sets && !options.families;
  return {
    documents: previewsPacks
      ? fromPacks(plan, count, split)
      : [...fromRecipe(plan, count ?? DEFAULT_COUNT, split)],
    notes,
  };
}

/** A few documents to read: from a dataset, from a template, from a user's packs, or else from the recipe. */
export async function show(options: ShowOptions = {}): Promise<ShowResult> {
  // Documents share their tags with the compiled templates, which a caller must not be able to change.
  return structuredClone(await choose(options));
}
