import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { isObject } from '../../core/input/json.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import {
  callback,
  optional,
  pathOrObject,
  pathSchema,
  readOptions,
  sharedOptions,
} from '../../core/input/options.ts';
import { toLine } from '../../core/output/jsonl.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { Scoreboard } from './counting/scoreboard.ts';
import { Evaluation } from './evaluation.ts';
import { compareWithBaseline } from './gate/baseline.ts';
import { readBaseline } from './gate/baseline-file.ts';
import { applyGate } from './gate/gate.ts';
import { type Gate, readGates, refuseTypedRules, warningsOnGate } from './gate/rules.ts';
import type { Data } from './input/data.ts';
import type { Outcome } from './judging/outcome.ts';
import { type Mistake, mistakesIn } from './mistakes.ts';
import { type DataInput, type PredictionsInput, SCORING_OPTIONS, type ScoringOptions } from './options.ts';
import type { ScoreResult } from './result.ts';

export interface ScoreOptions extends ScoringOptions {
  /** Whether to apply the built-in gate; or a gate of the user's own, to apply in its place. */
  gate?: boolean | Gate | undefined;
  /** A gate of the user's own, or the path of one. */
  gateFile?: string | Gate | undefined;
  /** An earlier result, or the path of its JSON. */
  baseline?: string | ScoreResult | undefined;
  /** The path of a JSONL file to list the misses and false positives in. */
  errors?: string | undefined;
  /** Receives what `errors` would list. */
  onMistake?: ((mistake: Mistake) => void) | undefined;
}

export const VERDICT_OPTIONS = {
  gate: optional(
    z.union(
      [z.boolean(), z.custom<Gate>(isObject)],
      'give true or false, or a gate with its rules; the path of one goes in "gateFile"',
    ),
  ),
  gateFile: pathOrObject<Gate>('give a gate, or the path of one').optional(),
  baseline: pathOrObject<ScoreResult>('give an earlier result, or the path of one').optional(),
};

const HELD_BACK =
  'no error is listed: those of holdout never are, so that nobody fixes a detector by looking at it';

const OPTIONS = sharedOptions({
  ...SCORING_OPTIONS,
  ...VERDICT_OPTIONS,
  errors: pathSchema('name a file for the errors').optional(),
  onMistake: optional(callback<(mistake: Mistake) => void>()),
} satisfies ShapeOf<ScoreOptions>);

export function readScoreOptions(given: ScoreOptions): ScoreOptions {
  if (isObject(given) && isObject([given.rules].flat()[0]) && !given.gate && !given.gateFile)
    throw new InputError('"rules" would be ignored here; write { gate: { rules } }');
  return readOptions(OPTIONS, given);
}

/** Scores with checked options. `observe` sees each document, holdout ones too, and `inputs` are the files that were read. */
export async function scoreObserving(
  data: DataInput | Data,
  predictions: PredictionsInput,
  options: ScoreOptions,
  observe: (outcome: Outcome) => void,
): Promise<{ result: ScoreResult; inputs: string[] }> {
  const { errors, onMistake } = options;
  const gates = readGates(options.gate, options.gateFile);
  const baseline =
    options.baseline === undefined ? undefined : readBaseline(options.baseline, options.method);
  const method = options.method ?? baseline?.method;
  let listed = 0;
  const { scores, manifest, inputs } = await Evaluation.run(
    data,
    predictions,
    { ...options, method },
    async (evaluation) => {
      const board = new Scoreboard(evaluation, options.tiers);
      async function* countAndList(): AsyncGenerator<string> {
        for await (const judged of evaluation.judged()) {
          board.add(judged);
          observe(judged.outcome);
          if (errors === undefined && !onMistake) continue;
          for (const mistake of mistakesIn(judged.outcome)) {
            onMistake?.(mistake);
            listed++;
            if (errors !== undefined) yield toLine(mistake);
          }
        }
      }
      const others = [predictions, options.labels, options.gateFile, options.baseline];
      const inputs = [...evaluation.data.files, ...others.filter((input) => typeof input === 'string')];
      // With no file to write, nothing is yielded, and one step runs to the end.
      await (errors === undefined ? countAndList().next() : writeAside(errors, countAndList(), { inputs }));
      return { scores: board.result(), manifest: evaluation.data.manifest, inputs };
    },
  );
  if (!scores.labelled) for (const gate of gates) refuseTypedRules(gate);
  const isHeldBack =
    errors !== undefined && listed === 0 && scores.results.some(({ split }) => split === 'holdout');
  const result = {
    ...scores,
    warnings: [...scores.warnings, ...gates.flatMap(warningsOnGate), ...(isHeldBack ? [HELD_BACK] : [])],
    gate: gates.length > 0 ? applyGate(gates, scores.results, manifest) : null,
    baseline: baseline ? compareWithBaseline(baseline, scores) : null,
  };
  return { result, inputs };
}
