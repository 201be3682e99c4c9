import { z } from 'zod';
import type { Bait, Document, Range, Span } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { STANDARD_STREAM } from '../../core/input/bytes.ts';
import type { Controls, ShapeOf } from '../../core/input/options.ts';
import {
  CONTROLS,
  countSchema,
  namesSchema,
  oneOfNames,
  optional,
  pathOrObject,
  pathSchema,
  readArgument,
} from '../../core/input/options.ts';
import type { LabelMap } from '../../core/labels/labels.ts';
import { OFFSET_UNITS, type OffsetUnit } from '../../core/text/offsets.ts';
import type { DataOptions } from '../../sets/data/read/dataset.ts';
import { DATA_OPTIONS } from '../../sets/data/read/dataset.ts';
import type { PredictionLine, PredictionsHeader, TextAnswer } from './predictions.ts';

type Stream<T> = Iterable<T> | AsyncIterable<T>;

/** A document as a user's own file may give it. */
export interface DocumentInput extends Partial<Omit<Document, 'spans' | 'baits'>> {
  text: string;
  spans: readonly (Range & Pick<Span, 'type'> & Partial<Span>)[];
  baits?: readonly (Range & Partial<Bait>)[];
}

/** The path of a dataset folder or of one file, or the documents themselves. */
export type DataInput = string | Stream<DocumentInput>;

/** The path of a predictions file, or its lines. */
export type PredictionsInput =
  string | Stream<PredictionsHeader | PredictionLine | (Omit<PredictionLine, 'spans'> & TextAnswer)>;

function pathOrStream<T>(advice: string): z.ZodType<string | Stream<T>> {
  const isStream = (value: unknown): boolean =>
    typeof value === 'object' &&
    value !== null &&
    (Symbol.iterator in value || Symbol.asyncIterator in value);
  return z.union([pathSchema(advice), z.custom<Stream<T>>(isStream)], advice);
}

export const dataSchema = pathOrStream<DocumentInput>(
  'give the path of a dataset folder or file, or a list of documents',
);

const predictionsSchema = pathOrStream<PredictionLine>(
  'give the path of a predictions file, or a list of its lines',
);

export function checkInputs(data: unknown, predictions: unknown): void {
  readArgument('data', dataSchema, data);
  readArgument('predictions', predictionsSchema, predictions);
  if (data === STANDARD_STREAM && predictions === STANDARD_STREAM) {
    throw new InputError('the data and the predictions cannot both be standard input; name a file for one');
  }
}

/** What `score`, `calibrate`, `diff` and `report` share, so that they cannot disagree. */
export interface ScoringOptions extends DataOptions, Controls {
  /** The scoring method. By default the baseline's, or else the newest. */
  method?: number | undefined;
  /** Only the documents of these families. */
  families?: readonly string[] | undefined;
  /** Narrows the scope to these types. */
  types?: readonly string[] | undefined;
  /** Labels that are masked on purpose. A prediction with one is dropped, unless it touches a span. */
  ignore?: readonly string[] | undefined;
  /** A label map, or the path of one. */
  labels?: string | LabelMap | undefined;
  /** Predictions that score less are dropped. Those with no score stay. */
  threshold?: number | undefined;
  /** The unit of the predictions' offsets, in place of their header's. */
  offsets?: OffsetUnit | undefined;
  /** The detector's tiers, earliest first, in place of its header's. */
  tiers?: readonly string[] | undefined;
}

export const SCORING_OPTIONS = {
  ...DATA_OPTIONS,
  ...CONTROLS,
  method: countSchema.optional(),
  families: optional(namesSchema),
  types: optional(namesSchema),
  ignore: optional(namesSchema),
  labels: pathOrObject<LabelMap>('give a label map, or the path of one').optional(),
  threshold: z.number('the threshold must be a number, such as 0.5').optional(),
  offsets: oneOfNames('unit of offsets', OFFSET_UNITS).optional(),
  tiers: optional(namesSchema),
} satisfies ShapeOf<ScoringOptions>;
