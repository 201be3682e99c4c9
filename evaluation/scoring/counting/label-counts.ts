import { sortedEntries } from '../../../core/order.ts';
import type { LabelCount } from '../result.ts';

export class LabelCounts {
  readonly #counts = new Map<string, number>();

  add(label: string): void {
    this.#counts.set(label, (this.#counts.get(label) ?? 0) + 1);
  }

  /** The most frequent first. */
  list(): LabelCount[] {
    return sortedEntries(this.#counts)
      .map(([label, count]) => ({ label, count }))
      .sort((a, b) => b.count - a.count);
  }
}
