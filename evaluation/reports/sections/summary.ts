import { TYPES } from '../../../core/taxonomy.ts';
import type { ScoreResult, SetResult } from '../../scoring/result.ts';
import { count, plural } from '../../scoring/views/format.ts';
import { type Entries, type Entry, modelOf } from '../entries.ts';
import { type Cell, type Column, grid, type Part } from '../page.ts';
import { baselineCell, baselineLines, floorLines, gateCell } from './gate.ts';
import {
  FLAGGED,
  headlineResults,
  LEAKED,
  type Measure,
  NO_FIGURE,
  OVER_MASKED,
  resultOf,
  shareCell,
} from './measures.ts';
import { listOf, shortName } from './words.ts';

type FilledColumn = Column & { cell(entry: Entry): Cell };

function measureColumns(measure: Measure, note: string, results: readonly SetResult[]): FilledColumn[] {
  const group = { text: measure === FLAGGED ? 'False alarms' : measure.title, note };
  return results.map((result) => ({
    text: shortName(result),
    group,
    cell(entry) {
      const harm = measure.of(resultOf(entry, result));
      if (harm.whole === 0) return { ...NO_FIGURE, note: 'nothing masked' };
      const counts = measure === OVER_MASKED ? undefined : `${count(harm.part)} of ${count(harm.whole)}`;
      return { ...shareCell(harm), note: counts };
    },
  }));
}

function nameCell({ name, score }: Entry): Cell {
  const details = [score.detector?.version, modelOf(score)].filter((it) => it && !name.includes(it));
  return { text: name, note: details.join(', ') };
}

function summaryColumns(entries: Entries): FilledColumn[] {
  const [{ score }] = entries;
  const results = headlineResults(entries);
  const gold = results.filter(({ leak }) => leak.gold > 0);
  const harmless = results.filter(({ negatives }) => negatives.total > 0);
  return [
    { text: 'Detector', cell: nameCell },
    ...measureColumns(LEAKED, 'share of values not masked whole', gold),
    ...measureColumns(OVER_MASKED, 'share of masked text that is not personal data', gold),
    ...measureColumns(FLAGGED, 'documents flagged', harmless),
    ...(score.gate ? [{ text: 'Gate', cell: gateCell }] : []),
    ...(score.baseline ? [{ text: 'Baseline', cell: baselineCell }] : []),
  ];
}

function notMeasured({ results, scope, arguable }: ScoreResult, generated: boolean): string[] {
  const annotated = results.flatMap(({ byType }) => byType.filter(({ leak }) => leak.gold > 0));
  const absent = TYPES.filter((type) => !annotated.some((row) => row.type === type));
  const gaps = [
    !results.some(({ negatives }) => negatives.total > 0) && 'documents with no personal data',
    !results.some(({ noise }) => noise) && 'noisy text',
    !results.some(({ split }) => split === 'holdout') && 'a holdout split',
  ].filter((gap) => gap !== false);
  return [
    generated
      ? 'Diagnoses, salaries, beliefs and the like: they have no type here.'
      : 'Whatever is not annotated, as diagnoses, salaries and beliefs seldom are.',
    'Whether the words left over still point to someone.',
    generated && 'Your own documents: these are synthetic, and rich in traps.',
    absent.length > 0 && `Types with no example in this data: ${listOf(absent, 4)}.`,
    scope.source === 'option' && `Wrong labels and false alarms of any type but ${listOf(scope.types, 4)}.`,
    gaps.length > 0 && `Absent from this data: ${listOf(gaps)}.`,
    arguable.documents > 0 && `${plural(arguable.documents, 'arguable document')}, where policy decides.`,
  ].filter((line) => line !== false);
}

/** The first screen: what leaks, what is over-masked, the verdicts, and what all that leaves out. */
export function summary(entries: Entries, generated: boolean): Part[] {
  const [{ score }] = entries;
  const columns = summaryColumns(entries);
  const notes = [
    { title: 'What the gate asks for', lines: floorLines(score) },
    { title: 'Largest regressions from the baseline', lines: baselineLines(entries) },
    { title: 'Not measured', lines: notMeasured(score, generated) },
  ];
  return [
    ...grid({
      title: 'Summary',
      look: 'summary',
      columns,
      rows: entries.map((entry) => columns.map((column) => column.cell(entry))),
    }),
    { kind: 'notes', notes: notes.filter(({ lines }) => lines.length > 0) },
  ];
}
