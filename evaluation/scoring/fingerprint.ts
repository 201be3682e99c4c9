import type { Document } from '../../core/document.ts';
import { shortDigest } from './digest.ts';
import type { PredictedSpan } from './predictions.ts';

const FLOAT = new DataView(new ArrayBuffer(8));

/**
 * 64 bits that tell one record from another, in two lanes of multiplying and shifting. It notices a change,
 * and is no proof against forgery. SHA-256 of every record would cost more than judging it does.
 */
export class Fingerprint {
  high = 0x6a09e667;
  low = 0x3c6ef372;

  whole(value: number): this {
    const high = Math.imul(this.high ^ value, 0x85ebca6b);
    const low = Math.imul((this.low + value) | 0, 0xc2b2ae35);
    this.high = high ^ (low >>> 15);
    this.low = low ^ (this.high >>> 13);
    return this;
  }

  number(value: number): this {
    FLOAT.setFloat64(0, value);
    return this.whole(FLOAT.getInt32(0)).whole(FLOAT.getInt32(4));
  }

  text(value: string): this {
    const last = value.length - 1;
    for (let at = 0; at < last; at += 2) this.whole((value.charCodeAt(at) << 16) | value.charCodeAt(at + 1));
    if (last % 2 === 0) this.whole(value.charCodeAt(last));
    return this.whole(value.length);
  }

  join({ high, low }: Fingerprint): this {
    return this.whole(high).whole(low);
  }

  toString(): string {
    return `${this.high} ${this.low}`;
  }
}

/** A digest of many records that their order cannot change: their fingerprints are added up. */
export class Digest {
  readonly #sum = new Fingerprint();

  /** Gives what was added, which `addSpread` can add to another digest. */
  add(id: string, record: Fingerprint): Fingerprint {
    // The id comes last, so that its steps spread the record over every bit.
    const spread = new Fingerprint().join(record).text(id).whole(0);
    this.addSpread(spread);
    return spread;
  }

  addSpread({ high, low }: Fingerprint): void {
    this.#sum.high = (this.#sum.high + high) | 0;
    this.#sum.low = (this.#sum.low + low) | 0;
  }

  toString(): string {
    return shortDigest(String(this.#sum));
  }
}

/** Of all in a document that decides its counts, and nothing of how its file was laid out. */
export function documentFingerprint({ kind, text, spans, baits }: Document): Fingerprint {
  const print = new Fingerprint().text(kind).text(text).whole(spans.length);
  for (const { start, end, type, person } of spans)
    print
      .whole(start)
      .whole(end)
      .text(type)
      .text(person ?? '');
  for (const { start, end, family, allow } of baits)
    print.whole(start).whole(end).text(family).text(String(allow));
  return print;
}

function isRepeat(a: PredictedSpan, b: PredictedSpan): boolean {
  return (
    a.start === b.start && a.end === b.end && a.type === b.type && a.score === b.score && a.tier === b.tier
  );
}

/** For predictions in order. A repeat adds nothing. */
export function predictionsFingerprint(predicted: readonly PredictedSpan[]): Fingerprint {
  const print = new Fingerprint();
  let previous: PredictedSpan | undefined;
  for (const span of predicted) {
    if (previous && isRepeat(previous, span)) continue;
    const { start, end, type, score = Number.POSITIVE_INFINITY, tier = '' } = span;
    print.whole(start).whole(end).text(type).number(score).text(tier);
    previous = span;
  }
  return print;
}
