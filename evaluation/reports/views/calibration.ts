import { type Block, code, heading, paragraph, shortTable, table } from '../../../core/text/blocks.ts';
import { toTerminal } from '../../../core/text/terminal.ts';
import { count } from '../../../core/text/words.ts';
import type { CalibrationPart, CalibrationResult } from '../../scoring/calibration/calibrate.ts';
import type { Reliability } from '../../scoring/calibration/reliability.ts';
import type { ExactFigures } from '../../scoring/calibration/threshold.ts';
import { decimal, detectorName, percent } from '../words/format.ts';

const CURVE_ROWS = 24;

function partRow(name: string, { templates, documents, scored, unscored }: CalibrationPart): string[] {
  return [name, ...[templates, documents, scored, unscored].map(count)];
}

function exactRows(name: string, { before, after }: Record<'before' | 'after', ExactFigures>): string[][] {
  return Object.entries({ before, after }).map(([when, { gold, predicted, recall, precision, f1 }]) => [
    `${name}, ${when}`,
    count(gold),
    count(predicted),
    ...[recall, precision, f1].map(percent),
  ]);
}

function reliabilityBlocks({ holdout }: CalibrationResult): Block[] {
  if (!holdout?.calibrated) {
    return [
      paragraph('No holdout document has a scored prediction, so there is no Brier score or ECE to report.'),
    ];
  }
  const row = (name: string, figures: Reliability | null): string[] => [
    name,
    decimal(figures?.brier ?? null),
    decimal(figures?.ece ?? null),
  ];
  return [
    ...table(
      ['scores on holdout', 'Brier', 'ECE'],
      [row('raw', holdout.raw), row('calibrated', holdout.calibrated)],
    ),
    paragraph(
      'Lower is better.',
      !holdout.raw && 'The raw scores are not from 0 to 1, so they have neither figure.',
    ),
  ];
}

export function describeTargets({ targets, choice, best }: CalibrationResult): string | null {
  if (!targets) return null;
  const wanted = Object.entries({ precision: targets.minPrecision, recall: targets.minRecall })
    .flatMap(([name, least]) => (least === null ? [] : [`${name} ${least}`]))
    .join(' and ');
  if (targets.reached) return `It reaches ${wanted} on the part that chose it.`;
  const { precision, recall } = choice.after;
  return `No threshold reaches ${wanted}. The nearest is ${best.threshold}, with precision ${decimal(precision)} and recall ${decimal(recall)}.`;
}

export function calibrationForTerminal(result: CalibrationResult): string {
  const { fit, choice, holdout, best } = result;
  return toTerminal([
    heading(`Calibration of ${detectorName(result.detector)}`),
    ...table(
      ['part', 'templates', 'documents', 'with a score', 'without'],
      [
        partRow('main, to fit the curve', fit),
        partRow('main, to choose the threshold', choice),
        ...(holdout ? [partRow('holdout', holdout)] : []),
      ],
    ),
    ...shortTable(
      ['raw score', 'chance of being exact'],
      fit.curve.map(({ score, probability }) => [decimal(score), decimal(probability)]),
      CURVE_ROWS,
    ),
    ...reliabilityBlocks(result),
    heading(`Threshold: ${best.threshold}`),
    ...table(
      ['exact view, in per cent', 'spans', 'predicted', 'recall', 'precision', 'F1'],
      [...exactRows('main', choice), ...(holdout ? exactRows('holdout', holdout) : [])],
    ),
    paragraph(
      `Calibrated, the threshold is ${decimal(best.probability)}.`,
      describeTargets(result),
      `Dropping predictions can uncover personal data: see what leaks with "pagida score --threshold ${best.threshold}".`,
    ),
    code(result.signature),
  ]);
}
