// What still shows of a stretch that was changed, character by character.
import type { Range } from '../../../core/document.ts';
import { beyondLabel, isBareLabel, isBlot } from './placeholders.ts';
import { charactersOf, folded, type Token, wordsOf } from './tokens.ts';

/** Fewer characters than these are shared by chance between a value and an invented one. */
const KEPT_AT_AN_END = 3;
const KEPT_INSIDE = 4;
const LONGEST_LABEL = 60;
const MOST_PIECES = 50;

function sharedAtEnds(value: readonly Token[], other: readonly Token[]): [atStart: number, atEnd: number] {
  const most = Math.min(value.length, other.length);
  let [atStart, atEnd] = [0, 0];
  while (atStart < most && value[atStart]?.key === other[atStart]?.key) atStart++;
  while (atEnd < most && value.at(-1 - atEnd)?.key === other.at(-1 - atEnd)?.key) atEnd++;
  return [atStart, atEnd];
}

/** The runs of a value's letters and digits that stand anywhere in other text. */
function keptInside(value: readonly Token[], other: string): Range[] {
  const [letters, theirs] = [
    value.filter(({ kind }) => kind === 'word'),
    [...folded(other).replace(/[^\p{L}\p{N}]/gu, '')],
  ];
  const runs = new Set(theirs.map((_, at) => theirs.slice(at, at + KEPT_INSIDE).join('')));
  return letters.flatMap(({ start }, at) => {
    const run = letters.slice(at, at + KEPT_INSIDE);
    const isKept = run.length === KEPT_INSIDE && runs.has(run.map(({ key }) => key).join(''));
    return isKept ? [{ start, end: (run.at(-1) as Token).end }] : [];
  });
}

export interface Kept {
  ranges: Range[];
  /** Where the replacement has a label with no brackets, or a blot of letters: that stretch of the masked text. */
  mask?: Range;
}

function atEnds(value: readonly Token[], atStart: number, atEnd: number): Range[] {
  return [...value.slice(0, atStart), ...value.slice(value.length - atEnd)];
}

/** `GRIBAN_CODE`, `4REDACTED` and `000000001` are masks with some of the value glued on. */
function aroundBareMask(
  value: readonly Token[],
  other: readonly Token[],
  masked: string,
  [atStart, atEnd]: [number, number],
): Kept | undefined {
  for (let before = 0; before <= Math.min(atStart, LONGEST_LABEL); before++) {
    for (let after = 0; after <= Math.min(atEnd, LONGEST_LABEL, other.length - before - 1); after++) {
      const mask = { start: (other[before] as Token).start, end: (other.at(-1 - after) as Token).end };
      const text = masked.slice(mask.start, mask.end);
      if (isBareLabel(text.replace(/_\d{1,2}$/, '')) || isBlot(text))
        return { ranges: atEnds(value, before, after), mask };
    }
  }
  return undefined;
}

/** For a replacement that may be an invented value, or what a deletion left over. */
export function keptByStandIn(text: string, range: Range, masked: string, replacement: Range): Kept {
  const [value, other] = [charactersOf(text, range), charactersOf(masked, replacement)];
  const ends = sharedAtEnds(value, other);
  const [atStart, atEnd] = ends;
  const written = masked.slice(replacement.start, replacement.end);
  const left = leftOver(value, written);
  if (atStart + atEnd >= other.length || left.length > 0) {
    const isAtEnds = atStart + atEnd >= other.length;
    return { ranges: [...(isAtEnds ? atEnds(value, atStart, atEnd) : []), ...left] };
  }
  if (/^\p{L}+$/u.test(written) && isBareLabel(written.toUpperCase()) && atStart === 0)
    return { ranges: [], mask: replacement };
  const bare = aroundBareMask(value, other, masked, ends);
  if (bare) return bare;
  const [before = 0, after = 0] = ends.map((shared) => (shared >= KEPT_AT_AN_END ? shared : 0));
  return {
    ranges: [...atEnds(value, before, after), ...keptInside(value, written)],
  };
}

