import { remember } from '../core/lazy.ts';
import { byPosition } from '../core/order.ts';
import { ANY_JOINER, type Candidate, candidateSign, forEachCandidate } from './candidates.ts';
import { VALIDATORS } from './registry.ts';
import type { Validator } from './validator.ts';

/** The schemes with a check digit, which a number can pass by accident. */
export const SCAN_SCHEMES: readonly string[] = VALIDATORS.filter(({ scanned }) => scanned).map(
  ({ scheme }) => scheme,
);

/** A scheme of the user's own. It is asked about every run of digits, of any length, without separators. */
export interface ExtraScheme {
  scheme: string;
  /** For a scheme with letters: it is asked about each match of this instead. */
  shape?: RegExp | undefined;
  accepts(compact: string): boolean;
}

/** A candidate that passes a scheme. Offsets are UTF-16 indexes. */
export interface Hit {
  start: number;
  end: number;
  scheme: string;
}

/** The validators to try on a run of so many digits, or on a shape with letters. */
function scanTable(): Map<number | string, Validator[]> {
  const table = new Map<number | string, Validator[]>();
  for (const validator of VALIDATORS) {
    const { scanned } = validator;
    if (!scanned) continue;
    const add = (key: number | string): number => remember(table, key, () => []).push(validator);
    if ('shape' in scanned) add(scanned.shape);
    else for (let count = scanned.digits[0]; count <= scanned.digits[1]; count++) add(count);
  }
  return table;
}

const TABLE = scanTable();
const MAY_HOLD_CANDIDATE = candidateSign(
  Math.min(...[...TABLE.keys()].filter((key) => typeof key === 'number')),
);
const NONE: readonly never[] = [];

/** One hit for each candidate and each scheme that it passes, in the order of the text. */
export function scan(text: string, extra: readonly ExtraScheme[] = NONE): Hit[] {
  const hits: Hit[] = [];
  if (extra.length === 0 && !MAY_HOLD_CANDIDATE.test(text)) return hits;
  forEachCandidate(text, (candidate) => {
    const { start, end, shape, compact } = candidate;
    for (const validator of validatorsFor(candidate)) {
      if (validator.check(compact) === null) hits.push({ start, end, scheme: validator.scheme });
    }
    for (const own of shape === 'digits' ? extra : NONE) {
      if (!own.shape && own.accepts(compact)) hits.push({ start, end, scheme: own.scheme });
    }
  });
  for (const { scheme, shape, accepts } of extra) {
    for (const { 0: written, index: start } of shape ? text.matchAll(shape) : NONE)
      if (accepts(written.replace(ANY_JOINER, ''))) hits.push({ start, end: start + written.length, scheme });
  }
  return hits.sort(byPosition);
}

/** The schemes that some candidate passes, each once, in the order of `SCAN_SCHEMES` and then of `extra`. */
export function schemesPassed(text: string, extra: readonly ExtraScheme[] = NONE): readonly string[] {
  const hits = scan(text, extra);
  if (hits.length === 0) return NONE;
  const known =
    extra.length === 0 ? SCAN_SCHEMES : [...new Set([...SCAN_SCHEMES, ...extra.map((own) => own.scheme)])];
  return known.filter((scheme) => hits.some((hit) => hit.scheme === scheme));
}

function validatorsFor({ shape, compact }: Candidate): readonly Validator[] {
  return TABLE.get(shape === 'digits' ? compact.length : shape) ?? NONE;
}
