export interface Latency {
  /** The size of the texts in UTF-8, half open. Null is no limit. */
  fromBytes: number;
  toBytes: number | null;
  documents: number;
  p50: number;
  p95: number;
  p99: number;
}

export interface Speed {
  documents: number;
  documentsPerSecond: number | null;
  bytesPerSecond: number | null;
  /** Milliseconds, for each size that occurs. */
  latency: Latency[];
}

const SIZES = [0, 256, 1024, 4096, 16_384];

export class SpeedTally {
  readonly #times: number[][] = SIZES.map(() => []);
  #documents = 0;
  #bytes = 0;
  #ms = 0;

  add(bytes: number, ms: number): void {
    this.#times[SIZES.findLastIndex((size) => size <= bytes)]?.push(ms);
    this.#documents++;
    this.#bytes += bytes;
    this.#ms += ms;
  }

  result(): Speed | null {
    if (this.#documents === 0) return null;
    const rate = (count: number): number | null => (this.#ms > 0 ? (count * 1000) / this.#ms : null);
    const latency = SIZES.map((fromBytes, size): Latency => {
      const sorted = Float64Array.from(this.#times[size] ?? []).sort();
      const rank = (percent: number): number => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0;
      const toBytes = SIZES[size + 1] ?? null;
      return { fromBytes, toBytes, documents: sorted.length, p50: rank(50), p95: rank(95), p99: rank(99) };
    });
    return {
      documents: this.#documents,
      documentsPerSecond: rate(this.#documents),
      bytesPerSecond: rate(this.#bytes),
      latency: latency.filter(({ documents }) => documents > 0),
    };
  }
}
