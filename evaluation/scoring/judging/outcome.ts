import type { Bait, Document, Range, Span } from '../../../core/document.ts';
import type { Offsets } from '../../../core/text/offsets.ts';
import type { FalsePositiveKind, MissKind } from '../result.ts';
import type { RangeIndex } from './range-index.ts';

/** What became of one span. */
export interface SpanOutcome extends Range {
  span: Span;
  inScope: boolean;
  exact: boolean;
  partial: boolean;
  contained: boolean;
  /** Found under `leak`. */
  masked: boolean;
  miss: MissKind | null;
}

/** A prediction once its label is mapped and its repeats are merged, and what became of it. */
export interface Prediction extends Range {
  type: string;
  /** Whether the aliases or the user's map hold its label. */
  known: boolean;
  /** Infinite where none was given, so that it stays at every threshold. */
  score: number;
  tiers: string[];
  /** False outside the scope, where it only masks. */
  counted: boolean;
  exact: boolean;
  partial: boolean;
  contained: boolean;
  falsePositive: FalsePositiveKind | null;
}

export interface BaitOutcome {
  bait: Bait;
  sprung: boolean;
}

/** Spans with the predictions that may find them. */
export interface Sides {
  spans: RangeIndex<SpanOutcome>;
  predictions: RangeIndex<Prediction>;
}

/** One document, judged. Allowed predictions are in none of it. */
export interface Outcome extends Sides {
  document: Document;
  offsets: Offsets;
  byType: Map<string, Sides>;
  /** Neutral zones are not among them. */
  baits: BaitOutcome[];
  zones: RangeIndex<Bait>;
  duplicates: number;
  /** The label of each prediction that was dropped as masked on purpose. */
  ignored: string[];
}
