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

const COMPARISONS = [(text: string): string => text.normalize('NFC'), loosely];

/**
 * Another tool's document, in the unit of offsets that the stored texts of its `given` spans show. One that fits
 * in no unit is left as it is, for the audit and the scorer to refuse.
 */
export function byStoredTexts(document: Document, given: readonly GivenRange[], remarks: Remarks): Document {
  const offsets = new Offsets(document.text);
  if (given.every(({ start, end, text }) => text === undefined || text === offsets.slice(start, end))) {
    const unchecked = given.filter((range) => range.text === undefined && seemsShifted(offsets, range));
    remarks.readings.add(
      'spans with no stored text that cut a word or have a blank at an end, so their offsets may be wrong',
      unchecked.length,
    );
    return document;
  }
  const ranges = [...given, ...document.baits.map(({ start, end }) => ({ start, end }))];
  for (const read of COMPARISONS) {
    const unit = OFFSET_UNITS.find((each) => ranges.every((range) => fits(offsets, range, each, read)));
    if (!unit) continue;
    const move = <Each extends Range>(range: Each): Each => ({
      ...range,
      ...offsets.toCodePoints(range, unit),
    });
    const retext = <Each extends Range>(range: Each): Each => ({
      ...range,
      text: offsets.slice(range.start, range.end),
    });
    if (unit !== 'codepoints')
      remarks.readings.add(
        `documents whose offsets are read as ${UNIT_NAMES[unit]}, which their stored texts show`,
      );
    if (read === loosely)
      remarks.readings.add('documents with a span whose stored text differs only in blanks or letter case');
    return {
      ...document,
      spans: document.spans.map((span) => retext(move({ ...span, parts: span.parts.map(move) }))),
      baits: document.baits.map((bait) => retext(move(bait))),
    };
  }
  return document;
}