/** A deletion may leave any pieces of a value, however short. They are known by all being in it. */
function leftOver(value: readonly Token[], written: string): Range[] {
  const pieces = wordsOf(written);
  if (pieces.length > MOST_PIECES) return [];
  const isJoined = (at: number): boolean =>
    value[at - 1]?.kind === 'word' && value[at]?.kind === 'word' && value[at - 1]?.end === value[at]?.start;
  const found = pieces.map(({ key }) => {
    const all = value
      .map((_, at) => ({ at, run: occurrenceAt(value, at, key) }))
      .filter(({ run }) => run.length > 0);
    const atEdges = all.filter(({ at, run }) => !isJoined(at) || !isJoined(at + run.length));
    return (atEdges.length > 0 ? atEdges : all).flatMap(({ run }) => run);
  });
  return found.every(({ length }) => length > 0) ? found.flat() : [];
}

function occurrenceAt(value: readonly Token[], at: number, sought: string): Token[] {
  let [found, count] = ['', 0];
  while (found.length < sought.length && value[at + count] && sought.startsWith(found))
    found += value[at + count++]?.key;
  return found === sought ? value.slice(at, at + count) : [];
}

/** The numbers that a text's placeholders end in, and how many placeholders it has. */
export interface Numbering {
  used: ReadonlySet<number>;
  count: number;
}

const INDEX = /_(\d+)(\p{Ll}*)\W*$/u;

export function numberingOf(placeholders: readonly Token[]): Numbering {
  return {
    used: new Set(placeholders.map(({ key }) => Number(INDEX.exec(key)?.[1]))),
    count: placeholders.length,
  };
}

/** `AFM_13`, where the numbering has no place for 13, is AFM_1 and a digit that was left. */
function gluedToIndex(value: readonly Token[], placeholder: string, { used, count }: Numbering): Range[] {
  const [, digits = '', letters = ''] = INDEX.exec(placeholder) ?? [];
  const kept = value.filter(({ kind }) => kind === 'word');
  const atEnd = (rest: string): Token[] =>
    rest === '' ? [] : occurrenceAt(kept, kept.length - rest.length, rest);
  if (letters !== '' || /\W$/.test(placeholder)) return atEnd(letters);
  const whole = Number(digits);
  return [...digits].flatMap((_, at) => {
    const index = Number(digits.slice(0, at));
    const isOutOfTurn = whole > count || !used.has(index) || !used.has(whole - 1);
    return at > 0 && index <= count && isOutOfTurn ? atEnd(digits.slice(at)) : [];
  });
}

/** `[ANN]` for Ann. */
function wordsNamed(text: string, { start, end }: Range, inside: string): Range[] {
  const named = wordsOf(inside).map(({ key }) => key);
  return wordsOf(text.slice(start, end))
    .filter(({ key }) => /^\p{L}{2}/u.test(key) && named.includes(key))
    .map((word) => ({ start: start + word.start, end: start + word.end }));
}

/** For a replacement with placeholders among its tokens. */
export function keptBeside(
  text: string,
  range: Range,
  masked: string,
  tokens: readonly Token[],
  numbering: Numbering,
): Range[] {
  const value = charactersOf(text, range);
  const isOneValue = tokens.every(({ start }, index) => start === (tokens[index - 1]?.end ?? start));
  return tokens.flatMap((token, index): Range[] => {
    const written = masked.slice(token.start, token.end);
    if (token.kind === 'placeholder') {
      // In «NAME_1», the quotation marks may be the text's own.
      const isBare =
        !isBlot(written) && (/^\w+$/.test(written) || value.some(({ key }) => key === token.key.charAt(0)));
      const other = charactersOf(masked, token);
      const glued = isBare
        ? (aroundBareMask(value, other, masked, sharedAtEnds(value, other))?.ranges ?? [])
        : [];
      const rest =
        isBare && glued.length > 0
          ? []
          : [...keptInside(value, beyondLabel(written)), ...wordsNamed(text, range, beyondLabel(written))];
      return [
        ...glued,
        ...(isBare ? leftOver(value, written) : []),
        ...gluedToIndex(value, written, numbering),
        ...rest,
      ];
    }
    const atEnd =
      index === tokens.length - 1
        ? occurrenceAt(value, value.length - charactersOf(masked, token).length, token.key)
        : [];
    const atStart = index === 0 ? occurrenceAt(value, 0, token.key) : [];
    if (isOneValue && atStart.length + atEnd.length > 0) return [...atStart, ...atEnd];
    const anywhere = value.flatMap((_, at) => occurrenceAt(value, at, token.key));
    return anywhere.length > 0 ? anywhere : keptInside(value, written);
  });
}
