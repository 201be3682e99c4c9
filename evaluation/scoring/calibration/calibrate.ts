import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import type { ShapeOf } from '../../../core/input/options.ts';
import { optional, readOptions, sharedOptions } from '../../../core/input/options.ts';
import { remember } from '../../../core/lazy.ts';
import { sortedEntries } from '../../../core/order.ts';
import { shortDigest } from '../digest.ts';
import { Evaluation } from '../evaluation.ts';
import {
  checkInputs,
  type DataInput,
  type PredictionsInput,
  SCORING_OPTIONS,
  type ScoringOptions,
} from '../options.ts';
import type { Provenance } from '../result.ts';
import { type CurvePoint, fitIsotonic, probabilityAt, type Trial } from './isotonic.ts';
import { type Reliability, reliabilityOf } from './reliability.ts';
import { chooseThreshold, type ExactFigures, figuresAt, type Sample, type Targets } from './threshold.ts';

export interface CalibrateOptions extends ScoringOptions, Targets {}

const TARGET_RULE = 'a target runs from 0 to 1; write 95% as 0.95';
const target = optional(z.number(TARGET_RULE).min(0, TARGET_RULE).max(1, TARGET_RULE));

const OPTIONS = sharedOptions({
  ...SCORING_OPTIONS,
  /** The least `exact` precision that the threshold must give. */
  minPrecision: target,
  /** The least `exact` recall that it must give. */
  minRecall: target,
} satisfies ShapeOf<CalibrateOptions>);

export interface CalibrationPart {
  templates: number;
  documents: number;
  /** Counted predictions, with a score and without. */
  scored: number;
  unscored: number;
}

export interface CalibrationResult extends Provenance {
  warnings: string[];
  /** The part of `main` that the curve is fitted on. */
  fit: CalibrationPart & { curve: CurvePoint[] };
  /** The part of `main` that the threshold is chosen on, with `exact` before it is applied and after. */
  choice: CalibrationPart & { before: ExactFigures; after: ExactFigures };
  /** The threshold, as a raw score for `--threshold` and as a calibrated probability. */
  best: { threshold: number; probability: number };
  /** If they are not `reached`, `best` is the threshold that came nearest. */
  targets: { minPrecision: number | null; minRecall: number | null; reached: boolean } | null;
  /** Null if no holdout document was scored. `raw` is null for scores that are not from 0 to 1. */
  holdout:
    | (CalibrationPart & {
        before: ExactFigures;
        after: ExactFigures;
        raw: Reliability | null;
        calibrated: Reliability | null;
      })
    | null;
}

/** Each template's documents and predictions, by a digest that gives the templates an arbitrary but fixed order. */
type Templates = Map<string, Sample>;

async function gather(evaluation: Evaluation): Promise<{ main: Templates; holdout: Templates }> {
  const splits = { main: new Map<string, Sample>(), holdout: new Map<string, Sample>() };
  for await (const { outcome } of evaluation.judged()) {
    const { split, template, text } = outcome.document;
    if (split !== 'main' && split !== 'holdout') continue;
    const sample = remember(splits[split], shortDigest(template || text), () => ({
      documents: 0,
      gold: 0,
      trials: [],
    }));
    sample.documents++;
    sample.gold += outcome.spans.items.filter(({ inScope }) => inScope).length;
    for (const { counted, score, exact } of outcome.predictions.items) {
      if (counted) sample.trials.push({ score, correct: exact });
    }
  }
  return splits;
}

function hasScore({ score }: Trial): boolean {
  return Number.isFinite(score);
}

function join(templates: readonly Sample[]): { sample: Sample; scored: Trial[]; size: CalibrationPart } {
  const sum = (key: 'documents' | 'gold'): number => templates.reduce((total, each) => total + each[key], 0);
  const sample = {
    documents: sum('documents'),
    gold: sum('gold'),
    trials: templates.flatMap(({ trials }) => trials),
  };
  const scored = sample.trials.filter(hasScore);
  const unscored = sample.trials.length - scored.length;
  return {
    sample,
    scored,
    size: { templates: templates.length, documents: sample.documents, scored: scored.length, unscored },
  };
}

/** Deals the templates into two parts in turn, those with scores first, so that each part gets some. */
function deal(main: Templates): [Sample[], Sample[]] {
  const all = sortedEntries(main).map(([, sample]) => sample);
  const scored = all.filter(({ trials }) => trials.some(hasScore));
  if (all.length === 0) throw new InputError('calibration needs the main split, and none of it was scored');
  if (scored.length === 0) {
    throw new InputError(
      'no counted prediction in the main split has a "score", so there is nothing to calibrate',
    );
  }
  if (scored.length === 1) {
    throw new InputError(
      'calibration needs scored predictions in two templates or more of the main split; add data',
    );
  }
  const ordered = [...scored, ...all.filter(({ trials }) => !trials.some(hasScore))];
  return [ordered.filter((_, index) => index % 2 === 0), ordered.filter((_, index) => index % 2 === 1)];
}

function testOnHoldout(
  templates: Templates,
  curve: CurvePoint[],
  threshold: number,
): CalibrationResult['holdout'] {
  if (templates.size === 0) return null;
  const { sample, scored, size } = join([...templates.values()]);
  const areProbabilities = scored.length > 0 && scored.every(({ score }) => score >= 0 && score <= 1);
  const calibrated = scored.map(({ score, correct }) => ({ score: probabilityAt(curve, score), correct }));
  return {
    ...size,
    before: figuresAt(sample, Number.NEGATIVE_INFINITY),
    after: figuresAt(sample, threshold),
    raw: areProbabilities ? reliabilityOf(scored) : null,
    calibrated: scored.length > 0 ? reliabilityOf(calibrated) : null,
  };
}

/** Turns a detector's scores into probabilities, and chooses its threshold. */
export async function calibrate(
  data: DataInput,
  predictions: PredictionsInput,
  given: CalibrateOptions = {},
): Promise<CalibrationResult> {
  checkInputs(data, predictions);
  const options = readOptions(OPTIONS, given);
  return Evaluation.run(data, predictions, options, async (evaluation) => {
    const { main, holdout } = await gather(evaluation);
    const [first, second] = deal(main);
    const [fit, choice] = [join(first), join(second)];
    if (choice.sample.gold === 0) {
      throw new InputError(
        'the part of main that chooses the threshold has no span in the scope; add a gold set',
      );
    }
    const curve = fitIsotonic(fit.scored);
    const { threshold, figures, shortfall } = chooseThreshold(choice.sample, options);
    const { minPrecision = null, minRecall = null } = options;
    return {
      ...evaluation.provenance(),
      fit: { ...fit.size, curve },
      choice: { ...choice.size, before: figuresAt(choice.sample, Number.NEGATIVE_INFINITY), after: figures },
      best: { threshold, probability: probabilityAt(curve, threshold) },
      targets:
        (minPrecision ?? minRecall) === null ? null : { minPrecision, minRecall, reached: shortfall === 0 },
      holdout: testOnHoldout(holdout, curve, threshold),
      warnings: evaluation.warnings,
    };
  });
}
