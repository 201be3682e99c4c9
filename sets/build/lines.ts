const FIRST_BYTES = 1024 * 1024;
const MOST_BYTES_A_UNIT = 3;

/** Lines that come in any order, and leave in the order of their positions. Each is encoded as it comes. */
export class Lines {
  #bytes = Buffer.allocUnsafeSlow(FIRST_BYTES);
  #length = 0;
  /** Where the lines of each position start and end. Those of one position come together. */
  #starts = new Float64Array();
  #ends = new Float64Array();

  /** In bytes. */
  get length(): number {
    return this.#length;
  }

  /** Empties it, for this many positions from 0. */
  reset(positions: number): void {
    this.#length = 0;
    this.#starts = new Float64Array(positions);
    this.#ends = new Float64Array(positions);
  }

  add(position: number, line: string): void {
    const needed = this.#length + line.length * MOST_BYTES_A_UNIT;
    if (needed > this.#bytes.length) {
      const larger = Buffer.allocUnsafeSlow(needed * 2);
      this.#bytes.copy(larger, 0, 0, this.#length);
      this.#bytes = larger;
    }
    if (this.#ends[position] === 0) this.#starts[position] = this.#length;
    this.#length += this.#bytes.write(line, this.#length);
    this.#ends[position] = this.#length;
  }

  copyInOrder(buffer: ArrayBuffer, offset: number): Uint8Array {
    const sorted = new Uint8Array(buffer, offset, this.#length);
    let length = 0;
    this.#ends.forEach((end, position) => {
      if (end > 0) length += this.#bytes.copy(sorted, length, this.#starts[position], end);
    });
    return sorted;
  }
}
