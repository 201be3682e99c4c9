import { TYPES } from '../../../core/labels/taxonomy.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { ScoreResult, SetResult } from '../../scoring/result.ts';
import { FLAGGED, LEAKED, type Measure, NO_FIGURE, OVER_MASKED, resultOf, shareCell } from '../measures.ts';
import { type Cell, type GridColumn, grid, type PagePart } from '../page.ts';
import { modelOf, type ScoredDetector, type ScoredDetectors, warningsOf } from '../scored-detectors.ts';
import { ignoredNote, notPersonalNote, unlabelledNote } from '../views/caveats.ts';
import { headlineResults } from '../words/parts.ts';
import { shortName } from '../words/sets.ts';
import { baselineCell, baselineLines, floorLines, gateCell } from './gate.ts';

type FilledColumn = GridColumn & { cell(scored: ScoredDetector, index: number): Cell };

function measureColumns(measure: Measure, note: string, results: readonly SetResult[]): FilledColumn[] {
  const group = { text: measure.title, note };
  return results.map((result) => ({
    text: shortName(result),
    group,
    cell(scored) {
      const harm = measure.of(resultOf(scored, result));
      if (harm.whole === 0) return { ...NO_FIGURE, note: 'nothing masked' };
      const counts = measure === OVER_MASKED ? undefined : `${count(harm.part)} of ${count(harm.whole)}`;
      return { ...shareCell(harm), note: counts };
    },
  }));
}

function nameCell({ name, score }: ScoredDetector): Cell {
  const details = [score.detector?.version, modelOf(score)].filter((it) => it && !name.includes(it));
  return { text: name, note: details.join(', ') };
}

function summaryColumns(detectors: ScoredDetectors): FilledColumn[] {
  const [{ score }] = detectors;
  const results = headlineResults(detectors[0].score);
  const gold = results.filter(({ leak }) => leak.gold > 0);
  const harmless = results.filter((result) => FLAGGED.of(result).whole > 0);
  return [
    { text: 'Detector', cell: nameCell },
    ...measureColumns(LEAKED, 'names, numbers and other values not masked whole', gold),
    ...measureColumns(OVER_MASKED, 'share of masked text that is not personal data', gold),
    ...measureColumns(FLAGGED, 'no personal data, yet something masked', harmless),
    ...(score.gate ? [{ text: 'Gate', cell: gateCell }] : []),
    ...(score.baseline ? [{ text: 'Baseline', cell: baselineCell }] : []),
  ];
}

function untyped(present: readonly string[], generated: boolean): string {
  const added = present.filter((type) => !TYPES.some((each) => each === type));
  if (added.length > 0)
    return `Whatever has no type. To the built-in types, this data adds only ${listOf(added, 8)}.`;
  return generated
    ? 'Diagnoses, salaries, beliefs and the like: they have no type here.'
    : 'Whatever is not annotated, as diagnoses, salaries and beliefs seldom are.';
}

function notMeasured({ results, scope, arguable }: ScoreResult, generated: boolean): string[] {
  const annotated = results.flatMap(({ byType }) => byType.filter(({ leak }) => leak.gold > 0));
  const present = new Set(annotated.map(({ type }) => type));
  const absent = [...new Set([...scope.types, ...TYPES])].filter((type) => !present.has(type));
  const gaps = [
    !results.some((result) => FLAGGED.of(result).whole > 0) && 'documents with no personal data',
    !results.some(({ noise }) => noise) && 'noisy text',
    !results.some(({ split }) => split === 'holdout') && 'a holdout split',
  ].filter((gap) => gap !== false);
  return [
    untyped([...present], generated),
    'Whether the words left over still point to someone.',
    generated && 'Your own documents: these are synthetic, and rich in look-alikes.',
    absent.length > 0 && `Types with no example in this data: ${listOf(absent, 3)}.`,
    scope.source === 'option' && `Wrong labels and false alarms of any type but ${listOf(scope.types, 4)}.`,
    gaps.length > 0 && `Absent from this data: ${listOf(gaps)}.`,
    arguable.documents > 0 &&
      `${plural(arguable.documents, 'document')} that only some policies would mask, such as judges' names.`,
  ].filter((line) => line !== false);
}

/** The first screen: what leaks, what is over-masked, the verdicts, and what all that leaves out. */
export function summary(detectors: ScoredDetectors, generated: boolean): PagePart[] {
  const [{ score }] = detectors;
  const columns = summaryColumns(detectors);
  const warnings = warningsOf(detectors);
  const unlabelled = detectors
    .filter((each) => !each.score.labelled)
    .map((each) => `${each.name}: ${unlabelledNote(each.score)}`);
  const caveats = [...unlabelled, notPersonalNote(score), ignoredNote(score)].filter(
    (note) => note !== undefined,
  );
  const notes = [
    { title: 'Read with care', lines: [...caveats, ...warnings] },
    { title: 'What the gate asks for: the pass marks for a release', lines: floorLines(score) },
    { title: 'Largest regressions from the baseline', lines: baselineLines(detectors) },
    { title: 'Not measured', lines: notMeasured(score, generated) },
  ];
  return [
    ...grid({
      title: 'Summary',
      look: 'summary',
      columns,
      rows: detectors.map((scored, index) => columns.map((column) => column.cell(scored, index))),
    }),
    { kind: 'notes', notes: notes.filter(({ lines }) => lines.length > 0) },
  ];
}
