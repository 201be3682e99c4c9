import type { Range } from '../../../core/document.ts';
import { BLANK } from '../../../core/text/blanks.ts';
import {
  changesBetween,
  changesByMapping,
  joinStandIns,
  type Mapping,
  placeholdersIn,
  splitAtBlanks,
  type TextChange,
} from './changes.ts';
import type { Numbering } from './kept-parts.ts';
import { keptBeside, keptByStandIn, numberingOf } from './kept-parts.ts';
import { matchTokens } from './matching.ts';
import { isBlot, isPlaceholder, isSurelyMask, labelOf, MAYBE_PLACEHOLDER } from './placeholders.ts';
import { folded, gluedApart, type Token, tokenise, wordsOf } from './tokens.ts';

/** A stretch of the text that was replaced or removed. Offsets are UTF-16 indexes. */
export interface Replacement extends Range {
  /** What stands for it in the masked text. */
  by: Range;
  label: string | undefined;
  /** Whether that is one placeholder and nothing else. */
  isPlaceholder: boolean;
  /** The parts of the stretch that show nowhere. */
  hidden: Range[];
}

export interface Alignment {
  /** None for an answer that is no version of the text. */
  replacements: Replacement[];
  isUnrelated: boolean;
  /** Whether something was taken to show that another reading would have hidden. */
  isDoubtful: boolean;
  /** Whether the mapping names a placeholder of the masked text, and gives it a value that the text lacks. */
  hasWrongMapping: boolean;
  /** The share of the text's words, values aside, that the answer still has. */
  kept: number;
}

export interface AlignmentHints {
  mapping?: Mapping | undefined;
  /** Where the annotated values lie. They only settle which of two equal signs or blanks was the one that stayed. */
  values?: readonly Range[] | undefined;
}

const LEAST_KEPT = 0.3;
const MANY_PLACEHOLDERS = 3;
const SHORTEST_MOVED_WORD = 4;
const WHOLE_PLACEHOLDER = new RegExp(`^(?:${MAYBE_PLACEHOLDER})$`, 'u');

function lengthOf(tokens: readonly Token[]): number {
  return tokens.reduce((sum, { kind, key }) => sum + (kind === 'word' ? key.length : 0), 0);
}

function marksOf(length: number, ranges: readonly Range[]): Uint8Array {
  const marks = new Uint8Array(length);
  for (const { start, end } of ranges) marks.fill(1, start, end);
  return marks;
}

/** The parts of a stretch that are not marked, without the blanks at their ends. */
export function unmarkedIn({ start, end }: Range, marks: Uint8Array, text: string): Range[] {
  const parts: Range[] = [];
  let open: Range | undefined;
  for (let at = start; at < end; at++) {
    if (marks[at]) open = undefined;
    else if (BLANK.test(text.charAt(at))) continue;
    else if (open) open.end = at + 1;
    else {
      open = { start: at, end: at + 1 };
      parts.push(open);
    }
  }
  return parts;
}

function describe(
  change: TextChange,
  text: string,
  masked: string,
  numbering: Numbering,
  shown: Uint8Array,
): Omit<Replacement, 'hidden'> {
  const { start, end, replacement: by } = change;
  const own = placeholdersIn(change).map((token) => masked.slice(token.start, token.end));
  const isMask = (each: string): boolean => WHOLE_PLACEHOLDER.test(each) && isPlaceholder(each);
  const standIn = own.some(isMask)
    ? undefined
    : by.start === by.end
      ? { ranges: [] }
      : keptByStandIn(text, change, masked, by);
  const kept = standIn?.ranges ?? keptBeside(text, change, masked, change.tokens, numbering);
  for (const range of kept) shown.fill(1, range.start, range.end);
  const mask = standIn?.mask
    ? masked.slice(standIn.mask.start, standIn.mask.end)
    : own.filter(isMask).find((each) => !isBlot(each));
  // In «NAME_1», the quotation marks may be the text's own.
  if (
    mask &&
    end - start > 2 &&
    !/\w/.test(mask.charAt(0)) &&
    text[start] === mask[0] &&
    text[end - 1] === mask.at(-1)
  )
    [shown[start], shown[end - 1]] = [1, 1];
  return {
    start,
    end,
    by,
    label: mask && labelOf(mask),
    isPlaceholder: change.tokens.length === 1 && own.length === 1,
  };
}

/** A word that was moved, or copied into another stand-in, shows as much as one that stayed. */
function movedWords(changes: readonly TextChange[], text: string, masked: string): Range[] {
  const isTelling = ({ key, start, end }: Token): boolean =>
    key.length >= SHORTEST_MOVED_WORD || /^\p{Lu}\p{Ll}{2}/u.test(masked.slice(start, end));
  const added = new Set(
    changes
      .flatMap(({ tokens }) => tokens)
      .flatMap((token) => (token.kind === 'word' && isTelling(token) ? token.key : [])),
  );
  if (added.size === 0) return [];
  return changes.flatMap(({ start, end }) =>
    wordsOf(text.slice(start, end))
      .filter(({ key }) => added.has(key))
      .map((word) => ({ start: start + word.start, end: start + word.end })),
  );
}

