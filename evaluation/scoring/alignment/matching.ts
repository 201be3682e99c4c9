// Matches two rows of tokens in near linear time: it pins what is sure, and searches only between the pins.
import { firstPassing } from '../../../core/order.ts';
import { bestOpening, bestPath, type Pair, type Worth } from './best-path.ts';
import type { Token } from './tokens.ts';

export interface Matching {
  pairs: Pair[];
  /** Tokens of the text that an equally good alignment would match. */
  rivals: number[];
}

/** From the pair before it to the pair after it, both left out. */
type Stretch = [before: Pair, after: Pair];

const ALWAYS_SEARCHED = 400;
const MOST_CELLS = 250_000;
const WINDOW = 96;
const DEEPEST = 3;
const REPEATED = -1;

function placesOfTriples(tokens: readonly Token[], from: number, to: number): Map<string, number> {
  const places = new Map<string, number>();
  for (let at = from + 1; at + 1 < to; at++) {
    const key = `${tokens[at - 1]?.key} ${tokens[at]?.key} ${tokens[at + 1]?.key}`;
    if (tokens[at]?.kind === 'word') places.set(key, places.has(key) ? REPEATED : at);
  }
  return places;
}

/** The longest run of pairs that rises on both sides. They already rise on the first. */
function longestRising(pairs: readonly Pair[]): Pair[] {
  const [tails, previous]: [number[], number[]] = [[], []];
  for (const [index, [, j]] of pairs.entries()) {
    const length = firstPassing(tails.length, (at) => (pairs[tails[at] as number] as Pair)[1] >= j);
    previous.push(tails[length - 1] ?? -1);
    tails[length] = index;
  }
  const run: Pair[] = [];
  for (let index = tails.at(-1) ?? -1; index >= 0; index = previous[index] as number)
    run.push(pairs[index] as Pair);
  return run.reverse();
}

export function matchTokens(text: readonly Token[], masked: readonly Token[], worth: Worth): Matching {
  const matching: Matching = { pairs: [], rivals: [] };

  /** Words that occur once on each side with the same neighbours. */
  function uniquePins([[i, j], [endI, endJ]]: Stretch): Pair[] {
    const theirs = placesOfTriples(masked, j + 1, endJ);
    const shared = [...placesOfTriples(text, i + 1, endI)].map(
      ([key, at]): Pair => [at, theirs.get(key) ?? REPEATED],
    );
    return longestRising(shared.filter((pair) => !pair.includes(REPEATED)));
  }

  /** A text that repeats itself has no such words, and is walked a window at a time. */
  function walkedPins([[fromI, fromJ], [endI, endJ]]: Stretch): Pair[] {
    const pins: Pair[] = [];
    for (let [i, j] = [fromI + 1, fromJ + 1]; i < endI && j < endJ; ) {
      const found = bestOpening(
        text.slice(i, Math.min(endI, i + WINDOW)),
        masked.slice(j, Math.min(endJ, j + WINDOW)),
        worth,
      );
      const pin = found[found.length >> 1];
      if (pin) pins.push([i + pin[0], j + pin[1]]);
      if (pin && found.length > WINDOW / 8) [i, j] = [i + pin[0] + 1, j + pin[1] + 1];
      else {
        if (pin) pins.pop();
        if (endI - i > endJ - j) i += WINDOW / 2;
        else j += WINDOW / 2;
      }
    }
    return pins;
  }

  function search([[i, j], [endI, endJ]]: Stretch): void {
    const { pairs, rivals } = bestPath(text.slice(i + 1, endI), masked.slice(j + 1, endJ), worth);
    for (const [a, b] of pairs) matching.pairs.push([i + 1 + a, j + 1 + b]);
    for (const a of rivals) matching.rivals.push(i + 1 + a);
  }

  function match(stretch: Stretch, depth: number): void {
    const [before, after] = stretch;
    const cells = (after[0] - before[0] - 1) * (after[1] - before[1] - 1);
    if (cells === 0) return;
    let pins = cells > ALWAYS_SEARCHED && depth < DEEPEST ? uniquePins(stretch) : [];
    const isWalked = pins.length === 0 && cells > MOST_CELLS;
    const isSearched = pins.length === 0 && !isWalked;
    if (isSearched) search(stretch);
    if (isSearched || depth > DEEPEST) return;
    if (isWalked) pins = walkedPins(stretch);
    for (const [index, pin] of [...pins, after].entries()) {
      match([pins[index - 1] ?? before, pin], isWalked ? DEEPEST + 1 : depth + 1);
      if (pin !== after) matching.pairs.push(pin);
    }
  }

  match(
    [
      [-1, -1],
      [text.length, masked.length],
    ],
    0,
  );
  return matching;
}
