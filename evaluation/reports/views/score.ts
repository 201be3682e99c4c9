import { partName } from '../../../core/document.ts';
import { type Block, code, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { toMarkdown } from '../../../core/text/markdown.ts';
import { toTerminal } from '../../../core/text/terminal.ts';
import { count } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import { ignoredNote, notPersonalNote, unlabelledNote } from './caveats.ts';
import { detectorName, listLabels, outOf, percent, withInterval } from './format.ts';
import { setBlocks } from './set.ts';
import { speedBlocks } from './speed.ts';
import { verdictBlocks } from './verdicts.ts';

const USUAL_LABELS = 12;

const LEGEND = paragraph(
  'Shares are in per cent, with 95% intervals in brackets. A pair of them is recall/precision.',
  '"masked" is recall in the leak view: the spans that are hidden whole, under any label.',
);

function notes(result: ScoreResult, full: boolean): Block[] {
  const { unmapped, neverPredicted, duplicates, arguable } = result;
  const labels = listLabels(unmapped, full ? unmapped.length : USUAL_LABELS);
  return [
    unlabelledNote(result),
    notPersonalNote(result),
    ignoredNote(result),
    unmapped.length > 0 && `Unmapped labels, which --labels can give a type: ${labels}.`,
    neverPredicted.length > 0 && `Types that were never predicted: ${neverPredicted.join(', ')}.`,
    duplicates > 0 && `Predictions that repeat another, and so count once: ${count(duplicates)}.`,
    arguable.documents > 0 &&
      `Arguable documents, which are in no figure: ${count(arguable.documents)}, with ${count(arguable.flagged)} flagged.`,
  ].flatMap((note) => (note ? [paragraph(note)] : []));
}

function summaryBlocks(result: ScoreResult, full: boolean): Block[] {
  const rows = result.results.map(({ set, split, leak, contained, baits, negatives, spanFree }) => [
    partName({ set, split }),
    outOf(leak.gold - leak.found, leak.gold),
    withInterval(contained.recall, contained.recallInterval),
    leak.gold > 0 ? withInterval(contained.precision, contained.precisionInterval) : percent(null),
    outOf(baits.sprung, baits.total),
    negatives.total > 0 ? outOf(negatives.flagged, negatives.total) : outOf(spanFree.flagged, spanFree.total),
  ]);
  return [
    heading(`Summary for ${detectorName(result.detector)}`),
    ...table(['set', 'spans that leak', 'recall', 'precision', 'baits sprung', 'flagged'], rows),
    paragraph(
      'A span leaks unless all of it is masked. Recall and precision need it masked whole under the right type',
      '(the contained view); they are percentages, with 95% intervals. "flagged" counts documents with no personal data.',
      !full && 'For every table of every split, add --full.',
    ),
    ...notes(result, full),
    code(result.signature),
  ];
}

/** The details come first, so that the summary and the verdicts are what stays on the screen. */
export function scoreForTerminal(result: ScoreResult, { full = false } = {}): string {
  const { results } = result;
  const shown = results.filter(
    ({ set, split }) =>
      full || split !== 'holdout' || results.filter((other) => other.set === set).length === 1,
  );
  const details = shown.flatMap((each) => setBlocks(each, full, result.labelled));
  return toTerminal([
    LEGEND,
    ...details,
    ...speedBlocks(result.speed),
    ...summaryBlocks(result, full),
    ...verdictBlocks(result),
  ]);
}

/** For a CI page, which is read from the top. */
export function scoreAsMarkdown(result: ScoreResult, { full = false } = {}): string {
  const details = full
    ? [
        LEGEND,
        ...result.results.flatMap((each) => setBlocks(each, full, result.labelled)),
        ...speedBlocks(result.speed),
      ]
    : [];
  return toMarkdown([
    ...verdictBlocks(result),
    ...result.warnings.map((warning) => paragraph(`Warning: ${warning}`)),
    ...summaryBlocks(result, full),
    ...details,
  ]);
}

export function verdictsForTerminal(result: ScoreResult): string {
  return toTerminal(verdictBlocks(result));
}
