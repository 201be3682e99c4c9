import type { Bait } from '../../../core/document.ts';
import { isNeutral } from '../../../core/document.ts';
import { remember } from '../../../core/lazy.ts';
import type { Aligned } from '../input/align.ts';
import { UNLABELLED } from '../predictions.ts';
import type { FalsePositiveKind, MissKind } from '../result.ts';
import { admit, emptySides } from './admit.ts';
import type { Outcome, Prediction, Sides, SpanOutcome } from './outcome.ts';
import { RangeIndex } from './range-index.ts';
import type { Rules } from './rules.ts';

function missKind({ masked, partial }: SpanOutcome): MissKind {
  if (masked) return 'confused';
  return partial ? 'boundary' : 'blind';
}

function falsePositiveKind(
  prediction: Prediction,
  outcome: Outcome,
  baits: RangeIndex<Bait>,
): FalsePositiveKind {
  if (prediction.partial) return 'boundary';
  if (outcome.spans.touch(prediction)) return 'confused';
  return baits.touch(prediction) ? 'bait' : 'spurious';
}

function judgeType({ spans, predictions }: Sides, outcome: Outcome, baits: RangeIndex<Bait>): void {
  const contained = new RangeIndex<SpanOutcome>();
  for (const span of spans.items) {
    span.exact = predictions.has(span);
    span.partial = span.exact || predictions.touch(span);
    span.contained = span.exact || (span.partial && predictions.cover(span, outcome.offsets));
    span.masked = span.contained || outcome.predictions.cover(span, outcome.offsets);
    if (span.contained) contained.add(span);
    // Masked with no label, it is neither found under its type nor taken for another.
    else if (span.inScope && !outcome.byType.get(UNLABELLED)?.predictions.cover(span, outcome.offsets))
      span.miss = missKind(span);
  }
  for (const prediction of predictions.items) {
    prediction.exact = spans.has(prediction);
    prediction.contained = prediction.exact || contained.touch(prediction);
    prediction.partial = prediction.contained || spans.touch(prediction);
    if (prediction.counted && !prediction.contained) {
      prediction.falsePositive = falsePositiveKind(prediction, outcome, baits);
    }
  }
}

/** Decides what became of each span, prediction and bait of one document. */
export function judge({ document, offsets, predicted }: Aligned, rules: Rules): Outcome {
  const outcome: Outcome = {
    document,
    offsets,
    spans: new RangeIndex(),
    predictions: new RangeIndex(),
    byType: new Map(),
    baits: [],
    zones: new RangeIndex(),
    duplicates: 0,
    ignored: [],
  };
  for (const span of document.spans) {
    const judged: SpanOutcome = {
      start: span.start,
      end: span.end,
      span,
      inScope: rules.scope.types.has(span.type),
      exact: false,
      partial: false,
      contained: false,
      masked: false,
      miss: null,
    };
    outcome.spans.add(judged);
    remember(outcome.byType, span.type, emptySides).spans.add(judged);
  }
  const baits = new RangeIndex<Bait>();
  for (const bait of document.baits) {
    if (!rules.method.hasNeutralZones || !isNeutral(bait)) baits.add(bait);
    // What a span says outweighs a zone that a user has laid over it.
    else if (!outcome.spans.touch(bait)) outcome.zones.add(bait);
  }
  admit(outcome, baits, predicted, rules);
  for (const sides of outcome.byType.values()) judgeType(sides, outcome, baits);
  if (baits.items.length > 0) {
    const counted = RangeIndex.of(outcome.predictions.items.filter(({ counted }) => counted));
    outcome.baits = baits.items.map((bait) => ({ bait, sprung: counted.touch(bait) }));
  }
  return outcome;
}
