/**
 * A small pseudonymiser: it swaps values for placeholders, and swaps them back in a reply that arrives as a stream.
 * Each bug that can be planted in it is one that real systems have, and is named after the check that finds it.
 */
import { inflect } from './inflect.js';

export const BUGS = {
  echo: 'all values of a type share a placeholder, so two people are taken for one',
  cut: 'each chunk is restored by itself',
  reorder: 'values are put back in the order in which they were taken out',
  nfd: 'accents that are characters of their own are dropped from a value',
  interleaved: 'only the last session is remembered',
  'other-session': 'a placeholder that a session lacks is looked up in the others',
  'look-alike': 'a placeholder is given out though the text already holds it',
  'greek-case': 'a name is put back as it was, whatever article stands before it',
};

const PLACEHOLDER = /\[[A-Z_]+_\d+\]/g;
const UNFINISHED_PLACEHOLDER = /\[[A-Z_\d]*$/;

export class Pseudonymiser {
  /** @type {Map<string, Map<string, { value: string, places: string[] }>>} By session, and then by placeholder. */
  #vaults = new Map();
  #bug;

  /** @param {string} [bug] */
  constructor(bug) {
    this.#bug = bug;
  }

  /** @param {string} session @param {string} text @param {{ start: number, end: number, type: string }[]} spans */
  mask(session, text, spans) {
    if (this.#bug === 'interleaved') this.#vaults.clear();
    const vault = this.#vaults.get(session) ?? new Map();
    this.#vaults.set(session, vault);
    // Offsets count code points, which JavaScript's string indexes do not.
    const characters = [...text];
    let [masked, done] = ['', 0];
    for (const { start, end, type } of spans) {
      masked += characters.slice(done, start).join('');
      const whole = characters.slice(start, end).join('');
      const value = this.#bug === 'nfd' ? whole.replace(/\p{M}/gu, '') : whole;
      const placeholder = this.#placeholderFor(value, type, vault, text);
      vault.set(placeholder, { value, places: [...(vault.get(placeholder)?.places ?? []), masked] });
      masked += placeholder;
      done = end;
    }
    return masked + characters.slice(done).join('');
  }

  /** @param {string} session @param {Iterable<string>} chunks */
  *restore(session, chunks) {
    const own = this.#vaults.get(session) ?? new Map();
    const vaults = this.#bug === 'other-session' ? [own, ...this.#vaults.values()] : [own];
    const unused = [...own.values()];
    let [heard, pending] = ['', ''];
    for (const chunk of chunks) {
      const text = pending + chunk;
      pending = this.#bug === 'cut' ? '' : (UNFINISHED_PLACEHOLDER.exec(text)?.[0] ?? '');
      const ready = text.slice(0, text.length - pending.length);
      yield ready.replace(PLACEHOLDER, (placeholder, at) => {
        const known = vaults.find((vault) => vault.has(placeholder))?.get(placeholder);
        const entry = known && this.#bug === 'reorder' ? (unused.shift() ?? known) : known;
        const before = heard + ready.slice(0, at);
        // Where the model repeats the words before a name, the name is already in its case.
        if (
          !entry ||
          this.#bug === 'greek-case' ||
          entry.places.some((place) => place.slice(-8) === before.slice(-8))
        )
          return entry?.value ?? placeholder;
        return inflect(entry.value, before);
      });
      heard += ready;
    }
    yield pending;
  }

  #placeholderFor(value, type, vault, text) {
    if (this.#bug === 'echo') return `[${type}_1]`;
    for (let number = 1; ; number++) {
      const placeholder = `[${type}_${number}]`;
      const isInText = this.#bug !== 'look-alike' && text.includes(placeholder);
      if (!isInText && (vault.get(placeholder)?.value ?? value) === value) return placeholder;
    }
  }
}
