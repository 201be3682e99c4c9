import { z } from 'zod';
import type { Range } from '../../core/document.ts';
import { InputError, type Place } from '../../core/errors.ts';
import { isObject } from '../../core/input/json.ts';
import { optional } from '../../core/input/options.ts';
import { parseWith } from '../../core/input/schema.ts';
import { readId, readPredictedSpans } from '../../core/input/spans.ts';
import { OFFSET_UNITS, type OffsetUnit } from '../../core/text/offsets.ts';
import { isTextDigest } from './digest.ts';

const TIMINGS = ['detector', 'round-trip'] as const;

/** Who measured `ms`: the detector around its own call, or its caller around the whole exchange. */
export type Timing = (typeof TIMINGS)[number];

/** What the first line of a predictions file says under `detector`. Other keys are carried along. */
export interface DetectorInfo {
  name?: string | undefined;
  version?: string | undefined;
  level?: string | undefined;
  /** The detector's stages, earliest first. */
  tiers?: string[] | undefined;
  offsets?: OffsetUnit | undefined;
  timing?: Timing | undefined;
  meta?: Record<string, unknown> | undefined;
  [other: string]: unknown;
}

export interface PredictionsHeader {
  detector: DetectorInfo;
  /** What `run` knew of the data, if that was a dataset with a manifest. */
  data?: { edition: number } | undefined;
}

export interface PredictedSpan extends Range {
  type: string;
  text?: string | undefined;
  score?: number | undefined;
  tier?: string | undefined;
}

/** A detector's answer for one document. */
export interface PredictionLine {
  id: string;
  spans: readonly PredictedSpan[];
  ms?: number | undefined;
  /** Where it differs from the header's. */
  timing?: Timing | undefined;
  /** Of the text that was answered, as `run` writes it. */
  digest?: string | undefined;
}

const DECIMAL = /^\d+(\.\d+)?$/;

const word = z.union([z.string(), z.number().transform(String)], 'expected text');

const headerSchema = z.object({
  detector: z.looseObject({
    name: optional(word),
    version: optional(word),
    level: optional(word),
    tiers: optional(z.array(word)),
    offsets: optional(z.enum(OFFSET_UNITS)),
    timing: optional(z.enum(TIMINGS)),
    meta: optional(z.record(z.string(), z.unknown())),
  }),
});

const dataEditionSchema = z.object({ data: z.object({ edition: z.int() }) });

/** The edition of the data that a header's detector read. Another program's `data` may mean something else. */
export function readDataEdition(header: unknown): number | undefined {
  return dataEditionSchema.safeParse(header).data?.data.edition;
}

/** In a file that went through pandas, every line has every key, and those that it lacked are null. */
export function isHeader(record: unknown): boolean {
  return isObject(record) && 'detector' in record && (record.spans ?? record.id ?? null) === null;
}

export function readHeader(record: unknown, place: Place): DetectorInfo {
  return parseWith(headerSchema, record, () => place).detector;
}

/** Checks a line's shape. Its offsets can be checked only against the document. */
export function readPredictionLine(record: unknown, place: Place): PredictionLine {
  if (!isObject(record)) throw new InputError('a prediction must be an object with "id" and "spans"', place);
  const id = readId(record, place);
  if (id === undefined) throw new InputError('no "id"; give each line the id of its document', place);
  const ms =
    typeof record.ms === 'string' && DECIMAL.test(record.ms) ? Number(record.ms) : (record.ms ?? undefined);
  if (ms !== undefined && !(typeof ms === 'number' && ms >= 0 && Number.isFinite(ms))) {
    throw new InputError('"ms" must be a number of milliseconds, 0 or more', place);
  }
  const timing = TIMINGS.find((known) => known === record.timing);
  if (timing === undefined && (record.timing ?? undefined) !== undefined) {
    throw new InputError(`"timing" must be ${TIMINGS.join(' or ')}`, place);
  }
  const digest = isTextDigest(record.digest) ? record.digest : undefined;
  return { id, spans: readPredictedSpans(record, place), ms, timing, digest };
}
