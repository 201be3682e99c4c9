import { type Block, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { count, plural } from '../../../core/text/words.ts';
import type { SetResult } from '../../scoring/result.ts';
import { decimal, listLabels, NOTHING, percent, withInterval } from '../words/format.ts';
import {
  byLength,
  byNoise,
  byTag,
  byTier,
  byTrap,
  byTwin,
  byType,
  confusions,
  noisyNegatives,
} from './breakdowns.ts';

const EVERY_BREAKDOWN = [
  byType,
  confusions,
  byTag,
  byLength,
  byTwin,
  byTrap,
  byNoise,
  noisyNegatives,
  byTier,
];

function views({ exact, partial, contained, leak, people, bytes }: SetResult, labelled: boolean): Block[] {
  if (leak.gold === 0) return [];
  const typed = Object.entries({ exact, partial, contained }).map(([name, view]) =>
    !labelled
      ? [name, 'not measured']
      : [
          name,
          count(view.gold),
          count(view.found),
          withInterval(view.recall, view.recallInterval),
          count(view.predicted),
          count(view.correct),
          withInterval(view.precision, view.precisionInterval),
          percent(view.f1),
        ],
  );
  const masking = Object.entries({ 'leak (masked)': leak, 'people (protected)': people }).map(
    ([name, view]) => [
      name,
      count(view.gold),
      count(view.found),
      withInterval(view.recall, view.recallInterval),
    ],
  );
  const byteRow = [
    'bytes',
    count(bytes.gold),
    count(bytes.overlap),
    withInterval(bytes.recall, bytes.recallInterval),
    count(bytes.predicted),
    count(bytes.overlap),
    withInterval(bytes.precision, bytes.precisionInterval),
    NOTHING,
  ];
  return table(
    ['view', 'gold', 'found', 'recall', 'predicted', 'correct', 'precision', 'F1'],
    [...typed, ...masking, byteRow],
  );
}

function byKind(counts: Record<string, number>): string {
  const kinds = Object.entries(counts).filter(([, times]) => times > 0);
  return kinds.map(([kind, times]) => `${count(times)} ${kind}`).join(', ') || 'none';
}

function errors(result: SetResult): Block[] {
  const { withSpans, spanFree, twins, outOfScope, weightedFalsePositives: weighted } = result;
  const rows = [
    withSpans.total > 0 && ['misses', byKind(result.misses)],
    withSpans.total > 0 && [
      'documents with a miss',
      `${count(withSpans.missed)} of ${count(withSpans.total)}`,
    ],
    ['false positives', byKind(result.falsePositives)],
    weighted.count > 0 && [
      'weighted false positives',
      `${count(weighted.count)} weigh ${count(weighted.weight)}, or ${decimal(Number(weighted.perDocument?.toFixed(2)))} a document (a hypothesis about harm)`,
    ],
    spanFree.total > 0 && [
      'span-free documents flagged',
      `${count(spanFree.flagged)} of ${count(spanFree.total)}`,
    ],
    twins !== null && ['twins with both halves right', `${count(twins.right)} of ${count(twins.total)}`],
  ].filter((row) => row !== false);
  const outside =
    outOfScope.length > 0
      ? [paragraph(`Outside the scope, so only masking: ${listLabels(outOfScope, outOfScope.length)}.`)]
      : [];
  return [...table(['errors', ''], rows, 2), ...outside];
}

export function setBlocks(result: SetResult, labelled: boolean): Block[] {
  return [
    heading(`${result.set}, ${result.split}: ${plural(result.documents, 'document')}`),
    ...views(result, labelled),
    ...errors(result),
    ...EVERY_BREAKDOWN.flatMap((breakdown) => breakdown(result)),
  ];
}
