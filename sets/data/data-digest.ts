import { createHash } from 'node:crypto';

const CARRIAGE_RETURN = 0x0d;

/** The digest that a manifest gives a data file. A checkout on Windows may add carriage returns, and our lines hold none. */
export class DataDigest {
  readonly #hash = createHash('sha256');

  readonly add = (bytes: Buffer): void => {
    this.#hash.update(
      bytes.includes(CARRIAGE_RETURN) ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes,
    );
  };

  finish(): string {
    return this.#hash.digest('hex');
  }
}
