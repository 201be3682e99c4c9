import { remember } from '../../core/lazy.ts';
import { countDocument } from './counting/count.ts';
import { RATIOS, type RatioName, ScoreCounts } from './counting/counts.ts';
import { ClusteredRatio } from './counting/interval.ts';
import type { Outcome } from './judging/outcome.ts';
import type { Interval } from './result.ts';

/** The ratios whose whole is the data's own, and so the same for every detector. */
export type PairedRatio = Extract<
  RatioName,
  `${'exact' | 'partial' | 'contained'}Recall` | 'leak' | 'people' | 'baits' | 'negatives'
>;

export interface Difference {
  /** The first detector's ratio less the second's. */
  difference: number;
  interval: Interval;
  /** On how many templates the first is higher, and on how many lower. */
  templates: [higher: number, lower: number];
  /** Whether the interval leaves zero out, or so many more templates lean one way that chance is no cause. */
  beyondNoise: boolean;
}

/** A sign test at the 1% level, by the normal approximation. A small gain on many templates is real, though its interval is wide. */
function leansOneWay(higher: number, lower: number): boolean {
  return Math.abs(higher - lower) - 1 > 2.576 * Math.sqrt(higher + lower);
}

/** One detector's counts for each template, gathered through `scoreObserving`. */
export class TemplateCounts {
  readonly #parts = new Map<string, Map<string, ScoreCounts>>();

  readonly observe = (outcome: Outcome): void => {
    const { set, split, template, id } = outcome.document;
    const counts = remember(this.#templates(set, split), template || `\n${id}`, () => new ScoreCounts());
    counts.add(countDocument(outcome));
    counts.baits += outcome.baits.length;
    counts.sprung += outcome.baits.filter(({ sprung }) => sprung).length;
  };

  /** Compares template by template with a detector that was scored on the same data and scope. */
  compare(
    other: TemplateCounts,
    { set, split }: { set: string; split: string },
    name: PairedRatio,
  ): Difference | null {
    const [part, whole] = RATIOS[name];
    const theirs = other.#templates(set, split);
    const differences = new ClusteredRatio();
    let [lead, total, higher, lower] = [0, 0, 0, 0];
    for (const [template, counts] of this.#templates(set, split)) {
      const ahead = counts[part] - (theirs.get(template)?.[part] ?? 0);
      differences.add(ahead, counts[whole]);
      lead += ahead;
      if (ahead > 0) higher++;
      if (ahead < 0) lower++;
      total += counts[whole];
    }
    const interval = differences.interval(-1);
    if (!interval) return null;
    const leans = leansOneWay(higher, lower) && Math.sign(higher - lower) === Math.sign(lead);
    return {
      difference: lead / total,
      interval,
      templates: [higher, lower],
      beyondNoise: interval[0] > 0 || interval[1] < 0 || leans,
    };
  }

  #templates(set: string, split: string): Map<string, ScoreCounts> {
    return remember(this.#parts, JSON.stringify([set, split]), () => new Map());
  }
}
