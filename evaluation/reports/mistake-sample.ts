import type { Bait } from '../../core/document.ts';
import { isNeutral, SETS, touches } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { knownFirst } from '../../core/order.ts';
import type { Outcome } from '../scoring/judging/outcome.ts';
import { RangeIndex } from '../scoring/judging/range-index.ts';
import type { Mistake } from '../scoring/mistakes.ts';

const bySet = knownFirst(SETS);
const MOST_BAITS = 5;
const OF_PAIRS = ['twins', 'robustness'];

/** As the report's maps divide them: leaks by type, and false alarms and pairs by family. */
function sortOf(mistake: Mistake): string {
  const { set, error, kind, leaked, type, family } = mistake;
  const isByFamily = OF_PAIRS.includes(set) || kind === 'bait' || set === 'negative';
  return JSON.stringify([set, error, leaked, isByFamily ? family : leaked && type]);
}

/** Counts one detector's mistakes, and keeps some of every sort, so that a common one cannot crowd out the rest. */
export class MistakeSample {
  total = 0;
  readonly #most: number;
  readonly #sorts = new Map<string, { total: number; kept: Mistake[] }>();
  /** Those of the latest document, which come before its false positives. */
  #misses: Mistake[] = [];
  #baits = RangeIndex.of<Bait>([]);

  constructor(most: number) {
    this.#most = most;
  }

  /** Each document comes here before its mistakes do. */
  readonly observe = ({ document }: Outcome): void => {
    [this.#misses, this.#baits] = [[], RangeIndex.of(document.baits)];
  };

  /** A false alarm on a bait is kept under the bait's family, as the figures count it. */
  readonly add = (given: Mistake): void => {
    const family =
      given.kind === 'bait'
        ? this.#baits.touching(given, MOST_BAITS).find((bait) => !isNeutral(bait))?.family
        : undefined;
    const mistake = family ? { ...given, family } : given;
    if (mistake.error === 'miss') this.#misses.push(mistake);
    // A mask that is too short, or of the wrong type, is already told of by the value that it lies on.
    else if (
      mistake.kind === 'boundary' ||
      (mistake.kind === 'confused' && this.#misses.some((miss) => touches(miss, mistake)))
    )
      return;
    const sort = remember(this.#sorts, sortOf(mistake), () => ({ total: 0, kept: [] }));
    this.total++;
    sort.total++;
    if (sort.kept.length < this.#most) sort.kept.push(mistake);
  };

  /** The sorts take turns, and where there is no room for all, the commonest go in. */
  list(): Mistake[] {
    return [...this.#sorts.values()]
      .sort((a, b) => b.total - a.total)
      .flatMap(({ kept }) => kept.map((mistake, turn) => ({ mistake, turn })))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, this.#most)
      .sort((a, b) => a.turn - b.turn || bySet(a.mistake.set, b.mistake.set))
      .map(({ mistake }) => mistake);
  }
}
