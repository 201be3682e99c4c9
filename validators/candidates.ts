import { iban, ibanLength } from './iban.ts';

/** A piece of text that might be an identifier. Offsets are UTF-16 indexes. */
export interface Candidate {
  start: number;
  end: number;
  shape: 'digits' | 'ppsn' | 'iban';
  /** Its text without the characters that join its groups. */
  compact: string;
}

const JOINERS = ' \u00a0\u202f.-';
/** What may stand between the groups of a number, as a pattern. */
export const JOINER = `[${JOINERS}]`;
export const ANY_JOINER = new RegExp(JOINER, 'g');
const PPSN_DIGITS = 7;
const PPSN_LETTERS = /^[A-Z]{1,2}(?![A-Za-z])/;

/**
 * What most text lacks, at the cost of one pass: this many digits in a row or in groups, a PPSN's seven before a
 * capital, or the opening of an IBAN.
 */
export function candidateSign(fewestDigits: number): RegExp {
  return new RegExp(`\\d(?:(?:${JOINER}?\\d){${fewestDigits - 1}}|\\d{6}[A-Z]|\\d(?<=[A-Z]{2}\\d\\d))`);
}

/** Every candidate in the text, in one pass. Runs of digits inside an IBAN shape are not candidates. */
export function forEachCandidate(text: string, visit: (candidate: Candidate) => void): void {
  const opening = /[A-Z]{2}\d\d/g;
  let done = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const shape = ibanShapeAt(text, match.index);
    if (!shape) continue;
    forEachRun(text.slice(done, shape.start), done, visit);
    visit(shape);
    done = shape.end;
    opening.lastIndex = done;
  }
  forEachRun(text.slice(done), done, visit);
}

function ibanShapeAt(text: string, start: number): Candidate | undefined {
  let compact = text.slice(start, start + 4);
  const length = ibanLength(compact.slice(0, 2));
  if (length === undefined) return undefined;
  let end = start + compact.length;
  while (compact.length < length) {
    if (isJoiner(text[end])) end++;
    const character = text.charAt(end++);
    if (!/[A-Z\d]/.test(character)) return undefined;
    compact += character;
  }
  if (/\d/.test(text.charAt(end))) return undefined;
  // A piece of a longer code must not hide its digits, yet an IBAN glued to its label is still one.
  const isGlued = /[A-Za-z\d]/.test(text.charAt(start - 1) + text.charAt(end));
  return isGlued && iban.check(compact) !== null ? undefined : { start, end, shape: 'iban', compact };
}

// One pattern for a whole grouped run would exhaust the engine's stack on megabytes of groups.
function forEachRun(stretch: string, offset: number, visit: (candidate: Candidate) => void): void {
  const offer = (start: number, end: number, shape: Candidate['shape'], compact: string): void =>
    visit({ start: offset + start, end: offset + end, shape, compact });
  const run = /\d+/g;
  let groupsStart: number | undefined;
  for (let match = run.exec(stretch); match; match = run.exec(stretch)) {
    const [digits] = match;
    const [start, end] = [match.index, run.lastIndex];
    offer(start, end, 'digits', digits);
    const letters = digits.length === PPSN_DIGITS && PPSN_LETTERS.exec(stretch.slice(end, end + 3))?.[0];
    if (letters) offer(start, end + letters.length, 'ppsn', digits + letters);
    if (isJoiner(stretch[end]) && /\d/.test(stretch.charAt(end + 1))) {
      groupsStart ??= start;
    } else if (groupsStart !== undefined) {
      offer(groupsStart, end, 'digits', stretch.slice(groupsStart, end).replace(ANY_JOINER, ''));
      groupsStart = undefined;
    }
  }
}

function isJoiner(character: string | undefined): boolean {
  return character !== undefined && JOINERS.includes(character);
}
