import type { AnswerCounts, DetectorInfo, Timing } from './predictions.ts';
import type { BaselineVerdict, GateVerdict } from './verdicts.ts';

// Whatever a user names (a type, a tag, a family) is a value in a list, and never a key.
// A ratio with nothing under it is null, and so is its interval.

/** The low and high ends of a 95% interval. */
export type Interval = [low: number, high: number];

export type MissKind = 'confused' | 'boundary' | 'blind';
export type FalsePositiveKind = 'boundary' | 'confused' | 'bait' | 'spurious';

export interface Recall {
  gold: number;
  found: number;
  recall: number | null;
  recallInterval: Interval | null;
}

export interface View extends Recall {
  predicted: number;
  correct: number;
  precision: number | null;
  precisionInterval: Interval | null;
  /** Null where there are no spans. */
  f1: number | null;
  f1Interval: Interval | null;
}

export interface Bytes extends Omit<View, 'found' | 'correct' | 'f1' | 'f1Interval'> {
  overlap: number;
}

export interface Rate {
  rate: number | null;
  rateInterval: Interval | null;
}

export type Baits = { total: number; sprung: number } & Rate;
export type Flagged = { total: number; flagged: number } & Rate;

/** `total` pairs, of which `right` have both halves right. */
export type Twins = { total: number; right: number; goldRight: number; negativeRight: number } & Rate;

/** The false alarms in negative pairs, without the noise and with it. */
export interface NoisyNegatives {
  pairs: number;
  without: number;
  with: number;
}

/** Of `spans` in `pairs`, `protected` were masked without the noise, and `lost` of those leak with it. */
export type NoiseFigures = {
  pairs: number;
  spans: number;
  protected: number;
  lost: number;
  gained: number;
  /** Only where some of the pairs are negative. */
  negatives?: NoisyNegatives;
} & Rate;

export interface SpanFigures {
  /** Spans that a prediction equals, in its ends and its type. */
  exact: View;
  /** Spans that a prediction of their type touches. */
  partial: View;
  /** Spans that are masked whole, under their type. */
  contained: View;
  /** Spans that are masked whole, under any label. The others leak. */
  leak: Recall;
  /** People all of whose spans in a document are masked whole. */
  people: Recall;
  /** The UTF-8 bytes in spans, in predictions and in both. */
  bytes: Bytes;
  /** Spans that are not contained, by kind. */
  misses: Record<MissKind, number>;
  /** Predictions that help to contain no span, by kind. */
  falsePositives: Record<FalsePositiveKind, number>;
}

export interface Figures extends SpanFigures {
  documents: number;
  /** Baits, and those that a prediction touches. */
  baits: Baits;
  /** Negative documents, and those with a prediction. */
  negatives: Flagged;
  /** Documents that have spans in the scope, and those of them with a miss. */
  withSpans: { total: number; missed: number } & Rate;
  /** Documents of any kind that have no span, and those of them with a counted prediction. */
  spanFree: Flagged;
  /** A hypothesis about harm, not a measurement of it. */
  weightedFalsePositives: { count: number; weight: number; perDocument: number | null };
  /** Null outside a set of twins. */
  twins: Twins | null;
  /** Null outside a set of noisy pairs. */
  noise: NoiseFigures | null;
}

export type TypeFigures = { type: string } & SpanFigures;

/** A span's own tag or its document's. `type` is given for `form:` tags, which mean something only within one. */
export type TagFigures = { tag: string; type: string | null } & Record<
  'exact' | 'partial' | 'contained' | 'leak',
  Recall
>;

/** Documents of `from` code points or more, and fewer than `to`. */
export type LengthFigures = { from: number; to: number | null; documents: number } & Pick<
  SpanFigures,
  'exact' | 'partial' | 'contained' | 'leak'
>;

/** Baits go by their own family, and all else by the document's. */
export type FamilyFigures = { family: string; byKind: { kind: string; baits: Baits }[] } & Figures;

export interface Tiers {
  byTier: { tier: string | null; found: number; falsePositives: number }[];
  /** Spans that no tier contained alone. */
  combined: number;
  note: string;
}

export interface LabelCount {
  label: string;
  count: number;
}

/** What a baseline holds of the documents that one family made. */
export interface HeldCounts {
  family: string;
  digest: string;
  types: [type: string, spans: number, masked: number, contained: number, falsePositives: number][];
  /** By the baits' own family. */
  sprung: [family: string, baits: number][];
  negativesFlagged: number;
  spanFreeFlagged: number;
  needlessBytes: number;
}

/** The figures of one split of one set. */
export interface SetResult extends Figures {
  set: string;
  split: string;
  /** Of its documents, in any order. */
  digest: string;
  byType: TypeFigures[];
  byTag: TagFigures[];
  byLength: LengthFigures[];
  byFamily: FamilyFigures[];
  byNoise: ({ noise: string } & NoiseFigures)[];
  /** Predictions that touch a span of another type and none of their own, most frequent first. */
  confusions: { gold: string; predicted: string; count: number }[];
  /** Null without an order of tiers. */
  tiers: Tiers | null;
  /** Predictions outside the scope, by label. */
  outOfScope: LabelCount[];
  /** Predictions that `ignore` dropped, by label. */
  ignored: LabelCount[];
  /** What a baseline compares. */
  held: HeldCounts[];
}

export interface Latency {
  documents: number;
  p50: number;
  p95: number;
  p99: number;
}

/** From the lines that give `ms`. Latencies are in milliseconds. */
export interface Speed {
  timing: Timing | 'mixed';
  documents: number;
  bytes: number;
  ms: number;
  documentsPerSecond: number | null;
  bytesPerSecond: number | null;
  latency: Latency;
  /** Documents of `from` UTF-8 bytes or more, and fewer than `to`. */
  bySize: ({ from: number; to: number | null } & Latency)[];
}

/** How some figures were made. */
export interface Provenance {
  /** One line to quote with any figure. */
  signature: string;
  method: number;
  /** What the predictions' header says. */
  detector: DetectorInfo | null;
  /** The seed is null for data that is not as its manifest says. */
  data: { edition: number | null; seed: string | null; digest: string };
  predictions: { digest: string };
  /** The types that are counted, and where that list came from. */
  scope: { source: 'option' | 'manifest' | 'data'; types: string[] };
  /** The digest of the user's label map. */
  labelMap: string | null;
  threshold: number | null;
  /** The labels that are masked on purpose. */
  ignore: string[];
  /** The families that were chosen, if not all. */
  families: string[];
}

export interface ScoreResult extends Provenance {
  /** One for each split of each set. */
  results: SetResult[];
  /** False for a system that gives no labels. Every share of its typed views is then null. */
  labelled: boolean;
  /** What reading masked texts and found strings met. */
  answers: AnswerCounts;
  /** In no figure. Of those that the detector `answered`, it `flagged` some. */
  arguable: { documents: number; answered: number; flagged: number };
  /** Predicted labels that neither the aliases, the user's map nor the data know. */
  unmapped: LabelCount[];
  /** Types in the scope that have spans, and that no prediction had. */
  neverPredicted: string[];
  /** Predictions that repeated another, and were counted once. */
  duplicates: number;
  /** Null if the predictions give no times. */
  speed: Speed | null;
  /** What makes the figures or the verdicts less than they seem. */
  warnings: string[];
  /** Null if none was asked for. */
  gate: GateVerdict | null;
  /** Null if none was given. */
  baseline: BaselineVerdict | null;
}

/** A result before its verdicts. */
export type Scores = Omit<ScoreResult, 'gate' | 'baseline'>;
