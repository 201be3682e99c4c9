// Answers that give no offsets, and the predictions that they amount to.
import { z } from 'zod';
import type { Range } from '../../../core/document.ts';
import type { Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { fieldOfKey } from '../../../core/input/spans.ts';
import { CodePoints } from '../../../core/text/code-points.ts';
import { type Alignment, alignMasked } from '../alignment/align-masked.ts';
import type { Mapping } from '../alignment/changes.ts';
import { type AnswerCounts, type PredictedSpan, type TextAnswer, UNLABELLED } from '../predictions.ts';

const foundItem = z.preprocess(
  (item) => {
    if (!isObject(item)) return typeof item === 'string' ? { text: item } : item;
    return Object.fromEntries(
      Object.entries(item).flatMap(([key, value]) =>
        value === null ? [] : [[fieldOfKey(key) ?? key, value]],
      ),
    );
  },
  z.object(
    { text: z.string(), type: z.string().trim().min(1).optional(), score: z.number().optional() },
    'give a text, or {"text", "type"}',
  ),
);

const foundSchema = z.object({ found: z.array(foundItem, 'must be a list of texts') });

const maskedSchema = z.object({
  masked: z.string('must be the masked text'),
  mapping: z
    .record(
      z.string(),
      z.string('must be the value that this placeholder stands for'),
      'must be an object of placeholders and their values',
    )
    .nullish(),
  found: z.null('a line holds "found" or "masked", and not both').optional(),
});

/** Undefined for a record with neither key. */
export function readTextAnswer(record: Record<string, unknown>, place: Place): TextAnswer | undefined {
  if (
    (record.masked ?? null) !== null ||
    (record.masked === null && !record.found && record.spans === undefined)
  ) {
    const { masked, mapping } = parseWith(maskedSchema, record, () => place);
    return { masked, mapping: mapping ?? undefined };
  }
  return (record.found ?? null) === null ? undefined : parseWith(foundSchema, record, () => place);
}

export interface ReadAnswer {
  /** In code points of the text. */
  spans: PredictedSpan[];
  counts: Partial<AnswerCounts> | undefined;
}

function inCodePoints({ start, end }: Range, points: CodePoints): Range {
  return { start: points.fromUtf16(start), end: points.fromUtf16(end) };
}

export function inUtf16(ranges: readonly Range[], text: string): Range[] {
  const points = new CodePoints(text);
  return ranges.map(({ start, end }) => ({ start: points.toUtf16(start), end: points.toUtf16(end) }));
}

function countsOf(counts: Partial<AnswerCounts>): ReadAnswer['counts'] {
  const some = Object.entries(counts).filter(([, times]) => times > 0);
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}

export function answerOfAlignment(
  { replacements, isDoubtful, isUnrelated, hasWrongMapping }: Alignment,
  text: string,
): ReadAnswer {
  const points = new CodePoints(text);
  return {
    spans: replacements.flatMap(({ hidden, label }) =>
      hidden.map((range) => ({ ...inCodePoints(range, points), type: label ?? UNLABELLED })),
    ),
    counts: countsOf({
      doubtful: Number(isDoubtful),
      unrelated: Number(isUnrelated),
      wrongMapping: Number(hasWrongMapping),
    }),
  };
}

/** A tool that prints JSON may have written every Greek letter as an escape, which hides nothing. */
export function unescaped(masked: string, text: string): string {
  if (text.includes('\\u')) return masked;
  return masked.replace(/\\u([\da-f]{4})/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readFound(found: Extract<TextAnswer, { found: unknown }>['found'], text: string): ReadAnswer {
  const points = new CodePoints(text);
  const items = found.map((item) => (typeof item === 'string' ? { text: item } : item));
  const spans: PredictedSpan[] = [];
  let notInText = 0;
  for (const { text: given, type = UNLABELLED, score } of new Map(
    items.map((item) => [JSON.stringify(item), item]),
  ).values()) {
    const before = spans.length;
    for (const sought of new Set(
      given.trim() === '' ? [] : [given, given.normalize('NFC'), given.normalize('NFD')],
    ))
      for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1))
        spans.push({ ...inCodePoints({ start: at, end: at + sought.length }, points), type, score });
    if (spans.length === before) notInText++;
  }
  return { spans, counts: countsOf({ notInText }) };
}

/** `values` are the document's spans, in code points. */
export function readAgainst(answer: TextAnswer, text: string, values: readonly Range[]): ReadAnswer {
  if ('found' in answer) return readFound(answer.found, text);
  const mapping: Mapping | undefined = answer.mapping;
  return answerOfAlignment(
    alignMasked(text, unescaped(answer.masked, text), { mapping, values: inUtf16(values, text) }),
    text,
  );
}
