// What one detector made of one document.

import type { Range } from '../../core/document.ts';
import { byPosition } from '../../core/order.ts';
import type { PlacedDocument } from '../../sets/data/read/document.ts';
import { Evaluation } from './evaluation.ts';
import { openData } from './input/data.ts';
import type { Outcome } from './judging/outcome.ts';
import type { DetectorInfo } from './predictions.ts';

export interface JudgedStretch extends Range {
  /** A span is masked, partly masked or missed. A prediction that touches no span is needless. */
  fate: 'masked' | 'partly-masked' | 'missed' | 'needless';
  /** The span's type, or the prediction's. */
  type: string;
  text: string;
  /** The same text, with a block for each character that is masked. */
  shown: string;
}

export interface JudgedDocument {
  /** The predictions file. */
  file: string;
  detector: DetectorInfo | null;
  stretches: JudgedStretch[];
}

function stretchesOf({ spans, predictions, offsets }: Outcome): JudgedStretch[] {
  const stretch = ({ start, end }: Range, type: string, fate: JudgedStretch['fate']): JudgedStretch => {
    const text = offsets.slice(start, end);
    const isMasked = (at: number): boolean =>
      predictions.firstTouching({ start: at, end: at + 1 }) !== undefined;
    return {
      start,
      end,
      fate,
      type,
      text,
      shown: [...text].map((each, index) => (isMasked(start + index) ? '█' : each)).join(''),
    };
  };
  return [
    ...spans.items.map((each) =>
      stretch(
        each,
        each.span.type,
        each.masked ? 'masked' : predictions.firstTouching(each) ? 'partly-masked' : 'missed',
      ),
    ),
    ...predictions.items
      .filter((each) => !spans.firstTouching(each))
      .map((each) => stretch(each, each.type, 'needless')),
  ].sort(byPosition);
}

/** The data must have this id. The file need answer no other document. */
export async function judgeOneDocument(path: string, id: string, file: string): Promise<JudgedDocument> {
  const data = await openData(path, {});
  async function* chosen(): AsyncGenerator<PlacedDocument> {
    for await (const { document, ...rest } of data.chosen())
      if (document.id === id)
        yield {
          ...rest,
          document: document.kind === 'arguable' ? { ...document, kind: 'negative' } : document,
        };
  }
  return Evaluation.run({ ...data, narrowed: true, chosen }, file, {}, async (evaluation) => {
    const stretches: JudgedStretch[] = [];
    for await (const { outcome } of evaluation.judged()) stretches.push(...stretchesOf(outcome));
    return { file, detector: evaluation.detector, stretches };
  });
}
