// The best way through two short rows of tokens, by dynamic programming.
import type { Token } from './tokens.ts';

export type Pair = [inText: number, inMasked: number];

/** What it is worth that a token of the text is found in the masked text. */
export type Worth = (token: Token) => number;

/** A change that no placeholder accounts for. It is less than any match is worth, so whatever can show is taken to. */
const UNMARKED_CHANGE = 3;
/** A placeholder that stands for nothing. */
const IDLE_PLACEHOLDER = 6;
const NEVER = -1e9;

/** Between two matches, the masked text's tokens are passed first and then the text's. */
const [MATCHED, ADDED, MARKED, REMOVED] = [0, 1, 2, 3];
const STATES = 4;

/** For each pair of prefixes and each state, the best score. */
class Table {
  readonly #scores: Int32Array;
  readonly #width: number;
  readonly #masked: readonly Token[];

  constructor(text: readonly Token[], masked: readonly Token[], worth: Worth) {
    const width = (masked.length + 1) * STATES;
    const scores = new Int32Array((text.length + 1) * width).fill(NEVER);
    [this.#scores, this.#width, this.#masked] = [scores, width, masked];
    scores[MATCHED] = 0;
    for (let i = 0; i <= text.length; i++) {
      const token = text[i - 1];
      const gain = token ? worth(token) : 0;
      for (let j = 0, at = i * width; j <= masked.length; j++, at += STATES) {
        const other = j > 0 ? masked[j - 1] : undefined;
        if (token && token.key === other?.key) scores[at + MATCHED] = this.closed(i - 1, j - 1) + gain;
        if (other) {
          const [matched, added, marked] = [
            scores[at - STATES] as number,
            scores[at - 3] as number,
            scores[at - 2] as number,
          ];
          if (other.kind === 'placeholder')
            scores[at + MARKED] = Math.max(matched, added + UNMARKED_CHANGE, marked);
          else {
            scores[at + ADDED] = Math.max(matched - UNMARKED_CHANGE, added);
            scores[at + MARKED] = marked;
          }
        }
        if (token) {
          const up = at - width;
          scores[at + REMOVED] = Math.max(
            (scores[up] as number) - UNMARKED_CHANGE,
            scores[up + 1] as number,
            scores[up + 2] as number,
            scores[up + 3] as number,
          );
        }
      }
    }
  }

  at(i: number, j: number, state: number): number {
    return this.#scores[i * this.#width + j * STATES + state] as number;
  }

  /** The best score with any change paid for, as it must be before the next match. */
  closed(i: number, j: number): number {
    return Math.max(
      this.at(i, j, MATCHED),
      this.at(i, j, ADDED),
      this.at(i, j, MARKED) - IDLE_PLACEHOLDER,
      this.at(i, j, REMOVED),
    );
  }

  /** The matches of one best way to this cell. */
  pathTo(endI: number, endJ: number): Pair[] {
    const pairs: Pair[] = [];
    let [i, j] = [endI, endJ];
    const stateOf = (score: number, costs: readonly number[]): number =>
      costs.findIndex((cost, state) => this.at(i, j, state) - cost === score);
    const closing = (): number => stateOf(this.closed(i, j), [0, 0, IDLE_PLACEHOLDER, 0]);
    for (let state = closing(); i > 0 || j > 0; ) {
      const score = this.at(i, j, state);
      if (state === MATCHED) {
        pairs.push([--i, --j]);
        state = closing();
      } else if (state === REMOVED) {
        i--;
        state = stateOf(score, [UNMARKED_CHANGE, 0, 0, 0]);
      } else if (this.#masked[--j]?.kind === 'placeholder') state = stateOf(score, [0, -UNMARKED_CHANGE, 0]);
      else if (state === ADDED) state = stateOf(score, [UNMARKED_CHANGE, 0]);
    }
    return pairs.reverse();
  }
}

/** The matches of one best alignment; and the text's tokens that only some other, equally good one would match. */
export function bestPath(
  text: readonly Token[],
  masked: readonly Token[],
  worth: Worth,
): { pairs: Pair[]; rivals: number[] } {
  const forward = new Table(text, masked, worth);
  const pairs = forward.pathTo(text.length, masked.length);
  if (pairs.length === 0 || pairs.length === text.length) return { pairs, rivals: [] };
  const backward = new Table(text.toReversed(), masked.toReversed(), worth);
  const best = forward.closed(text.length, masked.length);
  const matched = new Set(pairs.map(([i]) => i));
  const isOnBestPath = (i: number, j: number): boolean =>
    forward.at(i + 1, j + 1, MATCHED) + backward.closed(text.length - i - 1, masked.length - j - 1) === best;
  const rivals = [...text.keys()].filter((i) => !matched.has(i) && masked.some((_, j) => isOnBestPath(i, j)));
  return { pairs, rivals };
}

/** The same for the openings of two longer rows, of which either may run out first. */
export function bestOpening(text: readonly Token[], masked: readonly Token[], worth: Worth): Pair[] {
  const table = new Table(text, masked, worth);
  let [best, end] = [0, [0, 0] as Pair];
  for (let i = 1; i <= text.length; i++)
    for (let j = 1; j <= masked.length; j++)
      if (table.at(i, j, MATCHED) > best) [best, end] = [table.at(i, j, MATCHED), [i, j]];
  return table.pathTo(...end);
}
