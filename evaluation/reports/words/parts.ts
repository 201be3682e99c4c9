// Which sets and splits lead a summary.
import type { ScoreResult, SetResult } from '../../scoring/result.ts';

/** Every set and split but a holdout that has something to stand beside. */
export function leadingResults({ results }: ScoreResult): SetResult[] {
  const stands = ({ set }: SetResult): boolean => results.filter((it) => it.set === set).length === 1;
  return results.filter((result) => result.split !== 'holdout' || stands(result));
}

/** A set of pairs answers one question of its own, and leads only where there is nothing else. */
export function headlineResults(score: ScoreResult): SetResult[] {
  const results = leadingResults(score);
  const unpaired = results.filter(({ twins, noise }) => !twins && !noise);
  return unpaired.length > 0 ? unpaired : results;
}
