import type { Bait, Range } from '../../../core/document.ts';
import type { Labels, Meaning } from '../../../core/labels/labels.ts';
import { remember } from '../../../core/lazy.ts';
import { byPosition } from '../../../core/order.ts';
import type { PredictedSpan } from '../predictions.ts';
import { UNLABELLED } from '../predictions.ts';
import type { Outcome, Prediction, Sides } from './outcome.ts';
import { RangeIndex } from './range-index.ts';
import { NO_TIER, type Rules } from './rules.ts';

const NONE: readonly string[] = [];

export function emptySides(): Sides {
  return { spans: new RangeIndex(), predictions: new RangeIndex() };
}

function mostOverlapped(
  types: readonly string[],
  range: Range,
  byType: Outcome['byType'],
): string | undefined {
  const touched = types.filter((type) => byType.get(type)?.spans.touch(range));
  if (touched.length <= 1) return touched[0];
  const overlaps = touched.flatMap((type) => byType.get(type)?.spans.mostOverlapping(range) ?? []);
  overlaps.sort((a, b) => b.shared - a.shared || byPosition(a.item, b.item));
  return overlaps[0]?.item.span.type;
}

/** The broad labels of the data that stand for some type which this label does. */
function broaderLabels({ label, broad }: Meaning, { broadGold }: Rules): readonly string[] {
  if (broadGold.size === 0) return NONE;
  const shares = (types: readonly string[]): boolean =>
    types.some((type) => type === label || broad.includes(type));
  return [...broadGold].filter(([, types]) => shares(types)).map(([each]) => each);
}

/** The type that a prediction takes from the spans that it touches, where its label or theirs is broad. */
function typeTaken(
  { label, broad }: Meaning,
  broader: readonly string[],
  range: Range,
  byType: Outcome['byType'],
): string | undefined {
  if (broad.length === 0 && broader.length === 0) return undefined;
  // A user's data may be annotated with the broad label itself.
  const candidates = broad.includes(label) || !byType.get(label)?.spans.touch(range) ? broad : [label];
  return mostOverlapped(candidates, range, byType) ?? mostOverlapped(broader, range, byType);
}

function baitsByAllowedType(baits: readonly Bait[], labels: Labels): Map<string, RangeIndex<Bait>> {
  const byType = new Map<string, RangeIndex<Bait>>();
  for (const bait of baits) {
    for (const label of bait.allow)
      remember(byType, labels.allowedType(label), () => new RangeIndex()).add(bait);
  }
  return byType;
}

function merge(kept: Prediction, repeat: Prediction): void {
  kept.score = Math.max(kept.score, repeat.score);
  kept.known ||= repeat.known;
  kept.counted ||= repeat.counted;
  for (const tier of repeat.tiers) if (!kept.tiers.includes(tier)) kept.tiers.push(tier);
}

/** Half of it must lie in zones, or a mask over a whole text would be excused by one zone inside it. */
function isOnZone(prediction: Range, { zones, spans }: Outcome, baits: RangeIndex<Bait>): boolean {
  if (!zones.touch(prediction) || spans.touch(prediction) || baits.touch(prediction)) return false;
  return 2 * zones.sharedLength(prediction) >= prediction.end - prediction.start;
}

/** Adds to an outcome that holds its spans and zones the predictions that pass the threshold and that nothing allows. */
export function admit(
  outcome: Outcome,
  baits: RangeIndex<Bait>,
  predicted: readonly PredictedSpan[],
  rules: Rules,
): void {
  const { document, spans, byType } = outcome;
  const { method, labels, scope, threshold, ignored } = rules;
  const allowing = baits.items.length > 0 ? baitsByAllowedType(baits.items, labels) : undefined;
  const hasNoScope = method.countsAllWithoutScope && scope.types.size === 0;
  const everyLabelCounts = (document.kind === 'negative' || hasNoScope) && scope.source !== 'option';
  const counted = rules.typesCounted(document);
  for (const given of predicted) {
    const { start, end, score = Number.POSITIVE_INFINITY } = given;
    if (threshold !== null && score < threshold) continue;
    if (ignored.has(given.type) && !spans.touch(given)) {
      outcome.ignored.push(labels.meaningOf(given.type).label);
      continue;
    }
    if (isOnZone(given, outcome, baits)) continue;
    const meaning = labels.meaningOf(given.type);
    const isUnlabelled = given.type === UNLABELLED;
    const broader = broaderLabels(meaning, rules);
    const taken = typeTaken(meaning, broader, given, byType);
    const type = taken ?? meaning.label;
    const standsFor = taken ? [taken] : [type, ...meaning.broad];
    if (allowing && standsFor.some((each) => allowing.get(each)?.touch(given)) && !spans.touch(given))
      continue;
    const prediction: Prediction = {
      start,
      end,
      type,
      known: meaning.known || isUnlabelled,
      score,
      tiers: [given.tier ?? NO_TIER],
      counted:
        (isUnlabelled && !spans.touch(given)) ||
        everyLabelCounts ||
        (!taken && broader.length > 0) ||
        standsFor.some((each) => counted.has(each)),
      exact: false,
      partial: false,
      contained: false,
      falsePositive: null,
    };
    const ofType = remember(byType, type, emptySides).predictions;
    const last = ofType.items.at(-1);
    if (last?.start === start && last.end === end) {
      merge(last, prediction);
      outcome.duplicates++;
    } else {
      ofType.add(prediction);
      outcome.predictions.add(prediction);
    }
  }
}
