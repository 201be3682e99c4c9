import { f1Of } from '../counting/figures.ts';
import { ratio } from '../counting/interval.ts';
import type { View } from '../result.ts';
import { groupByScore, type Trial } from './isotonic.ts';

/** Some documents' counted predictions. One with no score has an infinite one. */
export interface Sample {
  documents: number;
  gold: number;
  trials: Trial[];
}

export type ExactFigures = Pick<
  View,
  'gold' | 'found' | 'predicted' | 'correct' | 'precision' | 'recall' | 'f1'
>;

export interface Targets {
  minPrecision?: number | undefined;
  minRecall?: number | undefined;
}

export interface Choice {
  threshold: number;
  figures: ExactFigures;
  /** How far it falls short of the targets. */
  shortfall: number;
}

function exactFigures(gold: number, predicted: number, correct: number): ExactFigures {
  // No two spans or predictions are equal, so each correct prediction finds one span.
  const counts = { gold, found: correct, predicted, correct };
  return { ...counts, precision: ratio(correct, predicted), recall: ratio(correct, gold), f1: f1Of(counts) };
}

export function figuresAt({ gold, trials }: Sample, threshold: number): ExactFigures {
  const kept = trials.filter(({ score }) => score >= threshold);
  return exactFigures(gold, kept.length, kept.filter(({ correct }) => correct).length);
}

function byMerit(a: Choice, b: Choice): number {
  return (
    a.shortfall - b.shortfall ||
    (b.figures.f1 ?? 0) - (a.figures.f1 ?? 0) ||
    b.figures.found - a.figures.found ||
    b.threshold - a.threshold
  );
}

/** The best exact F1 among the thresholds that come nearest to the targets. The sample must hold a score. */
export function chooseThreshold(
  { gold, trials }: Sample,
  { minPrecision = 0, minRecall = 0 }: Targets,
): Choice {
  const blocks = groupByScore(trials).reverse();
  const highest = blocks.find(({ from }) => Number.isFinite(from))?.from ?? 0;
  let [predicted, correct] = [0, 0];
  const choices = blocks.map((block): Choice => {
    predicted += block.total;
    correct += block.correct;
    const figures = exactFigures(gold, predicted, correct);
    const shortfall =
      Math.max(0, minPrecision - (figures.precision ?? 0)) + Math.max(0, minRecall - (figures.recall ?? 0));
    // To keep only the predictions that have no score, a threshold must lie above every score.
    return {
      threshold: Number.isFinite(block.from) ? block.from : Math.floor(highest) + 1,
      figures,
      shortfall,
    };
  });
  return choices.reduce((best, choice) => (byMerit(choice, best) < 0 ? choice : best));
}
