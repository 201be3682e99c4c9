import fc from 'fast-check';
import type { Document, Range } from '../../core/document.ts';
import { GOLD_SETS } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { namesSchema, oneOfNames, optional, ownOptions, readOptions } from '../../core/input/options.ts';
import { CodePoints, codePointLength } from '../../core/text/code-points.ts';
import { BUILT_IN_SCHEMES } from '../audit/document.ts';
import { prepareJob } from '../build/job.ts';
import { takesFamily } from '../data/stored-recipe.ts';
import { catalogue } from '../edition/catalogue.ts';
import { renderTemplate } from '../edition/template-series.ts';
import type { RecipeOptions } from '../recipe/settings.ts';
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

const CONSTRAINTS = ownOptions({
  sets: optional(namesSchema),
  families: optional(namesSchema),
  packs: optional(namesSchema),
  form: oneOfNames('form', ['NFC', 'NFD']).default('NFC'),
} satisfies ShapeOf<DocumentConstraints>);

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
  const { form, ...named } = readOptions(CONSTRAINTS, constraints);
  const [sets, families, packs] = [named.sets, named.families, named.packs].map((names) =>
    names?.length ? names : undefined,
  );
  const job = prepareJob({
    sets: sets ?? (families || packs ? undefined : GOLD_SETS),
    families,
    packs,
  });
  const options = { ...job.recipe, schemes: BUILT_IN_SCHEMES };
  const onlyPacks = packs !== undefined && !sets && !families;
  const choices = catalogue(job.packs, {})
    .filter((family) => takesFamily(job.recipe, family) && !(onlyPacks && family.builtIn))
    .flatMap(({ load }) => load().templates.map((template) => ({ family: load(), template })))
    .filter(({ template }) => template.split === 'main')
    .sort((a, b) => a.template.compiled().script.size - b.template.compiled().script.size);
  if (choices.length === 0) throw new InputError('robustness has no templates of its own; name another set');
  return fc.tuple(fc.nat(choices.length - 1), streamKey(), fc.nat(1)).map(([index, key, half]) => {
    const { family, template } = choices[index] as (typeof choices)[number];
    const documents = renderTemplate(family, template, `${template.id}/${key}`, options);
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
