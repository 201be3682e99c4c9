import {
  type Bait,
  type Document,
  isNeutral,
  PLAIN_FAMILY,
  type Range,
  type Span,
} from '../../core/document.ts';
import { byPosition, inOrder } from '../../core/order.ts';
import type { CodePoints } from '../../core/text/code-points.ts';
import { isComposed } from '../../core/text/normal-forms.ts';
import { quote } from '../../core/text/printable.ts';
import type { Fault } from './fault.ts';

// Our own slots and choices, and the numbered placeholders of other generators.
export const UNFILLED_SLOT =
  /\{\{[^{}"\n]{1,200}\}\}|\[\[[^[\]|\n]{0,200}\|[^[\]\n]{0,200}\]\]|\[[A-Z][A-Z_]{2,40}_\d+\]/;

/** The tag of a document whose text is meant to hold such things. */
export const LITERAL_SYNTAX = 'syntax:literal';

// Latin, Greek and punctuation that are NFC in any order, less the brackets that open a slot.
const UNUSUAL = /[^\t-Z\\-z|-\u02ff\u0384-\u0386\u0388-\u03ce\u2010-\u2027\u20ac]/;

function describe(mark: Span | Bait): string {
  return `the ${'type' in mark ? `${mark.type} span` : `${mark.kind} bait`} at [${mark.start},${mark.end})`;
}

function liesWithin({ start, end }: Range, from: number, to: number): boolean {
  return Number.isInteger(start) && Number.isInteger(end) && from <= start && start < end && end <= to;
}

function checkMarks(marks: readonly (Span | Bait)[], text: CodePoints, faults: Fault[]): void {
  let lastStart = 0;
  for (const mark of marks) {
    if (!liesWithin(mark, 0, text.length)) {
      faults.push({
        rule: 'bounds',
        message: `${describe(mark)} is empty or outside a text of ${text.length}`,
      });
      continue;
    }
    const slice = text.slice(mark.start, mark.end);
    if (slice !== mark.text) {
      faults.push({
        rule: 'slice',
        message: `${describe(mark)} says ${quote(mark.text)}, but the text there is ${quote(slice)}`,
      });
    }
    if (mark.start < lastStart)
      faults.push({ rule: 'order', message: `${describe(mark)} comes after a later one` });
    lastStart = mark.start;
  }
}

function checkParts(span: Span, faults: Fault[]): void {
  let from = span.start;
  for (const part of span.parts) {
    if (!liesWithin(part, from, span.end)) {
      faults.push({
        rule: 'bounds',
        message: `the ${part.role} part of ${describe(span)} is outside it, empty or out of order`,
      });
    }
    from = part.end;
  }
}

function checkOverlaps({ spans, baits }: Document, faults: Fault[]): void {
  let furthest: Span | Bait | undefined;
  for (const mark of inOrder<Span | Bait>(baits.length === 0 ? spans : [...spans, ...baits], byPosition)) {
    if (furthest && mark.start < furthest.end) {
      const repeated = describe(mark) === describe(furthest);
      faults.push(
        repeated
          ? { rule: 'repeated-span', message: `${describe(mark)} is given twice` }
          : { rule: 'overlap', message: `${describe(mark)} overlaps ${describe(furthest)}` },
      );
    }
    if (!furthest || mark.end > furthest.end) furthest = mark;
  }
}

export function checkOffsets(document: Document, text: CodePoints, faults: Fault[]): void {
  const { spans, baits, instruction } = document;
  checkMarks(spans, text, faults);
  checkMarks(baits, text, faults);
  for (const span of spans) checkParts(span, faults);
  checkOverlaps(document, faults);
  if (instruction && !liesWithin(instruction, 0, text.length)) {
    faults.push({ rule: 'bounds', message: 'the instruction is empty or outside the text' });
  }
}

/** Such a text is sure to be narrow, and to pass `checkText`. */
export function isOrdinary(text: string): boolean {
  return !UNUSUAL.test(text);
}

function firstUncomposed(text: string): string {
  const [given, composed] = [[...text], [...text.normalize('NFC')]];
  const at = given.findIndex((character, index) => character !== composed[index]);
  const [piece = ''] = /^.[\u0300-\u036f]*/su.exec(given.slice(at, at + 4).join('')) ?? [];
  const codes = [...piece].map(
    (each) => `U+${each.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return `it has ${quote(piece)} (${codes.join(' ')}) at offset ${at}`;
}

export function checkText({ text, tags }: Document, faults: Fault[]): void {
  if (!text.isWellFormed())
    faults.push({ rule: 'unicode', message: 'the text holds half of a surrogate pair' });
  else if (!isComposed(text))
    faults.push({ rule: 'unicode', message: `the text is not in NFC: ${firstUncomposed(text)}` });
  const slot = tags.includes(LITERAL_SYNTAX) ? undefined : UNFILLED_SLOT.exec(text)?.[0];
  if (slot)
    faults.push({
      rule: 'unfilled-slot',
      message: `the text holds ${quote(slot)}; if that is meant, tag it ${LITERAL_SYNTAX}`,
    });
}

export function checkNegative({ kind, family, spans, baits }: Document, faults: Fault[]): void {
  if (kind !== 'negative') return;
  if (spans.length > 0) faults.push({ rule: 'negative', message: 'a negative document has a span' });
  if (baits.every(isNeutral) && family !== PLAIN_FAMILY) {
    faults.push({
      rule: 'negative',
      message: `a negative document outside the family ${PLAIN_FAMILY} has no bait`,
    });
  }
}
