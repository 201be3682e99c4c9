import { z } from 'zod';
import type { Range } from '../../core/document.ts';
import type { Place } from '../../core/errors.ts';
import { isObject } from '../../core/input/json.ts';
import { optional } from '../../core/input/options.ts';
import { parseWith } from '../../core/input/schema.ts';
import { OFFSET_UNITS, type OffsetUnit } from '../../core/text/offsets.ts';

export const TIMINGS = ['detector', 'round-trip'] as const;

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

/** The label of a prediction whose system gave it none. */
export const UNLABELLED = 'UNLABELLED';

/** An answer with no offsets: the strings that were found, or the text with its values replaced. */
export type TextAnswer =
  | { found: readonly (string | { text: string; type?: string | undefined; score?: number | undefined })[] }
  | { masked: string; mapping?: Readonly<Record<string, string>> | undefined };

/** What reading such answers met. Each counts documents, but for `notInText`, which counts strings. */
export interface AnswerCounts {
  doubtful: number;
  unrelated: number;
  wrongMapping: number;
  notInText: number;
  blocked: number;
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
  /** As `run` writes them, for an answer that it turned into spans. */
  counts?: Partial<AnswerCounts> | undefined;
}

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
