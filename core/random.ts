import seedrandom from 'seedrandom';

export const DIGITS = '0123456789';
export const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * One seeded stream. It uses tychei, whose streams stay apart for similar keys (seedrandom's default
 * gives "1" and "11" the same one), and only arithmetic that every engine rounds alike.
 */
export class Random {
  /** A number in [0, 1), with 32 bits of randomness. */
  readonly fraction: () => number;

  constructor(key: string) {
    this.fraction = seedrandom.tychei(key);
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** A whole number from the least to the most, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError('cannot pick from an empty list');
    return items[this.below(items.length)] as T;
  }

  characters(count: number, alphabet: ArrayLike<string>): string {
    let text = '';
    for (let drawn = 0; drawn < count; drawn++) text += this.pick(alphabet);
    return text;
  }

  digits(count: number): string {
    return this.characters(count, DIGITS);
  }
}
