/** Bands of size, each from one edge up to but not including the next. */
export class Bands<T> {
  readonly #edges: readonly number[];
  readonly #make: () => T;
  readonly #values: (T | undefined)[] = [];

  constructor(edges: readonly number[], make: () => T) {
    this.#edges = [0, ...edges];
    this.#make = make;
  }

  at(size: number): T {
    const index = this.#edges.findLastIndex((edge) => edge <= size);
    this.#values[index] ??= this.#make();
    return this.#values[index];
  }

  /** Those that hold something. */
  list(): { from: number; to: number | null; value: T }[] {
    return this.#edges.flatMap((from, index) => {
      const value = this.#values[index];
      return value === undefined ? [] : [{ from, to: this.#edges[index + 1] ?? null, value }];
    });
  }
}
