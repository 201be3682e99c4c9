import { InputError } from '../../../core/errors.ts';
import type { PredictedSpan } from '../predictions.ts';

/** A detector whose predictions are all dropped raises no false alarm, and so would pass any ceiling. */
export class ThresholdWatch {
  readonly #threshold: number | null;
  #highest: number | undefined;
  #hasPredictions = false;

  constructor(threshold: number | null) {
    this.#threshold = threshold;
  }

  add(predicted: readonly PredictedSpan[]): void {
    if (this.#threshold === null) return;
    for (const { score } of predicted) {
      this.#hasPredictions = true;
      if (score !== undefined) this.#highest = Math.max(score, this.#highest ?? score);
    }
  }

  get dropsAll(): boolean {
    return (this.#highest ?? Number.POSITIVE_INFINITY) < (this.#threshold ?? 0);
  }

  /** For when every prediction has been seen. It refuses a threshold that is on another scale than the scores. */
  finish(): string[] {
    const [threshold, highest] = [this.#threshold, this.#highest];
    if (threshold === null || !this.#hasPredictions) return [];
    if (highest === undefined) return ['no prediction has a score, so the threshold drops none'];
    if (threshold <= highest) return [];
    const cause = `the threshold ${threshold} drops every prediction that has a score, since the highest is ${highest}`;
    if (threshold > 1)
      throw new InputError(`${cause}${highest <= 1 ? '; write 50% as 0.5' : '; give a lower one'}`);
    return [cause];
  }
}
