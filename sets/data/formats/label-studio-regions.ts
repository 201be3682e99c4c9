import { z } from 'zod';
import { InputError, type Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import type { LooseSpan } from '../../../core/input/spans.ts';
import { remember } from '../../../core/lazy.ts';
import { CodePoints, codePointLength } from '../../../core/text/code-points.ts';
import { quote } from '../../../core/text/printable.ts';
import type { Remarks } from './remarks.ts';

export const resultSchema = z.object({
  id: z.unknown().optional(),
  type: z.string().optional(),
  to_name: z.string().optional(),
  value: z.unknown().optional(),
});

export type LabelStudioResult = z.infer<typeof resultSchema>;

/** What was annotated: a text, which may be HTML, or the paragraphs of a dialogue. */
export type Annotated = string | readonly string[];

/** The keys that may hold a region's labels, the surest first. */
const LABEL_KEYS = ['labels', 'hypertextlabels', 'paragraphlabels', 'taxonomy', 'choices'];
const UNLABELLED = 'PII';

const offset = z.union([z.int(), z.string().regex(/^\d+$/).transform(Number)], 'must be a whole number');
const range = z.object({ start: offset, end: offset });
const stored = z.preprocess((text) => (typeof text === 'string' ? text : undefined), z.string().optional());
const plainRegion = range.extend({ text: stored });
const htmlRegion = z.object({ globalOffsets: range, text: z.string() });
const paragraphRegion = z.object({
  start: z.coerce.number(),
  end: z.coerce.number(),
  startOffset: z.int(),
  endOffset: z.int(),
  text: stored,
});
// A taxonomy gives the whole path to each label.
const labelsSchema = z.array(
  z.union([
    z.string(),
    z
      .array(z.string())
      .min(1)
      .transform((path) => path.at(-1) as string),
  ]),
);

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
};

export function textOf(annotated: Annotated): string {
  return typeof annotated === 'string' ? annotated : annotated.join('\n');
}

/** A region of HTML counts only the characters that show. It is taken only if they are those that were stored. */
function inHtml(html: string, value: unknown): Omit<LooseSpan, 'type'> | undefined {
  const region = htmlRegion.safeParse(value).data;
  const shown = [...html.matchAll(/<[^<>]*>|&(#?\w+);|./gsu)].filter(([piece]) => !/^<.*>$/s.test(piece));
  const pieces = region ? shown.slice(region.globalOffsets.start, region.globalOffsets.end) : [];
  const [first, last] = [pieces[0], pieces.at(-1)];
  const squeezed = (text = ''): string => text.replace(/\\n|\s/g, '');
  const text = pieces.map(([piece, entity]) => ENTITIES[entity ?? ''] ?? piece).join('');
  if (!first || !last || squeezed(text) !== squeezed(region?.text)) return undefined;
  const points = new CodePoints(html);
  return { start: points.fromUtf16(first.index), end: points.fromUtf16(last.index + last[0].length) };
}

function placeOf(
  { type, value }: LabelStudioResult,
  annotated: Annotated,
  place: Place,
): Omit<LooseSpan, 'type'> {
  if (typeof annotated !== 'string') {
    const { start, end, startOffset, endOffset, text } = parseWith(paragraphRegion, value, () => place);
    const before = (index: number): number =>
      annotated.slice(0, index).reduce((sum, each) => sum + codePointLength(each) + 1, 0);
    return { start: before(start) + startOffset, end: before(end) + endOffset, ...(text && { text }) };
  }
  if (isObject(value) && /^\/|^$/.test(String(value.start))) {
    const found = inHtml(annotated, value);
    if (found) return found;
    throw new InputError(
      `a region of the type ${quote(type ?? 'hypertextlabels')} cannot be placed in its HTML; annotate the text in a <Text> tag`,
      place,
    );
  }
  const { start, end, text } = parseWith(plainRegion, value, () => place);
  return { start, end, ...(text !== undefined && { text }) };
}

function labelsIn({ value }: LabelStudioResult, key: string, place: Place): string[] {
  return parseWith(labelsSchema, (value as Record<string, unknown>)[key] ?? [], () => place);
}

/** The spans of one annotation. The results that share an id are one region: its labels, and what was added to it. */
export function spansOfResults(
  results: readonly LabelStudioResult[],
  annotated: Annotated,
  place: Place,
  remarks: Remarks,
): LooseSpan[] {
  const regions = new Map<unknown, LabelStudioResult[]>();
  for (const result of results) {
    const { id, type, value } = result;
    if (isObject(value) && value.start !== undefined)
      remember(regions, JSON.stringify([id, value.start, value.end, value.startOffset]), () => []).push(
        result,
      );
    else remarks.losses.add(`results of the type ${quote(type ?? 'labels')}, which mark no stretch of text`);
  }
  return [...regions.values()].flatMap((region) => {
    const key = LABEL_KEYS.find((each) => region.some((result) => labelsIn(result, each, place).length > 0));
    const labelling = region.filter((result) => key && labelsIn(result, key, place).length > 0);
    const labels = [...new Set(labelling.flatMap((result) => labelsIn(result, key as string, place)))];
    remarks.losses.add(
      'choices and notes that were added to a region',
      region.length - Math.max(1, labelling.length),
    );
    if (!key) remarks.readings.add(`regions with no label, which are read as ${UNLABELLED}`);
    const where = placeOf(labelling[0] ?? (region[0] as LabelStudioResult), annotated, place);
    return (key ? labels : [UNLABELLED]).map((type) => ({ ...where, type }));
  });
}
