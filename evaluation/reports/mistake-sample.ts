import { SETS } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { knownFirst } from '../../core/order.ts';
import type { Mistake } from '../scoring/mistakes.ts';

const bySet = knownFirst(SETS);

/** Counts one detector's mistakes, and keeps some of every sort, so that a common one cannot crowd out the rest. */
export class MistakeSample {
  total = 0;
  readonly #most: number;
  readonly #sorts = new Map<string, { total: number; kept: Mistake[] }>();

  constructor(most: number) {
    this.#most = most;
  }

  readonly add = (mistake: Mistake): void => {
    const { set, error, leaked, type } = mistake;
    const key = JSON.stringify([set, error, leaked, type]);
    const sort = remember(this.#sorts, key, () => ({ total: 0, kept: [] }));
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
