import { z } from 'zod';
import { pathSchema } from '../../core/input/options.ts';
import { parseWith } from '../../core/input/schema.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { baselineText } from '../scoring/gate/baseline-file.ts';
import { checkInputs, type DataInput, type PredictionsInput } from '../scoring/options.ts';
import type { ScoreResult } from '../scoring/result.ts';
import { readScoreOptions, type ScoreOptions, scoreObserving } from '../scoring/score.ts';
import { scoreAsJunit } from './views/junit.ts';

export interface ScoreFileOptions extends ScoreOptions {
  /** A file to write the verdicts to, as JUnit XML. */
  junit?: string | undefined;
  /** A file to write a small baseline to. It may be `baseline` itself, and is not written if that one fails. */
  saveBaseline?: string | undefined;
}

const FILES = z.object({
  junit: pathSchema('name a file for the JUnit report').optional(),
  saveBaseline: pathSchema('name a file for the baseline').optional(),
});

const ONLY_A_PART =
  'the saved baseline holds only the sets, splits and families that were chosen, and guards no others';
const NOT_SAVED = 'the baseline fails, so no new one was saved; to accept the change, leave out --baseline';

/** Scores a detector's predictions, and gives the verdicts of any gate and baseline. */
export async function score(
  data: DataInput,
  predictions: PredictionsInput,
  given: ScoreFileOptions = {},
): Promise<ScoreResult> {
  checkInputs(data, predictions);
  const options = readScoreOptions(given);
  const { junit, saveBaseline } = parseWith(FILES, given);
  const { result, inputs } = await scoreObserving(data, predictions, options, () => {});
  if (junit !== undefined) await writeAside(junit, scoreAsJunit(result), { inputs });
  if (saveBaseline === undefined) return result;
  if (result.baseline?.passed === false) return { ...result, warnings: [...result.warnings, NOT_SAVED] };
  await writeAside(saveBaseline, baselineText(result), {
    inputs: inputs.filter((path) => path !== options.baseline),
  });
  const isPartial = [options.sets, options.splits, options.families].some((names) => names?.length);
  return isPartial ? { ...result, warnings: [...result.warnings, ONLY_A_PART] } : result;
}
