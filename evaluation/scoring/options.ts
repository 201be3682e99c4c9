import type { Bait, Document, Range, Span } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import type { LabelMap } from '../../core/labels/labels.ts';
import { OFFSET_UNITS, type OffsetUnit } from '../../core/offsets.ts';
import type { OnProgress } from '../../core/progress.ts';
import { unknownName } from '../../core/suggest.ts';
import type { PredictionLine, PredictionsHeader } from './predictions.ts';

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
export type PredictionsInput = string | Stream<PredictionsHeader | PredictionLine>;

export function requireOffsetUnit(unit: OffsetUnit | undefined): void {
  if (unit !== undefined && !OFFSET_UNITS.includes(unit))
    throw new InputError(unknownName('unit of offsets', String(unit), OFFSET_UNITS));
}

/** What `score`, `calibrate` and `report` share, so that they cannot disagree. */
export interface ScoringOptions {
  sets?: readonly string[] | undefined;
  splits?: readonly string[] | undefined;
  /** The format of a single data file, where it cannot be guessed. */
  from?: string | undefined;
  /** Narrows the scope to these types. */
  types?: readonly string[] | undefined;
  /** A label map, or the path of one. */
  labels?: string | LabelMap | undefined;
  /** Predictions that score less are dropped. Those with no score stay. */
  threshold?: number | undefined;
  /** The unit of the predictions' offsets, in place of their header's. */
  offsets?: OffsetUnit | undefined;
  /** The detector's tiers, earliest first, in place of its header's. */
  tiers?: readonly string[] | undefined;
  onProgress?: OnProgress | undefined;
  signal?: AbortSignal | undefined;
}

export const SCORING_OPTIONS = ['sets', 'splits', 'from', 'types', 'labels', 'threshold', 'offsets', 'tiers'];
