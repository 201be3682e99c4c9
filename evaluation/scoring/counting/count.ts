import type { Outcome, Prediction, Sides, SpanOutcome } from '../judging/outcome.ts';
import { weighFalsePositives } from '../judging/weight.ts';
import { ScoreCounts } from './counts.ts';

export function countSpan(counts: ScoreCounts, span: SpanOutcome): void {
  counts.spans++;
  if (span.masked) counts.masked++;
  if (!span.inScope) return;
  counts.gold++;
  if (span.exact) counts.exactFound++;
  if (span.partial) counts.partialFound++;
  if (span.contained) counts.containedFound++;
  if (span.miss) counts.misses++;
  if (span.miss === 'confused') counts.confusedMisses++;
  if (span.miss === 'boundary') counts.boundaryMisses++;
}

function countPrediction(counts: ScoreCounts, prediction: Prediction): void {
  if (!prediction.counted) return;
  counts.predicted++;
  if (prediction.exact) counts.exactCorrect++;
  if (prediction.partial) counts.partialCorrect++;
  if (prediction.contained) counts.containedCorrect++;
  if (prediction.falsePositive === 'confused') counts.confusedPredictions++;
  if (prediction.falsePositive === 'bait') counts.baitPredictions++;
}

function countPeople(counts: ScoreCounts, spans: readonly SpanOutcome[]): void {
  if (spans.length === 1) {
    // The usual case within one type, which needs no map.
    const { span, masked } = spans[0] as SpanOutcome;
    if (span.person !== null) counts.people++;
    if (span.person !== null && masked) counts.peopleProtected++;
    return;
  }
  const isProtected = new Map<string, boolean>();
  for (const { span, masked } of spans) {
    if (span.person !== null) isProtected.set(span.person, masked && isProtected.get(span.person) !== false);
  }
  counts.people += isProtected.size;
  for (const wholly of isProtected.values()) if (wholly) counts.peopleProtected++;
}

/** Counts the six views, for a whole document or for one type in it. */
export function countSides(
  counts: ScoreCounts,
  { spans, predictions }: Sides,
  { offsets, zones }: Outcome,
): void {
  for (const span of spans.items) countSpan(counts, span);
  for (const prediction of predictions.items) countPrediction(counts, prediction);
  countPeople(counts, spans.items);
  counts.goldBytes += spans.bytes(offsets);
  counts.predictedBytes += predictions.bytes(offsets) - zones.sharedBytes(predictions, offsets);
  counts.sharedBytes += spans.sharedBytes(predictions, offsets);
}

/** All that one document adds, but for its baits and its pair, which have families of their own. */
export function countDocument(outcome: Outcome): ScoreCounts {
  const counts = new ScoreCounts();
  countSides(counts, outcome, outcome);
  const flagged = Number(counts.predicted > 0);
  counts.documents = 1;
  if (counts.containedCorrect < counts.predicted) counts.weight = weighFalsePositives(outcome);
  if (outcome.document.kind === 'negative') {
    counts.negatives = 1;
    counts.negativesFlagged = flagged;
  }
  if (counts.spans === 0) {
    counts.spanFree = 1;
    counts.spanFreeFlagged = flagged;
  }
  counts.withSpans = Number(counts.gold > 0);
  counts.withMiss = Number(counts.misses > 0);
  return counts;
}
