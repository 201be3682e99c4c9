import type { PairedRatio } from '../scoring/comparison.ts';
import type { Interval, Rate, Recall, SetResult } from '../scoring/result.ts';
import type { Cell } from './page.ts';
import type { ScoredDetector } from './scored-detectors.ts';
import { percent } from './words/format.ts';

/** What went wrong, out of what could have. Every share in a report is one, so that less is always better. */
export interface Harm {
  part: number;
  whole: number;
  interval: Interval | null;
}

export interface Measure {
  title: string;
  of(result: SetResult): Harm;
  /** The scorer's ratio, where detectors can be compared template by template, and whether it counts successes. */
  paired?: { ratio: PairedRatio; ofSuccess: boolean };
}

function shortfall(good: number, whole: number, interval: Interval | null): Harm {
  return { part: whole - good, whole, interval: interval && [1 - interval[1], 1 - interval[0]] };
}

export function notFound({ found, gold, recallInterval }: Recall): Harm {
  return shortfall(found, gold, recallInterval);
}

export function harm(part: number, whole: number, { rateInterval }: Rate): Harm {
  return { part, whole, interval: rateInterval };
}

export const LEAKED: Measure = {
  title: 'Personal data left showing',
  of: ({ leak }) => notFound(leak),
  paired: { ratio: 'leak', ofSuccess: true },
};

export const EXPOSED: Measure = { title: 'People exposed', of: ({ people }) => notFound(people) };

export const OVER_MASKED: Measure = {
  title: 'Masked without need',
  of: ({ bytes }) => shortfall(bytes.overlap, bytes.predicted, bytes.precisionInterval),
};

export const FLAGGED: Measure = {
  title: 'Harmless documents flagged',
  // A user's texts with no annotations at all are as harmless as negatives.
  of({ negatives, spanFree, documents }) {
    const harmless = spanFree.total === documents ? spanFree : negatives;
    return harm(harmless.flagged, harmless.total, harmless);
  },
  paired: { ratio: 'negatives', ofSuccess: false },
};

export const SPRUNG: Measure = {
  title: 'Look-alikes masked',
  of: ({ baits }) => harm(baits.sprung, baits.total, baits),
  paired: { ratio: 'baits', ofSuccess: false },
};

export function wrongTwins({ twins }: Pick<SetResult, 'twins'>): Harm {
  return shortfall(twins?.right ?? 0, twins?.total ?? 0, twins?.rateInterval ?? null);
}

export const NO_FIGURE: Cell = { text: '–' };

/** The ends are rounded outwards, once the error of subtracting from 1 is gone. */
function rangeText([low, high]: Interval): string {
  const [from, to] = [low, high].map((end) => Number((end * 100).toFixed(6))) as Interval;
  return `${Math.floor(from)}–${Math.ceil(to)}`;
}

export function shareCell(harm: Harm | undefined): Cell {
  if (!harm?.interval) return NO_FIGURE;
  const share = harm.part / harm.whole;
  return { text: `${percent(share)}%`, note: rangeText(harm.interval), share, interval: harm.interval };
}

/** All were scored on the same documents, so each has the sets and splits of the first. */
export function resultOf({ score }: ScoredDetector, { set, split }: SetResult): SetResult {
  return score.results.find((result) => result.set === set && result.split === split) as SetResult;
}
