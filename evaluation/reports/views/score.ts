import { partName } from '../../../core/document.ts';
import { type Block, code, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { toMarkdown } from '../../../core/text/markdown.ts';
import { toTerminal } from '../../../core/text/terminal.ts';
import { count } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import { detectorName, listLabels, outOf, percent, withInterval } from '../words/format.ts';
import type { Room } from './brief.ts';
import { briefScore, briefVerdicts } from './brief.ts';
import { familiesNote, ignoredNote, notPersonalNote, unlabelledNote } from './caveats.ts';
import { setBlocks } from './set.ts';
import { speedBlocks } from './speed.ts';
import { verdictBlocks } from './verdicts.ts';

const MOST_LINES = 45;
const FAILURES_IN_A_LOG = 10;

/** The first of these that fits the screen is used. */
const ROOMS: readonly Room[] = [
  { failures: 5, sets: 12, hasHoldout: true },
  { failures: 3, sets: 12, hasHoldout: true },
  { failures: 3, sets: 6, hasHoldout: false },
  { failures: 1, sets: 6, hasHoldout: false },
  { failures: 0, sets: 2, hasHoldout: false },
];

const LEGEND = paragraph(
  'Shares are in per cent, with 95% intervals in brackets. A pair of them is recall/precision.',
  '"masked" is recall in the leak view: the spans that are hidden whole, under any label.',
);

function notes(result: ScoreResult): Block[] {
  const { unmapped, neverPredicted, duplicates, arguable } = result;
  const labels = listLabels(unmapped, unmapped.length);
  return [
    familiesNote(result),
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

function summaryBlocks(result: ScoreResult): Block[] {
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
    ),
    ...notes(result),
    code(result.signature),
  ];
}

function details(result: ScoreResult): Block[] {
  return [
    LEGEND,
    ...result.results.flatMap((each) => setBlocks(each, result.labelled)),
    ...speedBlocks(result.speed),
  ];
}

/** In full, the details come first, so that the summary and the verdicts are what stays on the screen. */
export function scoreForTerminal(result: ScoreResult, { full = false } = {}): string {
  if (full) return toTerminal([...details(result), ...summaryBlocks(result), ...verdictBlocks(result)]);
  let text = '';
  for (const room of ROOMS) {
    text = toTerminal([...briefVerdicts(result, room.failures), ...briefScore(result, room)]);
    if (text.split('\n').length <= MOST_LINES) break;
  }
  return text;
}

/** For a CI page, which is read from the top. */
export function scoreAsMarkdown(result: ScoreResult, { full = false } = {}): string {
  const warnings = result.warnings.map((warning) => paragraph(`Warning: ${warning}`));
  if (full)
    return toMarkdown([...verdictBlocks(result), ...warnings, ...summaryBlocks(result), ...details(result)]);
  const room = { failures: FAILURES_IN_A_LOG, sets: 30, hasHoldout: true };
  return toMarkdown([
    ...briefVerdicts(result, room.failures, true),
    ...warnings,
    ...briefScore(result, room),
  ]);
}

export function verdictsForTerminal(result: ScoreResult, { full = false } = {}): string {
  return toTerminal(full ? verdictBlocks(result) : briefVerdicts(result, FAILURES_IN_A_LOG));
}
