// What a masked text has in the place of a value.
import { Labels } from '../../../core/labels/labels.ts';
import { lazy, memoised } from '../../../core/lazy.ts';

const INSIDE = String.raw`\p{L}[\p{L}\d_ :#.-]{0,60}`;
const BRACKETS = [
  ['\\[\\[', '\\]\\]'],
  ['\\{\\{', '\\}\\}'],
  ['<<', '>>'],
  ['\\[', '\\]'],
  ['\\{', '\\}'],
  ['<', '>'],
  ['«', '»'],
  ['⟦', '⟧'],
];
const BRACKETED = BRACKETS.map(([open, close]) => open + INSIDE + close).join('|');
const BARE = String.raw`[A-Z]{2,40}(?:_[A-Z]{2,40}(?![a-z]))*_(?:(?=[A-Z]*\d+[A-Z])[A-Z\d]{4,12}|[A-Z]{1,3}\d+|\d+|[A-Z]{2,40})`;
const IN_SMALL_LETTERS = String.raw`(?<![\p{L}\d_.@/-])[A-Za-z][a-z]{1,20}(?:_[a-z]{2,20}){0,3}_\d{1,4}(?![\p{L}\d_@])`;
const BLOT = String.raw`[*•●█▇■▓▒░#]+|[Xx]{3,}|(?<=\d)(?:XX|xx)|(?:XX|xx)(?=\d)`;

/** As a pattern, for the flag `u`. A match in brackets is a placeholder only if `isPlaceholder` says so. */
export const MAYBE_PLACEHOLDER = `${BRACKETED}|${BARE}|${IN_SMALL_LETTERS}|${BLOT}`;

const HIDING_WORDS = /(?<![a-z])(?:redacted|masked|removed|hidden|anonymi[sz]ed|blocked)(?![a-z])/gi;
const ONE_CHARACTER = /^(.)\1*$/su;

const labels = lazy(() => new Labels());

function partsOf(placeholder: string): string[] {
  return placeholder.replace(HIDING_WORDS, ' ').match(/[\p{L}\d]+/gu) ?? [];
}

/** The longest start of a placeholder that is a label which pagida knows: EMAIL of `<EMAIL:d0f40fe0>`. */
const knownLabel = memoised((placeholder): string => {
  const parts = partsOf(placeholder);
  const starts = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('_'));
  const label = starts.find((each) => labels().meaningOf(each).known) ?? '';
  const rest = parts.slice(label.split('_').length);
  // PHONE_IMEI is a label of its own, and no PHONE with an index.
  return rest.length > 1 || /^[A-Z]{5,}$|^[A-Z]{2,3}$/.test(rest[0] ?? '') ? '' : label;
});

/** Stars, blocks, or any one character over and over. */
export function isBlot(text: string): boolean {
  if (/^x{2,}$/i.test(text)) return true;
  return ONE_CHARACTER.test(text) && (text.length > 2 || !/[\p{L}\d]/u.test(text));
}

/** Whether it can only be a mask: a blot, a word such as REDACTED, or a label that pagida knows. */
export function isSurelyMask(text: string): boolean {
  return isBlot(text) || knownLabel(text) !== '' || text.search(HIDING_WORDS) >= 0;
}

/** Whether it is nothing but a label in capitals, with no brackets and no index. */
export function isBareLabel(text: string): boolean {
  return (
    /^[A-Z][A-Z_]+[A-Z]$/.test(text) &&
    (labels().meaningOf(text).known || text.replace(HIDING_WORDS, '') === '')
  );
}

export function isPlaceholder(match: string): boolean {
  return /^\P{L}*\p{Lu}+(?!\p{L})/u.test(match) || isSurelyMask(match);
}

/** Undefined for one that names no kind of value. */
export function labelOf(placeholder: string): string | undefined {
  if (isBlot(placeholder)) return undefined;
  const words = partsOf(placeholder).filter((part) => !/\d/.test(part));
  return (
    knownLabel(placeholder) || (words.length > 0 && !isBlot(words.join('')) ? words.join('_') : undefined)
  );
}

/** What a placeholder holds beside its label, where a careless tool may have left some of the value. */
export function beyondLabel(placeholder: string): string {
  if (isBlot(placeholder)) return '';
  const parts = partsOf(placeholder);
  const label =
    knownLabel(placeholder) ||
    (parts.find((_, count) => labels().meaningOf(parts.slice(0, count + 1).join('_')).known) ?? '');
  return parts
    .slice(label === '' ? 0 : label.split('_').length)
    .filter((part) => !/^\d{1,3}$/.test(part))
    .join(' ');
}
