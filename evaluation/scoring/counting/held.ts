import { TYPES } from '../../../core/labels/taxonomy.ts';
import { remember } from '../../../core/lazy.ts';
import { sortedEntries } from '../../../core/order.ts';
import { Digest, type Fingerprint } from '../fingerprint.ts';
import type { Outcome } from '../judging/outcome.ts';
import type { HeldCounts } from '../result.ts';
import type { ScoreCounts } from './counts.ts';

function noCounts(): [spans: number, masked: number, contained: number, falsePositives: number] {
  return [0, 0, 0, 0];
}

/** The plain counts that a baseline holds, for the documents of one family. */
export class HeldTally {
  readonly #digest = new Digest();
  readonly #types = new Map<string, ReturnType<typeof noCounts>>();
  readonly #sprung = new Map<string, number>();
  readonly #rest = { negativesFlagged: 0, spanFreeFlagged: 0, needlessBytes: 0 };

  add({ document, byType, baits }: Outcome, counts: ScoreCounts, print: Fingerprint): void {
    this.#digest.addSpread(print);
    for (const [type, { spans, predictions }] of byType) {
      const row = remember(this.#types, type, noCounts);
      row[0] += spans.items.length;
      for (const { masked, contained, inScope } of spans.items) {
        if (masked) row[1]++;
        if (contained && inScope) row[2]++;
      }
      for (const { falsePositive } of predictions.items) if (falsePositive) row[3]++;
    }
    for (const { bait, sprung } of baits) {
      const family = bait.family || document.family;
      if (sprung) this.#sprung.set(family, (this.#sprung.get(family) ?? 0) + 1);
    }
    this.#rest.negativesFlagged += counts.negativesFlagged;
    this.#rest.spanFreeFlagged += counts.spanFreeFlagged;
    this.#rest.needlessBytes += counts.predictedBytes - counts.sharedBytes;
  }

  result(family: string): HeldCounts {
    const types = sortedEntries(this.#types, TYPES).filter(([, row]) => row.some(Boolean));
    return {
      family,
      digest: String(this.#digest),
      types: types.map(([type, row]) => [type, ...row]),
      sprung: sortedEntries(this.#sprung),
      ...this.#rest,
    };
  }
}
