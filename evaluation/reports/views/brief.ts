// The short form of a score: the verdicts, the summary, the worst weaknesses, and how to see more.

import { partName } from '../../../core/document.ts';
import { type Block, bullets, code, heading, paragraph, shortTable } from '../../../core/text/blocks.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import { detectorName, listLabels, NOTHING, outOf, percent } from '../words/format.ts';
import { leadingResults } from '../words/parts.ts';
import {
  describeFailure,
  describeRegression,
  failedChecks,
  namesNotCompared,
  worstRegressions,
} from '../words/verdicts.ts';
import { weaknessesOf } from '../words/weaknesses.ts';
import { familiesNote, ignoredNote, notPersonalNote, unlabelledNote } from './caveats.ts';
import { baselineHeading, beforeAndAfter, gateHeading } from './verdicts.ts';

/** How much of each list is shown. */
export interface Room {
  failures: number;
  sets: number;
  hasHoldout: boolean;
}

function firstOf(lines: readonly string[], most: number): string[] {
  return lines.length > most + 1
    ? [...lines.slice(0, most), `And ${count(lines.length - most)} more.`]
    : [...lines];
}

export function briefVerdicts(result: ScoreResult, most: number, withTotals = false): Block[] {
  const { gate, baseline, scope } = result;
  const leftOut = baseline ? namesNotCompared(baseline) : [];
  const ofGate = gate && [
    gateHeading(gate),
    ...bullets([
      ...firstOf(failedChecks(gate).map(describeFailure), most),
      familiesNote(result),
      scope.source === 'option' &&
        `--types leaves only ${listOf(scope.types, 3)} in most figures, but a rule on leak, people or bytes still counts every type.`,
      gate.unchecked.length > 0 && `Not checked by any rule: ${listOf(gate.unchecked.map(partName), 3)}.`,
    ]),
  ];
  const ofBaseline = baseline && [
    baselineHeading(baseline),
    ...(withTotals ? beforeAndAfter(baseline) : []),
    ...bullets([
      ...firstOf(worstRegressions(baseline).map(describeRegression), most),
      leftOut.length > 0 && `In only one of the two, so not compared: ${listOf(leftOut, 2)}.`,
      'A new leak can hide behind one that was fixed. "pagida diff" compares value by value.',
    ]),
  ];
  return [...(ofGate ?? []), ...(ofBaseline ?? [])];
}

export function briefScore(result: ScoreResult, { sets, hasHoldout }: Room): Block[] {
  const shareOf = (part: number, whole: number): string =>
    whole === 0 ? NOTHING : `${outOf(part, whole)} ${`${percent(part / whole)}%`.padStart(6)}`;
  const rows = (hasHoldout ? result.results : leadingResults(result)).map(
    ({ set, split, leak, bytes, baits, negatives, spanFree }) => {
      const harmless = negatives.total > 0 ? negatives : spanFree;
      return [
        partName({ set, split }),
        shareOf(leak.gold - leak.found, leak.gold),
        leak.gold > 0 && bytes.precision !== null ? `${percent(1 - bytes.precision)}%` : NOTHING,
        shareOf(baits.sprung, baits.total),
        shareOf(harmless.flagged, harmless.total),
      ];
    },
  );
  const weaknesses = weaknessesOf(result);
  const { unmapped } = result;
  return [
    heading(`Summary for ${detectorName(result.detector)}`),
    ...shortTable(
      ['set', 'left showing', 'masked without need', 'look-alikes masked', 'harmless flagged'],
      rows,
      sets,
    ),
    paragraph(
      'Less is better. A value is left showing unless all of it is masked. "Masked without need" is the',
      'share of masked text that is not personal. A harmless document has no personal data.',
      ...[familiesNote(result), unlabelledNote(result), notPersonalNote(result), ignoredNote(result)].map(
        (note) => note ?? false,
      ),
      unmapped.length > 0 &&
        `${plural(unmapped.length, 'label')} with no type, which --labels can give: ${listLabels(unmapped, 2)}.`,
    ),
    ...(weaknesses.length > 0 ? [heading('Worst weaknesses'), ...bullets(weaknesses)] : []),
    paragraph('For every table, add --full. For each error, add --errors FILE, or run "pagida report".'),
    code(result.signature),
  ];
}
