import { remember } from '../../../core/lazy.ts';

/** In a text this short, searching from the start for every string costs less than an index. */
const SHORT_TEXT = 20_000;
const GRAM_SIZES = [8, 4, 2, 1];
const BUCKET_BITS = 20;
const NONE = -1;

function bucketOf(text: string, at: number, size: number): number {
  let hash = 0;
  for (let index = at; index < at + size; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  return hash >>> (32 - BUCKET_BITS);
}

/** Where each run of `size` characters stands, as a chain of rising positions for each hash. */
class GramIndex {
  readonly #text: string;
  readonly #size: number;
  readonly #first = new Int32Array(1 << BUCKET_BITS).fill(NONE);
  readonly #lengths = new Int32Array(1 << BUCKET_BITS);
  readonly #next: Int32Array;

  constructor(text: string, size: number) {
    this.#text = text;
    this.#size = size;
    this.#next = new Int32Array(text.length);
    for (let at = text.length - size; at >= 0; at--) {
      const bucket = bucketOf(text, at, size);
      this.#next[at] = this.#first[bucket] as number;
      this.#first[bucket] = at;
      (this.#lengths[bucket] as number)++;
    }
  }

  /** Looks only where the string's rarest run stands. */
  count(string: string, most: number): number {
    let rarest = { bucket: 0, offset: 0, length: Number.POSITIVE_INFINITY };
    for (let offset = 0; offset + this.#size <= string.length; offset++) {
      const bucket = bucketOf(string, offset, this.#size);
      const length = this.#lengths[bucket] as number;
      if (length < rarest.length) rarest = { bucket, offset, length };
    }
    let count = 0;
    let free = 0;
    for (
      let at = this.#first[rarest.bucket] as number;
      at !== NONE && count < most;
      at = this.#next[at] as number
    ) {
      const start = at - rarest.offset;
      if (start < free || !this.#text.startsWith(string, start)) continue;
      count++;
      free = start + string.length;
    }
    return count;
  }
}

/** Counts strings in one text, without overlaps. A long text is indexed, as a search for each would be quadratic. */
export class Occurrences {
  readonly #text: string;
  #indexes: Map<number, GramIndex> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  count(string: string, most: number): number {
    const text = this.#text;
    if (text.length > SHORT_TEXT) {
      const size = GRAM_SIZES.find((each) => each <= string.length) ?? 1;
      this.#indexes ??= new Map();
      return remember(this.#indexes, size, () => new GramIndex(text, size)).count(string, most);
    }
    let count = 0;
    for (
      let at = text.indexOf(string);
      at !== NONE && count < most;
      at = text.indexOf(string, at + string.length)
    ) {
      count++;
    }
    return count;
  }
}
