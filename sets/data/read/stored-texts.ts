import type { Document, Range } from '../../../core/document.ts';
import type { GivenRange } from '../../../core/text/offsets.ts';
import { OFFSET_UNITS, Offsets, type OffsetUnit, UNIT_NAMES } from '../../../core/text/offsets.ts';
import type { Remarks } from '../formats/remarks.ts';

/** Editors store a span's text as it showed: with its blanks collapsed, a line break as `\n`, or in other letter case. */
function loosely(text: string): string {
  return text
    .normalize('NFC')
    .replace(/(?:\\n|\s)+/g, ' ')
    .trim()
    .toLowerCase();
}

function fits(
  offsets: Offsets,
  { start, end, text }: GivenRange,
  unit: OffsetUnit,
  read: (text: string) => string,
): boolean {
  if (offsets.faultOf({ start, end }, unit)) return false;
  const range = offsets.toCodePoints({ start, end }, unit);
  return text === undefined || read(offsets.slice(range.start, range.end)) === read(text);
}

function seemsShifted(offsets: Offsets, { start, end }: Range): boolean {
  const cutsWord = (at: number): boolean =>
    at > 0 && /^[\p{Lu}\p{Ll}\p{M}][\p{Ll}\p{M}]$/u.test(offsets.slice(at - 1, at + 1));
  return /^\s|\s$/.test(offsets.slice(start, end)) || cutsWord(start) || cutsWord(end);
}

function hintIn({ span_text: own, word, quote }: Record<string, unknown> = {}): string | undefined {
  return [own, word, quote].find((each) => typeof each === 'string');
}

function inUnit(document: Document, offsets: Offsets, unit: OffsetUnit): Document {
  const move = <Each extends Range>(range: Each): Each => ({
    ...range,
    ...offsets.toCodePoints(range, unit),
  });
  const retext = <Each extends Range>(range: Each): Each => ({
    ...range,
    text: offsets.slice(range.start, range.end),
  });
  return {
    ...document,
    spans: document.spans.map((span) => retext(move({ ...span, parts: span.parts.map(move) }))),
    baits: document.baits.map((bait) => retext(move(bait))),
  };
}

const COMPARISONS = [(text: string): string => text.normalize('NFC'), loosely];

/**
 * Another tool's document, in the unit of offsets that the stored texts of its `given` spans show. One that fits
 * in no unit is left as it is, for the audit and the scorer to refuse.
 */
export function byStoredTexts(
  document: Document,
  read: readonly GivenRange[],
  items: readonly Record<string, unknown>[],
  remarks: Remarks,
): Document {
  const offsets = new Offsets(document.text);
  // A text that is not surely the span's own may settle the unit, but is no cause to refuse it.
  const hinted = read.map((range, index) => ({ ...range, text: range.text ?? hintIn(items[index]) }));
  const isHintRight = OFFSET_UNITS.some((unit) =>
    hinted.every((range) => fits(offsets, range, unit, String)),
  );
  const given = isHintRight ? hinted : read;
  if (given.every(({ start, end, text }) => text === undefined || text === offsets.slice(start, end))) {
    const { unit } = remarks;
    if (unit && given.every((range) => range.text === undefined && fits(offsets, range, unit, String)))
      return inUnit(document, offsets, unit);
    const unchecked = given.filter((range) => range.text === undefined && seemsShifted(offsets, range));
    remarks.readings.add(
      'spans with no stored text that cut a word or have a blank at an end, so their offsets may be wrong',
      unchecked.length,
    );
    return document;
  }
  const ranges = [...given, ...document.baits.map(({ start, end }) => ({ start, end }))];
  for (const compare of COMPARISONS) {
    const unit = OFFSET_UNITS.find((each) => ranges.every((range) => fits(offsets, range, each, compare)));
    if (!unit) continue;
    if (unit !== 'codepoints') remarks.unit = unit;
    if (unit !== 'codepoints')
      remarks.readings.add(
        `documents whose offsets are read as ${UNIT_NAMES[unit]}, which their stored texts show`,
      );
    if (compare === loosely)
      remarks.readings.add('documents with a span whose stored text differs only in blanks or letter case');
    return inUnit(document, offsets, unit);
  }
  return document;
}
