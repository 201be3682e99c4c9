import type { Split } from '../../core/document.ts';
import { toLine } from '../../core/jsonl.ts';
import type { DataFile } from '../manifest.ts';
import type { Plan, Stretch } from './plan.ts';

export type Counts = Pick<DataFile, 'documents' | 'spans' | 'baits' | 'retired'>;

/** The finished lines of one stretch, for each split's file. */
export type Batch = Record<Split, { lines: Uint8Array; counts: Counts }>;

const FIRST_BYTES = 1024 * 1024;
const MOST_BYTES_A_UNIT = 3;

export function noCounts(): Counts {
  return { documents: 0, spans: 0, baits: 0, retired: 0 };
}

/** Encodes each line as it comes: joining the lines first would copy them twice more. */
class LineBuffer {
  #bytes = Buffer.allocUnsafeSlow(FIRST_BYTES);
  #length = 0;

  add(line: string): void {
    const needed = this.#length + line.length * MOST_BYTES_A_UNIT;
    if (needed > this.#bytes.length) {
      const larger = Buffer.allocUnsafeSlow(needed * 2);
      this.#bytes.copy(larger, 0, 0, this.#length);
      this.#bytes = larger;
    }
    this.#length += this.#bytes.write(line, this.#length);
  }

  /** The lines so far, which leave the buffer. */
  take(): Uint8Array {
    const lines = new Uint8Array(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return lines;
  }
}

const buffers: Record<Split, LineBuffer> = { main: new LineBuffer(), holdout: new LineBuffer() };

export function makeBatch(plan: Plan, stretch: Stretch): Batch {
  const counts = { main: noCounts(), holdout: noCounts() };
  let lines: Record<Split, Uint8Array>;
  try {
    for (const document of plan.documents(stretch)) {
      const split = document.split as Split;
      if (plan.isRetired(document)) {
        counts[split].retired++;
        continue;
      }
      counts[split].documents++;
      counts[split].spans += document.spans.length;
      counts[split].baits += document.baits.length;
      buffers[split].add(toLine(document));
    }
  } finally {
    lines = { main: buffers.main.take(), holdout: buffers.holdout.take() };
  }
  return {
    main: { lines: lines.main, counts: counts.main },
    holdout: { lines: lines.holdout, counts: counts.holdout },
  };
}
