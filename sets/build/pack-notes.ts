import { type Document, touches } from '../../core/document.ts';
import { PagidaError } from '../../core/errors.ts';
import { CodePoints } from '../../core/text/code-points.ts';
import { listOf, plural } from '../../core/text/words.ts';
import { wordsAfterTitles } from '../../language/titles.ts';
import { takesFamily } from '../data/stored-recipe.ts';
import type { OfferedFamily, Plan } from '../edition/edition.ts';
import type { Job } from './job.ts';

// What a pack's author should know, though nothing failed. It is learnt from documents, and so holds for every edition.

const TRIALS = 16;
const MOST_NAMED = 5;

function trialsOf(plan: Plan, family: OfferedFamily, template: string): Document[][] {
  return Array.from({ length: TRIALS }, (_, trial) => {
    try {
      return plan.preview(family, template, `${template}/note-${trial}`);
    } catch (error) {
      // The build may never meet this draw, and will say so itself if it does.
      if (error instanceof PagidaError) return [];
      throw error;
    }
  }).filter((documents) => documents.length > 0);
}

function unmarkedAfterTitles({ text, spans, baits }: Document): string[] {
  const points = new CodePoints(text);
  const isMarked = (start: number): boolean =>
    [...spans, ...baits].some((mark) => touches(mark, { start, end: start + 1 }));
  return wordsAfterTitles(text)
    .filter(({ at }) => !isMarked(points.fromUtf16(at)))
    .map(({ word }) => word);
}

function notesOn(plan: Plan, family: OfferedFamily): string[] {
  const outline = family.outline();
  const templates = outline.templates ?? [];
  const notes = (outline.slotsTaken ?? []).map(
    (slot) =>
      `in ${family.set}/${family.name}, {{a.${slot}}} is the pack's own type, and no longer the built-in slot`,
  );
  const unvarying: string[] = [];
  for (const { id } of templates) {
    const trials = trialsOf(plan, family, id);
    if (new Set(trials.map((documents) => String(documents.map(({ text }) => text)))).size === 1)
      unvarying.push(id);
    const names = [...new Set(trials.flat().flatMap(unmarkedAfterTitles))];
    if (names.length > 0)
      notes.push(
        `${id} has ${listOf(names, MOST_NAMED)} after a title, where a name would go unannotated; ` +
          'write {{a.surname}} and list your own under "names", or mark what is no name as a bait',
      );
  }
  if (unvarying.length > 0)
    notes.push(
      `${plural(unvarying.length, 'template')} made only one text in ${TRIALS} trials, and would fill the set with ` +
        `copies of it: ${listOf(unvarying, MOST_NAMED)}; add choices or slots`,
    );
  if (templates.every(({ split }) => split === 'main'))
    notes.push(
      `${family.set}/${family.name} has no holdout template, so all of it is main; give a template "split: holdout" to keep some back`,
    );
  return notes;
}

export function packNotes({ families, plan, recipe }: Job): string[] {
  return families
    .filter((family) => !family.builtIn && takesFamily(recipe, family))
    .flatMap((family) => notesOn(plan, family));
}
