import type { PredictionLine, Timing } from '../predictions.ts';
import type { Latency, Speed } from '../result.ts';
import { Bands } from './bands.ts';
import { ratio } from './interval.ts';

/** In UTF-8 bytes. */
const SIZE_EDGES = [256, 1024, 4096, 16_384];

/** Percentiles by nearest rank, so that each is a time that was seen. */
function latencyOf(sorted: Float64Array): Latency {
  const at = (percent: number): number => sorted[Math.ceil((sorted.length * percent) / 100) - 1] as number;
  return { documents: sorted.length, p50: at(50), p95: at(95), p99: at(99) };
}

function sort(times: readonly number[]): Float64Array {
  return Float64Array.from(times).sort();
}

export class SpeedCounts {
  readonly #usualTiming: Timing;
  readonly #timings = new Set<Timing>();
  readonly #bySize = new Bands<number[]>(SIZE_EDGES, () => []);
  #bytes = 0;

  constructor(timing: Timing = 'detector') {
    this.#usualTiming = timing;
  }

  add({ ms, timing = this.#usualTiming }: PredictionLine, text: string): void {
    if (ms === undefined) return;
    const bytes = Buffer.byteLength(text);
    this.#bytes += bytes;
    this.#bySize.at(bytes).push(ms);
    this.#timings.add(timing);
  }

  result(): Speed | null {
    const [timing] = this.#timings;
    if (!timing) return null;
    const bands = this.#bySize.list();
    const times = sort(bands.flatMap(({ value }) => value));
    const ms = times.reduce((sum, time) => sum + time, 0);
    return {
      timing: this.#timings.size > 1 ? 'mixed' : timing,
      documents: times.length,
      bytes: this.#bytes,
      ms,
      documentsPerSecond: ratio(times.length * 1000, ms),
      bytesPerSecond: ratio(this.#bytes * 1000, ms),
      latency: latencyOf(times),
      bySize: bands.map(({ from, to, value }) => ({ from, to, ...latencyOf(sort(value)) })),
    };
  }
}
