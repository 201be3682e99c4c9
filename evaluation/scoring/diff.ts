import { SETS, SPLITS } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { STANDARD_STREAM } from '../../core/input/bytes.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { flagSchema, optional, readOptions, sharedOptions } from '../../core/input/options.ts';
import { remember } from '../../core/lazy.ts';
import { sortedEntries } from '../../core/order.ts';
import { type SetDiff, SetDiffCounts } from './counting/set-diff.ts';
import { Evaluation, type Judged } from './evaluation.ts';
import {
  checkInputs,
  type DataInput,
  type PredictionsInput,
  SCORING_OPTIONS,
  type ScoringOptions,
} from './options.ts';
import type { Provenance } from './result.ts';

export interface DiffOptions extends ScoringOptions {
  /** Whether to give a verdict, which fails if any value newly leaks. */
  gate?: boolean | undefined;
}

const OPTIONS = sharedOptions({
  ...SCORING_OPTIONS,
  gate: optional(flagSchema),
} satisfies ShapeOf<DiffOptions>);

export interface DiffResult {
  old: Provenance;
  new: Provenance;
  results: SetDiff[];
  gate: { passed: boolean } | null;
  warnings: string[];
}

async function compare(before: Evaluation, after: Evaluation): Promise<SetDiff[]> {
  const bySet = new Map<string, Map<string, SetDiffCounts>>();
  const earlier = before.judged();
  try {
    for await (const { outcome } of after.judged()) {
      const { set, split } = outcome.document;
      const splits = remember(bySet, set, () => new Map<string, SetDiffCounts>());
      remember(splits, split, () => new SetDiffCounts()).add(
        ((await earlier.next()).value as Judged).outcome,
        outcome,
      );
    }
    // Its last step checks that no answer is left over.
    await earlier.next();
  } finally {
    await earlier.return(undefined);
  }
  return sortedEntries(bySet, SETS).flatMap(([set, splits]) =>
    sortedEntries(splits, SPLITS).map(([split, counts]) => counts.result(set, split)),
  );
}

/** Compares two sets of predictions span by span, so that a new leak cannot hide behind one that was fixed. */
export async function diff(
  data: DataInput,
  older: PredictionsInput,
  newer: PredictionsInput,
  given: DiffOptions = {},
): Promise<DiffResult> {
  checkInputs(data, older);
  checkInputs(data, newer);
  if (older === STANDARD_STREAM && newer === STANDARD_STREAM)
    throw new InputError('only one input can be standard input; name files for the others');
  const options = readOptions(OPTIONS, given);
  return Evaluation.run(data, older, { ...options, onProgress: undefined }, (before) =>
    Evaluation.run(before.data, newer, options, async (after) => {
      const results = await compare(before, after);
      if (options.gate && results.every(({ spans }) => spans === 0))
        throw new InputError(
          'no span was compared, so the gate has nothing to check; choose data with annotations',
        );
      if (options.gate && before.isEmptiedByThreshold)
        throw new InputError(
          'the threshold drops every earlier prediction, so nothing could newly leak; give a lower one',
        );
      return {
        old: before.provenance(),
        new: after.provenance(),
        results,
        gate: options.gate ? { passed: results.every(({ leaks }) => leaks.new === 0) } : null,
        warnings: [...new Set([...before.warnings, ...after.warnings])],
      };
    }),
  );
}
