import { SETS, SPLITS } from '../../../core/document.ts';
import { remember } from '../../../core/lazy.ts';
import { sortedEntries } from '../../../core/order.ts';
import type { Evaluation, Judged } from '../evaluation.ts';
import { UNLABELLED } from '../predictions.ts';
import type { Scores, SetResult } from '../result.ts';
import { LabelCounts } from './label-counts.ts';
import { SetCounts } from './set-counts.ts';
import { SpeedCounts } from './speed.ts';
import { withoutTypedViews } from './untyped.ts';

const LEAST_IN_SPANS = 1 / 3;

/** Labels outside the scope are never false positives, so a mask over whole texts would show in no other headline. */
function blanketWarning(results: readonly SetResult[]): string[] {
  const gold = results.filter(({ bytes }) => bytes.gold > 0);
  const sum = (count: (result: SetResult) => number): number =>
    gold.reduce((total, result) => total + count(result), 0);
  const [masked, inSpans] = [sum(({ bytes }) => bytes.predicted), sum(({ bytes }) => bytes.overlap)];
  if (inSpans >= LEAST_IN_SPANS * masked || sum(({ outOfScope }) => outOfScope.length) === 0) return [];
  return [
    `only ${Math.round((100 * inSpans) / masked)}% of the masked text is personal data, and much of the rest has labels that count ` +
      'as no false alarm; to limit it, add a gate rule on bytes.precision',
  ];
}

/** Everything that is counted in one evaluation. */
export class Scoreboard {
  readonly #evaluation: Evaluation;
  readonly #newSetCounts: () => SetCounts;
  readonly #bySet = new Map<string, Map<string, SetCounts>>();
  readonly #unknownLabels = new LabelCounts();
  readonly #speed: SpeedCounts;
  #duplicates = 0;
  #labelled = 0;
  #unlabelled = 0;

  constructor(evaluation: Evaluation, tiers?: readonly string[]) {
    const { detector } = evaluation;
    this.#evaluation = evaluation;
    this.#newSetCounts = () => new SetCounts(tiers ?? detector?.tiers ?? []);
    this.#speed = new SpeedCounts(detector?.timing);
  }

  add({ outcome, line, content, print }: Judged): void {
    const { set, split, text } = outcome.document;
    const splits = remember(this.#bySet, set, () => new Map<string, SetCounts>());
    remember(splits, split, this.#newSetCounts).add(outcome, content, print);
    for (const { known, type } of outcome.predictions.items) {
      if (!known) this.#unknownLabels.add(type);
      if (type === UNLABELLED) this.#unlabelled++;
      else this.#labelled++;
    }
    this.#speed.add(line, text);
    this.#duplicates += outcome.duplicates;
  }

  result(): Scores {
    const evaluation = this.#evaluation;
    const provenance = evaluation.provenance();
    const results = sortedEntries(this.#bySet, SETS).flatMap(([set, splits]) =>
      sortedEntries(splits, SPLITS).map(([split, counts]) =>
        counts.result({ set, split, digest: evaluation.digestOf(set, split) }),
      ),
    );
    const types = results.flatMap(({ byType }) => byType);
    const annotated = new Set(types.filter(({ leak }) => leak.gold > 0).map(({ type }) => type));
    const predicted = new Set(types.filter(({ exact }) => exact.predicted > 0).map(({ type }) => type));
    const { types: scope } = evaluation.rules.scope;
    const labelled = this.#labelled > 0 || this.#unlabelled === 0;
    return {
      ...provenance,
      results: labelled ? results : results.map(withoutTypedViews),
      labelled,
      answers: evaluation.answerCounts,
      arguable: evaluation.arguable,
      unmapped: this.#unknownLabels.list().filter(({ label }) => !annotated.has(label) && !scope.has(label)),
      neverPredicted: provenance.scope.types.filter(
        (type) => labelled && annotated.has(type) && !predicted.has(type),
      ),
      duplicates: this.#duplicates,
      speed: this.#speed.result(),
      warnings: [...evaluation.warnings, ...this.#idleIgnores(results), ...blanketWarning(results)],
    };
  }

  #idleIgnores(results: readonly SetResult[]): string[] {
    const { ignored, labels } = this.#evaluation.rules;
    const dropped = results.flatMap((result) => result.ignored).map(({ label }) => label);
    return ignored.names
      .filter((name) => !labels.meaningOf(name).known && !dropped.includes(name))
      .map(
        (name) => `--ignore names ${name}, which is no label that pagida knows, and it dropped no prediction`,
      );
  }
}
