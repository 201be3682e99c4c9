import { InputError } from '../../../core/errors.ts';
import { unknownName } from '../../../core/text/suggest.ts';

export interface SelectionOptions {
  /** Only these sets. */
  sets?: readonly string[] | undefined;
  /** Only these splits. */
  splits?: readonly string[] | undefined;
}

/** Narrows by set and split, and remembers what it saw, so that a name that matched nothing is caught. */
export class Selection {
  readonly #sets: readonly string[];
  readonly #splits: readonly string[];
  readonly #seenSets = new Set<string>();
  /** Only in the chosen sets. */
  readonly #seenSplits = new Set<string>();

  constructor({ sets = [], splits = [] }: SelectionOptions) {
    this.#sets = sets;
    this.#splits = splits;
  }

  get takesAll(): boolean {
    return this.#sets.length === 0 && this.#splits.length === 0;
  }

  takes({ set, split }: { set: string; split: string }): boolean {
    if (this.takesAll) return true;
    this.#seenSets.add(set);
    if (this.#sets.length > 0 && !this.#sets.includes(set)) return false;
    this.#seenSplits.add(split);
    return this.#splits.length === 0 || this.#splits.includes(split);
  }

  requireEveryNameSeen(file: string): void {
    const set = this.#sets.find((name) => !this.#seenSets.has(name));
    if (set !== undefined) throw new InputError(unknownName('set', set, this.#seenSets), { file });
    const split = this.#splits.find((name) => !this.#seenSplits.has(name));
    if (split !== undefined) throw new InputError(unknownName('split', split, this.#seenSplits), { file });
  }
}
