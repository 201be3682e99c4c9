// Who leaves least showing, for the one sentence that a report opens with.

import type { SetResult } from '../scoring/result.ts';
import { FLAGGED, LEAKED, type Measure, OVER_MASKED, resultOf } from './measures.ts';
import type { ScoredDetector, ScoredDetectors } from './scored-detectors.ts';
import { headlineResults } from './words/parts.ts';

export interface Leaders {
  result: SetResult;
  /** The best, and then those that cannot be told from it. */
  best: { name: string; share: number }[];
}

export interface Conclusion {
  /** What is compared: leaks, or in data that has no personal data, false alarms. */
  of: 'leaks' | 'false-alarms';
  isAlone: boolean;
  /** Whether no detector can be told from any other. */
  areAllTied: boolean;
  /** Whether even those that are compared mask nearly all text. */
  masksAll: boolean;
  bySet: Leaders[];
  /** Those that leak little only by masking nearly everything. */
  setAside: string[];
  /** Null where there is no gate. */
  passing: string[] | null;
}

const MOST_SETS = 2;
const NEARLY_ALL = 0.8;

function shareOf(measure: Measure, scored: ScoredDetector, result: SetResult): number {
  const { part, whole } = measure.of(resultOf(scored, result));
  return whole === 0 ? 0 : part / whole;
}

function leadersIn(detectors: readonly ScoredDetector[], result: SetResult, measure: Measure): Leaders {
  const ranked = detectors
    .map((scored) => ({ scored, share: shareOf(measure, scored, result) }))
    .sort((a, b) => a.share - b.share);
  const [first] = ranked as [(typeof ranked)[number]];
  const isTied = ({ scored, share }: typeof first): boolean =>
    share === first.share ||
    scored.templates.compare(first.scored.templates, result, measure.paired?.ratio ?? 'leak')?.beyondNoise ===
      false;
  return { result, best: ranked.filter(isTied).map(({ scored, share }) => ({ name: scored.name, share })) };
}

export function conclude(detectors: ScoredDetectors): Conclusion {
  const [{ score }] = detectors;
  const results = headlineResults(score);
  const gold = results.filter(({ leak }) => leak.gold > 0);
  const masksAll = (scored: ScoredDetector): boolean =>
    gold.length > 0 &&
    gold.every(
      (result) =>
        shareOf(LEAKED, scored, result) < 1 - NEARLY_ALL && shareOf(OVER_MASKED, scored, result) > NEARLY_ALL,
    );
  const selective = detectors.filter((scored) => !masksAll(scored));
  const rivals = selective.length > 0 ? selective : detectors;
  const [measure, compared] = gold.length > 0 ? [LEAKED, gold] : [FLAGGED, results];
  const bySet = compared.slice(0, MOST_SETS).map((result) => leadersIn(rivals, result, measure));
  return {
    of: gold.length > 0 ? 'leaks' : 'false-alarms',
    isAlone: detectors.length === 1,
    areAllTied: bySet.every(({ best }) => best.length === detectors.length),
    masksAll: selective.length === 0,
    bySet,
    setAside: detectors.filter((scored) => !rivals.includes(scored)).map(({ name }) => name),
    passing: score.gate && detectors.filter((scored) => scored.score.gate?.passed).map(({ name }) => name),
  };
}
