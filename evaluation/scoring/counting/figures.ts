import type {
  Baits,
  Figures,
  Flagged,
  NoiseFigures,
  NoisyNegatives,
  Rate,
  Recall,
  SpanFigures,
  Twins,
  View,
} from '../result.ts';
import type { RatioName } from './counts.ts';
import { ratio, roundEnds } from './interval.ts';
import type { Share, Tally } from './tally.ts';

/** One division of whole numbers, so that a figure that is exactly at a floor never rounds below it. */
export function f1Of({
  gold,
  found,
  predicted,
  correct,
}: Pick<View, 'gold' | 'found' | 'predicted' | 'correct'>): number | null {
  return gold === 0 ? null : (ratio(2 * correct * found, correct * gold + found * predicted) ?? 0);
}

function harmonicMean(a: number, b: number): number {
  return ratio(2 * a * b, a + b) ?? 0;
}

function rateOf({ ratio, interval }: Share): Rate {
  return { rate: ratio, rateInterval: interval };
}

export function recallOf(tally: Tally, name: RatioName): Recall {
  const { whole, part, ratio, interval } = tally.share(name);
  return { gold: whole, found: part, recall: ratio, recallInterval: interval };
}

export function viewOf(tally: Tally, view: 'exact' | 'partial' | 'contained'): View {
  const { gold, found, recall, recallInterval } = recallOf(tally, `${view}Recall`);
  const { whole: predicted, part: correct, ratio: precision, interval } = tally.share(`${view}Precision`);
  const counts = { gold, found, predicted, correct };
  const [low, high] = interval ?? [0, 1];
  const f1Interval =
    recallInterval && roundEnds(harmonicMean(low, recallInterval[0]), harmonicMean(high, recallInterval[1]));
  return {
    ...counts,
    precision,
    recall,
    f1: f1Of(counts),
    precisionInterval: interval,
    recallInterval,
    f1Interval,
  };
}

export function baitsOf(tally: Tally): Baits {
  const share = tally.share('baits');
  return { total: share.whole, sprung: share.part, ...rateOf(share) };
}

function flaggedOf(tally: Tally, name: RatioName): Flagged {
  const share = tally.share(name);
  return { total: share.whole, flagged: share.part, ...rateOf(share) };
}

export function twinsOf(tally: Tally): Twins {
  const { twins, twinsRight, twinsGoldRight, twinsNegativeRight } = tally.sum();
  const halves = { goldRight: twinsGoldRight, negativeRight: twinsNegativeRight };
  return { total: twins, right: twinsRight, ...halves, ...rateOf(tally.share('twins')) };
}

export function noisyNegativesOf(tally: Tally): NoisyNegatives {
  const { negativePairs, alarmsWithoutNoise, alarmsWithNoise } = tally.sum();
  return { pairs: negativePairs, without: alarmsWithoutNoise, with: alarmsWithNoise };
}

export function noiseOf(tally: Tally): NoiseFigures {
  const sum = tally.sum();
  const spans = {
    spans: sum.noiseSpans,
    protected: sum.noiseProtected,
    lost: sum.noiseLost,
    gained: sum.noiseGained,
  };
  return {
    pairs: sum.noisePairs,
    ...spans,
    ...rateOf(tally.share('noise')),
    ...(sum.negativePairs > 0 && { negatives: noisyNegativesOf(tally) }),
  };
}

export function spanFiguresOf(tally: Tally): SpanFigures {
  const sum = tally.sum();
  const [recall, precision] = [tally.share('byteRecall'), tally.share('bytePrecision')];
  return {
    exact: viewOf(tally, 'exact'),
    partial: viewOf(tally, 'partial'),
    contained: viewOf(tally, 'contained'),
    leak: recallOf(tally, 'leak'),
    people: recallOf(tally, 'people'),
    bytes: {
      gold: sum.goldBytes,
      predicted: sum.predictedBytes,
      overlap: sum.sharedBytes,
      precision: precision.ratio,
      recall: recall.ratio,
      precisionInterval: precision.interval,
      recallInterval: recall.interval,
    },
    misses: {
      confused: sum.confusedMisses,
      boundary: sum.boundaryMisses,
      blind: sum.misses - sum.confusedMisses - sum.boundaryMisses,
    },
    falsePositives: {
      boundary: sum.partialCorrect - sum.containedCorrect,
      confused: sum.confusedPredictions,
      bait: sum.baitPredictions,
      spurious: sum.predicted - sum.partialCorrect - sum.confusedPredictions - sum.baitPredictions,
    },
  };
}

export function figuresOf(tally: Tally): Figures {
  const { documents, predicted, containedCorrect, weight, twins, noisePairs } = tally.sum();
  const withSpans = tally.share('withSpans');
  return {
    documents,
    ...spanFiguresOf(tally),
    baits: baitsOf(tally),
    negatives: flaggedOf(tally, 'negatives'),
    withSpans: { total: withSpans.whole, missed: withSpans.part, ...rateOf(withSpans) },
    spanFree: flaggedOf(tally, 'spanFree'),
    weightedFalsePositives: {
      count: predicted - containedCorrect,
      weight,
      perDocument: ratio(weight, documents),
    },
    twins: twins > 0 ? twinsOf(tally) : null,
    noise: noisePairs > 0 ? noiseOf(tally) : null,
  };
}
