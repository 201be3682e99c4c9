import type { Document, Range, Span } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import type { Labels } from '../../../core/labels/labels.ts';
import { byPosition, compareText, inOrder } from '../../../core/order.ts';
import { Composed, isComposed } from '../../../core/text/normal-forms.ts';
import { type GivenRange, Offsets, type OffsetUnit } from '../../../core/text/offsets.ts';
import { quote } from '../../../core/text/printable.ts';
import type { PlacedDocument } from '../../../sets/data/read/document.ts';
import type { PredictedSpan, PredictionLine } from '../predictions.ts';
import type { Answer } from './answers.ts';
import { readAgainst } from './text-answers.ts';

/** A document and its predictions on one footing: checked, in NFC, in code points and in order. */
export interface Aligned {
  /** Its spans' labels are mapped to types. */
  document: Document;
  offsets: Offsets;
  predicted: readonly PredictedSpan[];
  counts: PredictionLine['counts'];
}

function byEveryKey(a: PredictedSpan, b: PredictedSpan): number {
  return (
    byPosition(a, b) ||
    compareText(a.type, b.type) ||
    compareText(`${a.score} ${a.tier}`, `${b.score} ${b.tier}`)
  );
}

function checkAnnotations(offsets: Offsets, ranges: readonly GivenRange[], place: Place): void {
  for (const range of ranges) {
    const fault = offsets.faultOf(range, 'codepoints');
    if (fault)
      throw new InputError(
        `${fault}; offsets in data count code points from 0, with the end left out`,
        place,
      );
  }
}

function readPredicted(offsets: Offsets, { line, place }: Answer, unit: OffsetUnit): PredictedSpan[] {
  return line.spans.map((span) => {
    const fault = offsets.faultOf(span, unit);
    if (fault === undefined)
      return unit === 'codepoints' ? span : { ...span, ...offsets.toCodePoints(span, unit) };
    const fitting = offsets.unitsThatFit(line.spans).map((other) => `--offsets ${other}`);
    const advice =
      fitting.length > 0
        ? `${fitting.join(' or ')} would fit this line`
        : 'no --offsets fits this line, so check that the detector read this very text';
    throw new InputError(`in document ${quote(line.id)}, ${fault}; ${advice}`, place);
  });
}

function compose({ document, predicted, counts }: Aligned): Aligned {
  const composed = new Composed(document.text);
  const offsets = new Offsets(composed.text);
  const move = <T extends Range>(range: T): T => {
    const { start, end } = composed.map(range);
    return { ...range, start, end, text: offsets.slice(start, end) };
  };
  return {
    document: {
      ...document,
      text: composed.text,
      instruction: document.instruction && composed.map(document.instruction),
      spans: document.spans.map(move),
      baits: document.baits.map(move),
    },
    offsets,
    predicted: predicted.map(move),
    counts,
  };
}

function bySpan(a: Span, b: Span): number {
  return byPosition(a, b) || compareText(a.type, b.type);
}

function typedSpans(spans: readonly Span[], labels: Labels, place: Place): readonly Span[] {
  const mapped = spans.map((span) => {
    const type = labels.annotatedType(span.type);
    return type === span.type ? span : { ...span, type };
  });
  const typed = inOrder(mapped, bySpan);
  const twice = typed.find((span, index) => index > 0 && bySpan(span, typed[index - 1] as Span) === 0);
  if (!twice) return typed;
  throw new InputError(
    `${quote(twice.type)} from ${twice.start} to ${twice.end} is annotated twice; keep one`,
    place,
  );
}

export function align(
  { document, place }: PlacedDocument,
  answer: Answer,
  unit: OffsetUnit,
  labels: Labels,
): Aligned {
  const offsets = new Offsets(document.text);
  checkAnnotations(offsets, document.spans, place);
  checkAnnotations(offsets, document.baits, place);
  if (document.instruction) checkAnnotations(offsets, [document.instruction], place);
  const { line } = answer;
  const read = line.given && readAgainst(line.given, document.text, document.spans);
  const given = {
    document,
    offsets,
    predicted: read?.spans ?? readPredicted(offsets, answer, unit),
    counts: read ? read.counts : line.counts,
  };
  const composed = isComposed(document.text) ? given : compose(given);
  const spans = typedSpans(composed.document.spans, labels, place);
  const baits = inOrder(composed.document.baits, byPosition);
  return {
    document: { ...composed.document, spans, baits },
    offsets: composed.offsets,
    predicted: inOrder(composed.predicted, byEveryKey),
    counts: given.counts,
  };
}
