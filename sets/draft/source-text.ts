import type { Range } from '../../core/document.ts';
import { isNeutral } from '../../core/document.ts';
import { InputError, type Place } from '../../core/errors.ts';
import { longerFirst } from '../../core/order.ts';
import { Offsets } from '../../core/text/offsets.ts';
import type { PlacedDocument } from '../data/read/document.ts';

/** A span of the user's. A neutral zone has no label. */
export interface Annotation extends Range {
  label: string | null;
  person: string | null;
  tags: readonly string[];
}

/** One of the user's documents, in NFC with LF line ends. Offsets are UTF-16 indexes, and no two annotations touch. */
export interface SourceText {
  text: string;
  annotations: Annotation[];
  lang: string;
  /** Where an index of the text stands in the user's file. */
  placeAt(index: number): Place;
}

/** Annotations that overlap become one, so that nothing of either stays in the text. */
function merged(annotations: readonly Annotation[]): Annotation[] {
  const apart: Annotation[] = [];
  for (const annotation of annotations.toSorted(longerFirst)) {
    const last = apart.at(-1);
    if (last && annotation.start < last.end) last.end = Math.max(last.end, annotation.end);
    else apart.push({ ...annotation });
  }
  return apart;
}

export function toSourceText({ document, place }: PlacedDocument, isWholeFile: boolean): SourceText {
  const offsets = new Offsets(document.text);
  if (document.spans.some((span) => offsets.faultOf(span, 'codepoints')))
    throw new InputError('a span is not at its offsets, so its value could stay in the text', place);
  const zones = document.baits.filter((bait) => isNeutral(bait) && !offsets.faultOf(bait, 'codepoints'));
  const given = merged([
    ...document.spans.map(({ start, end, type, person, tags }) => ({
      start,
      end,
      label: type,
      person,
      tags,
    })),
    ...zones.map(({ start, end }) => ({ start, end, label: null, person: null, tags: [] })),
  ]);
  let [text, done] = ['', 0];
  const copyTo = (end: number): number => {
    text += offsets.slice(done, end).normalize('NFC').replace(/\r\n?/g, '\n');
    done = end;
    return text.length;
  };
  const annotations = given.flatMap((annotation) => {
    const [from, to] = [copyTo(annotation.start), copyTo(annotation.end)];
    const value = text.slice(from, to);
    const start = to - value.trimStart().length;
    return value.trim() === '' ? [] : [{ ...annotation, start, end: start + value.trim().length }];
  });
  copyTo(offsets.length);
  const placeAt = (index: number): Place =>
    isWholeFile ? { ...place, line: text.slice(0, index).split('\n').length } : place;
  return { text, annotations, lang: document.lang, placeAt };
}
