import fc from 'fast-check';
import { z } from 'zod';
import { CodePoints, codePointLength } from '../../core/code-points.ts';
import type { Document, Range } from '../../core/document.ts';
import { GOLD_SETS } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { parseWith } from '../../core/input/schema.ts';
import { rejectUnknownOptions } from '../../core/options.ts';
import { renderTemplate } from '../build/template-series.ts';
import { takesFamily } from '../recipe.ts';
import type { RecipeOptions } from '../recipe-options.ts';
import { planFor } from '../resolve-recipe.ts';
import { streamKey } from './someone.ts';

export interface DocumentConstraints extends Pick<RecipeOptions, 'sets' | 'families' | 'packs'> {
  /** Offsets are code points of the text as it is given, in either form. */
  form?: 'NFC' | 'NFD' | undefined;
}

export interface ChunkedDocument {
  document: Document;
  /** The text, cut between any two code points. */
  chunks: string[];
}

const formSchema = z.object({ form: z.enum(['NFC', 'NFD']).default('NFC') });

function decomposed(document: Document): Document {
  const points = new CodePoints(document.text);
  const moved = (offset: number): number => codePointLength(points.slice(0, offset).normalize('NFD'));
  const move = <T extends Range>(range: T): T => ({
    ...range,
    start: moved(range.start),
    end: moved(range.end),
  });
  const mark = <T extends Range & { text: string }>(each: T): T => ({
    ...move(each),
    text: each.text.normalize('NFD'),
  });
  return {
    ...document,
    instruction: document.instruction && move(document.instruction),
    text: document.text.normalize('NFD'),
    spans: document.spans.map((span) => ({ ...mark(span), parts: span.parts.map(move) })),
    baits: document.baits.map(mark),
  };
}

/**
 * Whole audited documents, gold ones by default, and never from a holdout template.
 * It shrinks towards the shortest template that still fails.
 */
export function document(constraints: DocumentConstraints = {}): fc.Arbitrary<Document> {
  const { form } = parseWith(formSchema, constraints);
  rejectUnknownOptions(constraints, ['form', 'sets', 'families', 'packs']);
  const [sets, families, packs] = [constraints.sets, constraints.families, constraints.packs].map((names) =>
    names?.length ? names : undefined,
  );
  const { entries, recipe, settings } = planFor({
    sets: sets ?? (families || packs ? undefined : GOLD_SETS),
    families,
    packs,
  });
  const onlyPacks = packs !== undefined && !sets && !families;
  const choices = entries
    .filter(({ set, name, builtIn }) => takesFamily(recipe, set, name) && !(onlyPacks && builtIn))
    .flatMap(({ load }) => load().templates.map((template) => ({ family: load(), template })))
    .filter(({ template }) => template.split === 'main')
    .sort((a, b) => a.template.script.size - b.template.script.size);
  if (choices.length === 0) throw new InputError('robustness has no templates of its own; name another set');
  return fc.tuple(fc.nat(choices.length - 1), streamKey(), fc.nat(1)).map(([index, key, half]) => {
    const { family, template } = choices[index] as (typeof choices)[number];
    const documents = renderTemplate(family, template, `${template.id}/${key}`, settings);
    // A copy, since a document shares its tags with its compiled template.
    const drawn = structuredClone(documents[half % documents.length] as Document);
    return form === 'NFD' ? decomposed(drawn) : drawn;
  });
}

/** A document with its text cut as a stream might deliver it: inside values too, and in NFD between a letter and its accent. */
export function chunkedDocument(constraints: DocumentConstraints = {}): fc.Arbitrary<ChunkedDocument> {
  return fc
    .tuple(document(constraints), fc.array(fc.noBias(fc.nat()), { maxLength: 40, size: 'max' }))
    .map(([whole, cuts]) => {
      const points = new CodePoints(whole.text);
      const edges = [...new Set([0, ...cuts.map((cut) => cut % points.length), points.length])].sort(
        (a, b) => a - b,
      );
      return {
        document: whole,
        chunks: edges.slice(1).map((end, index) => points.slice(edges[index] as number, end)),
      };
    });
}
