import { groupByScore, type Trial } from './isotonic.ts';

const BINS = 10;

export interface Reliability {
  /** The mean squared distance between a probability and the truth. */
  brier: number;
  /** Expected calibration error, over ten bins of equal width. */
  ece: number;
}

/** For at least one trial, whose scores are probabilities. */
export function reliabilityOf(trials: readonly Trial[]): Reliability {
  const gaps = new Array<number>(BINS).fill(0);
  let squares = 0;
  for (const { from: score, correct, total } of groupByScore(trials)) {
    squares += correct * (1 - score) ** 2 + (total - correct) * score ** 2;
    (gaps[Math.min(BINS - 1, Math.floor(score * BINS))] as number) += correct - total * score;
  }
  return {
    brier: squares / trials.length,
    ece: gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / trials.length,
  };
}
