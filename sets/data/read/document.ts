import { z } from 'zod';
import { type Bait, type Document, KINDS, type Range, type Span } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { readId, readSpans, requireObject, spanList } from '../../../core/input/spans.ts';
import { byPosition } from '../../../core/order.ts';
import { CodePoints } from '../../../core/text/code-points.ts';
import type { Remarks } from '../formats/remarks.ts';
import { byStoredTexts } from './stored-texts.ts';

export interface PlacedDocument {
  document: Document;
  place: Place;
  /** Whether the record had every key of our format. */
  full: boolean;
}

const range = { start: z.int(), end: z.int() };
const texts = z.array(z.string());
const spanDetails = {
  person: z.string().nullable(),
  tags: texts,
  parts: z.array(z.object({ ...range, role: z.string() })),
};

/** Our own lines, which need no defaults and are by far the most often read. */
const fullSchema = z.object({
  id: z.string().min(1),
  set: z.string(),
  split: z.string(),
  kind: z.enum(KINDS),
  lang: z.string(),
  family: z.string(),
  template: z.string(),
  pair: z.string().nullable(),
  tags: texts,
  instruction: z.object(range).nullable(),
  text: z.string(),
  spans: z.array(z.strictObject({ ...range, type: z.string().min(1), text: z.string(), ...spanDetails })),
  baits: z.array(
    z.object({
      ...range,
      text: z.string(),
      family: z.string(),
      kind: z.string(),
      mimics: z.string().nullable(),
      passes: texts,
      allow: texts,
    }),
  ),
});

const DOCUMENT_KEYS = Object.keys(fullSchema.shape);
const SPAN_KEYS = Object.keys(fullSchema.shape.spans.element.shape);
const BAIT_KEYS = Object.keys(fullSchema.shape.baits.element.shape);

const name = z.union([z.string(), z.int().transform(String)], 'must be text or a whole number').nullish();

const looseSchema = z.object({
  text: z.string({
    error: ({ input }) => {
      if (isObject(input)) return 'must be text; from pandas, write the file with orient="records"';
      return input === undefined ? 'missing; each record needs its text' : undefined;
    },
  }),
  set: name,
  split: name,
  kind: z.enum(KINDS).nullish(),
  lang: name,
  family: name,
  template: name,
  pair: name,
  tags: texts.nullish(),
  instruction: z.object(range).nullish(),
  baits: z
    .array(
      z.object({
        ...range,
        text: z.string().nullish(),
        family: name,
        kind: name,
        mimics: name,
        passes: texts.nullish(),
        allow: texts.nullish(),
      }),
    )
    .nullish(),
});

const looseSpanDetails = z.object({
  spans: z.array(z.object({ person: name, tags: texts.nullish(), parts: spanDetails.parts.nullish() })),
});

function hasKeys(value: unknown, keys: readonly string[]): boolean {
  return isObject(value) && keys.every((key) => value[key] !== undefined);
}

function hasEveryInnerKey({ spans, baits }: Record<string, unknown>): boolean {
  const all = (list: unknown, keys: string[]): boolean =>
    Array.isArray(list) && list.every((item) => hasKeys(item, keys));
  return all(spans, SPAN_KEYS) && all(baits, BAIT_KEYS);
}

function withDefaults(
  record: unknown,
  place: Place,
  defaults: Pick<Document, 'id' | 'set'>,
  remarks: Remarks | undefined,
): Document {
  if (isObject(record) && 'detector' in record && !('text' in record))
    throw new InputError(
      'this is a predictions file, and a dataset is needed here; the data comes first',
      place,
    );
  const given = parseWith(looseSchema, record, () => place);
  const points = new CodePoints(given.text);
  const slice = ({ start, end }: Range): string => points.slice(start, end);
  const items = spanList(record, place).map((item) => (isObject(item) ? item : {}));
  const details = parseWith(looseSpanDetails, { spans: items }, () => place).spans;
  const loose = readSpans(record, place);
  const spans = loose.map(
    (span, index): Span => ({
      start: span.start,
      end: span.end,
      type: span.type,
      text: span.text ?? slice(span),
      person: details[index]?.person ?? null,
      tags: details[index]?.tags ?? [],
      parts: details[index]?.parts ?? [],
    }),
  );
  const baits = (given.baits ?? []).map(
    (bait): Bait => ({
      start: bait.start,
      end: bait.end,
      text: bait.text ?? slice(bait),
      family: bait.family ?? '',
      kind: bait.kind ?? '',
      mimics: bait.mimics ?? null,
      passes: bait.passes ?? [],
      allow: bait.allow ?? [],
    }),
  );
  const document: Document = {
    id: readId(record, place) ?? defaults.id,
    set: given.set ?? defaults.set,
    split: given.split ?? 'main',
    kind: given.kind ?? 'gold',
    lang: given.lang ?? 'und',
    family: given.family ?? '',
    template: given.template ?? '',
    pair: given.pair ?? null,
    tags: given.tags ?? [],
    instruction: given.instruction ?? null,
    text: given.text,
    spans,
    baits,
  };
  return remarks ? byStoredTexts(document, loose, items, remarks) : document;
}

/**
 * Checks a record's shape and fills in what it leaves out. With somewhere to say so, it reads another tool's offsets
 * in their own unit. Bounds, slices and NFC are for the caller to judge.
 */
export function readDocument(
  record: unknown,
  place: Place,
  defaults: Pick<Document, 'id' | 'set'>,
  remarks?: Remarks,
): PlacedDocument {
  const fields = requireObject(record, place);
  const hasEveryKey = hasKeys(fields, DOCUMENT_KEYS);
  const asWritten = hasEveryKey ? fullSchema.safeParse(record).data : undefined;
  const full = asWritten !== undefined || (hasEveryKey && hasEveryInnerKey(fields));
  // A second list of spans under another key is as ambiguous here as anywhere.
  if (asWritten) spanList(record, place);
  const document = asWritten ?? withDefaults(record, place, defaults, full ? undefined : remarks);
  // Only our own format promises an order, so only there is another order a fault to keep in sight.
  if (!full) document.spans = document.spans.toSorted(byPosition);
  return { document, place, full };
}
