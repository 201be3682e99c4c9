import type { Range } from '../../core/document.ts';
import type { Outcome } from './judging/outcome.ts';
import { RangeIndex } from './judging/range-index.ts';
import type { FalsePositiveKind, MissKind } from './result.ts';

export const CONTEXT = 60;
const LONGEST_SHOWN = 500;
const MOST_MARKS = 20;

/** A span, a prediction or a bait that lies in an excerpt. Offsets count from the start of the document. */
export interface Mark extends Range {
  role: 'span' | 'prediction' | 'bait';
  /** A type, or a bait's kind. */
  label: string;
}

/** A miss or a false positive, in its context. Offsets are code points of the text in NFC. */
export interface Mistake extends Range {
  id: string;
  set: string;
  split: string;
  family: string;
  template: string;
  error: 'miss' | 'false-positive';
  kind: MissKind | FalsePositiveKind;
  type: string;
  /** Whether a missed span shows, wholly or in part. Null for a false positive. */
  leaked: boolean | null;
  /** A false positive's score. */
  score: number | null;
  tiers: string[];
  /** A missed span's tags. */
  tags: readonly string[];
  /** The three join into one passage. A very long text is cut short, and then has nothing after it. */
  before: string;
  text: string;
  after: string;
  /** What touches it: the predictions on a missed span, or the spans and baits under a false positive. */
  marks: Mark[];
}

export function excerpt(
  { offsets }: Outcome,
  { start, end }: Range,
): Pick<Mistake, 'before' | 'text' | 'after'> {
  const shownEnd = Math.min(end, start + LONGEST_SHOWN);
  return {
    before: offsets.slice(Math.max(0, start - CONTEXT), start),
    text: offsets.slice(start, shownEnd),
    after: shownEnd === end ? offsets.slice(end, Math.min(offsets.length, end + CONTEXT)) : '',
  };
}

function mark(role: Mark['role'], { start, end }: Range, label: string): Mark {
  return { role, start, end, label };
}

/** A document's misses, then its false positives. The holdout split is never listed, so that it stays unseen. */
export function* mistakesIn(outcome: Outcome): Generator<Mistake> {
  const { document, spans, predictions } = outcome;
  const { id, set, split, family, template } = document;
  if (split === 'holdout') return;
  const where = { id, set, split, family, template };
  for (const missed of spans.items) {
    const { start, end, span, miss: kind, masked } = missed;
    if (!kind) continue;
    const marks = predictions.touching(missed, MOST_MARKS).map((each) => mark('prediction', each, each.type));
    const details = { leaked: !masked, score: null, tiers: [], tags: span.tags };
    yield {
      ...where,
      error: 'miss',
      kind,
      type: span.type,
      start,
      end,
      ...details,
      ...excerpt(outcome, missed),
      marks,
    };
  }
  const baits = RangeIndex.of(outcome.baits.map(({ bait }) => bait));
  for (const wrong of predictions.items) {
    const { start, end, type, falsePositive: kind, score, tiers } = wrong;
    if (!kind) continue;
    const marks = [
      ...spans.touching(wrong, MOST_MARKS).map((each) => mark('span', each, each.span.type)),
      ...baits.touching(wrong, MOST_MARKS).map((each) => mark('bait', each, each.kind)),
    ];
    const details = {
      leaked: null,
      score: Number.isFinite(score) ? score : null,
      tiers: tiers.filter(Boolean),
      tags: [],
    };
    yield {
      ...where,
      error: 'false-positive',
      kind,
      type,
      start,
      end,
      ...details,
      ...excerpt(outcome, wrong),
      marks,
    };
  }
}
