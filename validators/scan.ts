import { byPosition } from '../core/order.ts';
import { medicare } from './au/medicare.ts';
import { tfn } from './au/tfn.ts';
import { sin } from './ca/sin.ts';
import { type Candidate, forEachCandidate, mayHoldCandidate } from './candidates.ts';
import { card } from './card.ts';
import { nhs } from './gb/nhs.ts';
import { afm } from './gr/afm.ts';
import { amka } from './gr/amka.ts';
import { iban } from './iban.ts';
import { ppsn } from './ie/ppsn.ts';
import { ird } from './nz/ird.ts';
import type { Validator } from './validator.ts';

/** The schemes with a check digit, which a number can pass by accident. */
export const SCAN_SCHEMES = [
  'gr.afm',
  'ca.sin',
  'au.tfn',
  'nz.ird',
  'gb.nhs',
  'au.medicare',
  'gr.amka',
  'card',
  'ie.ppsn',
  'iban',
] as const;

/** A scheme of the user's own. It is asked about every run of digits, of any length, without separators. */
export interface ExtraScheme {
  scheme: string;
  accepts(digits: string): boolean;
}

/** A candidate that passes a scheme. Offsets are UTF-16 indexes. */
export interface Hit {
  start: number;
  end: number;
  scheme: string;
}

const BY_DIGIT_COUNT = new Map<number, readonly Validator[]>([
  [9, [afm, sin, tfn, ird]],
  [10, [nhs, medicare]],
  [11, [amka]],
  ...[13, 14, 15, 16, 17, 18, 19].map((count) => [count, [card]] as const),
]);
const BY_SHAPE = { ppsn: [ppsn], iban: [iban] };
const NONE: readonly never[] = [];

/** One hit for each candidate and each scheme that it passes, in the order of the text. */
export function scan(text: string, extra: readonly ExtraScheme[] = NONE): Hit[] {
  const hits: Hit[] = [];
  if (extra.length === 0 && !mayHoldCandidate(text)) return hits;
  forEachCandidate(text, (candidate) => {
    const { start, end, shape, compact } = candidate;
    for (const validator of validatorsFor(candidate)) {
      if (validator.check(compact) === null) hits.push({ start, end, scheme: validator.scheme });
    }
    for (const own of shape === 'digits' ? extra : NONE) {
      if (own.accepts(compact)) hits.push({ start, end, scheme: own.scheme });
    }
  });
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
  return shape === 'digits' ? (BY_DIGIT_COUNT.get(compact.length) ?? NONE) : BY_SHAPE[shape];
}
