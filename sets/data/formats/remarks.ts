import type { OffsetUnit } from '../../../core/text/offsets.ts';
import { describeLoss, Losses } from './losses.ts';

/** What one reading of a file has to tell. Every annotation becomes a span, one of these losses, or a refusal. */
export class Remarks {
  readonly losses = new Losses();
  /** What was read, but not quite as it stood. */
  readonly readings = new Losses();
  /** Of the records that are no documents. A detector may have answered them all the same. */
  readonly idsLeftOut = new Set<string>();
  /** The unit of offsets that earlier records have shown, if it is not ours. */
  unit: OffsetUnit | undefined;

  describe(): string[] {
    return [
      ...this.losses.list().map((loss) => `left out: ${describeLoss(loss)}`),
      ...this.readings.list().map(describeLoss),
    ];
  }
}