/** Whether the changes are masks, which explains why little else of the text is left. */
function areMasks(changes: readonly TextChange[], masked: string, mostOtherLetters: number): boolean {
  const added = changes.flatMap(({ tokens }) => tokens);
  const hasMany = placeholdersIn({ tokens: added }).length >= MANY_PLACEHOLDERS;
  const isMask = ({ kind, start, end }: Token): boolean => {
    const text = masked.slice(start, end);
    return kind === 'placeholder'
      ? hasMany || isSurelyMask(text)
      : kind === 'word' && !/\p{Ll}{2}/u.test(text) && isSurelyMask(text);
  };
  return added.some(isMask) && lengthOf(added.filter((token) => !isMask(token))) <= mostOtherLetters;
}

function search(
  text: string,
  masked: string,
  stated: readonly string[],
  inValue: Uint8Array,
): { changes: TextChange[]; rivals: Token[]; kept: number; isUnrelated: boolean } {
  const [ours, theirs] = [tokenise(text, stated), tokenise(masked, stated)];
  const worth = ({ kind, key, start }: Token): number =>
    kind === 'word' ? 8 + 4 * Math.min(4, key.length) : inValue[start] ? 4 : 5;
  // In a list of invented names an initial is too easily met by chance, so it is compared only with what replaced it.
  const isMarked = placeholdersIn({ tokens: theirs }).length > placeholdersIn({ tokens: ours }).length;
  const isSpared = ({ kind, key, start }: Token): boolean =>
    !isMarked && kind === 'word' && key.length === 1 && inValue[start] === 1;
  const sought = gluedApart(ours).map((token) => (isSpared(token) ? { ...token, key: '' } : token));
  const { pairs, rivals } = matchTokens(sought, gluedApart(theirs), worth);
  const changes = changesBetween(pairs, ours, theirs);
  const matched = pairs.map(([i]) => ours[i] as Token);
  const isPlain = ({ start }: Token): boolean => !inValue[start];
  const plain = lengthOf(ours.filter(isPlain));
  const kept = plain > 0 ? lengthOf(matched.filter(isPlain)) / plain : Number(pairs.length > 0);
  const leeway = plain === 0 ? 2 * SHORTEST_MOVED_WORD : 0;
  return {
    changes: joinStandIns(changes, text).flatMap((change) =>
      splitAtBlanks(change, text, (index) => inValue[index] === 1),
    ),
    rivals: rivals.map((index) => ours[index] as Token).filter(({ kind }) => kind === 'word'),
    kept,
    isUnrelated:
      changes.length > 0 && kept < LEAST_KEPT && !areMasks(changes, masked, lengthOf(matched) + leeway),
  };
}

/** Works out what a system replaced or removed, from its answer alone. Whatever may still show is taken to. */
export function alignMasked(
  text: string,
  masked: string,
  { mapping = {}, values = [] }: AlignmentHints = {},
): Alignment {
  const stated = Object.keys(mapping).filter(
    (placeholder) => placeholder !== '' && masked.includes(placeholder),
  );
  const mapped = changesByMapping(text, masked, mapping, stated);
  const found = mapped
    ? { changes: mapped, rivals: [], kept: 1, isUnrelated: false }
    : search(text, masked, stated, marksOf(text.length, values));
  const squeezed = (each: string): string => folded(each).replace(/\s/g, '');
  const whole = !mapped && stated.length > 0 ? squeezed(text) : undefined;
  const hasWrongMapping =
    whole !== undefined &&
    stated.some((placeholder) => !whole.includes(squeezed(mapping[placeholder] as string)));
  const { changes, rivals, kept, isUnrelated } = found;
  if (isUnrelated) return { replacements: [], isUnrelated, isDoubtful: false, hasWrongMapping, kept };
  const shown = new Uint8Array(text.length);
  const numbering = numberingOf(changes.flatMap(placeholdersIn));
  const described = changes
    .filter(({ start, end }) => start < end)
    .map((change) => describe(change, text, masked, numbering, shown));
  const doubts = [...rivals, ...movedWords(changes, text, masked)].filter(({ start, end }) =>
    shown.subarray(start, end).includes(0),
  );
  for (const { start, end } of doubts) shown.fill(1, start, end);
  const replacements = described.map((each) => ({ ...each, hidden: unmarkedIn(each, shown, text) }));
  return { replacements, isUnrelated, isDoubtful: doubts.length > 0, hasWrongMapping, kept };
}
