import { partName } from '../../../core/document.ts';
import { type Block, code, heading, paragraph, shortTable, table } from '../../../core/text/blocks.ts';
import { count, plural } from '../../../core/text/words.ts';
import type { Change, ChangeExample, Changes, SetDiff } from '../../scoring/counting/set-diff.ts';
import type { DiffResult } from '../../scoring/diff.ts';

const USUAL_ROWS = 5;
const CONTEXT = 30;

function cells(change: Change): string[] {
  return [count(change.new), count(change.fixed)];
}

function describeExample({ change, id, type, before, text, after }: ChangeExample): Block {
  const passage = `${before.slice(-CONTEXT)}⟦${text}|${type}⟧${after.slice(0, CONTEXT)}`;
  return code(`${change} in ${id}: ${passage.toWellFormed().replace(/\s+/g, ' ')}`);
}

function changeBlocks(title: string, changes: Changes, most: number, withText: boolean): Block[] {
  if (changes.new + changes.fixed === 0) return [];
  const grouped = <Row extends Change>(
    name: string,
    rows: readonly Row[],
    nameOf: (row: Row) => string,
  ): Block[] =>
    shortTable(
      [name, 'new', 'fixed'],
      rows.map((row) => [nameOf(row), ...cells(row)]),
      most,
    );
  const examples = (['new', 'fixed'] as const).flatMap((change) =>
    changes.examples.filter((each) => withText && each.change === change).slice(0, most),
  );
  return [
    heading(title),
    ...grouped('type', changes.byType, ({ type }) => type),
    ...grouped('tag', changes.byTag, ({ tag }) => tag),
    ...grouped('template', changes.byTemplate, ({ template }) => template),
    ...examples.map(describeExample),
  ];
}

function totalOf(results: readonly SetDiff[], key: 'leaks' | 'falsePositives', change: keyof Change): number {
  return results.reduce((sum, result) => sum + result[key][change], 0);
}

export function diffVerdict({ results, gate }: Pick<DiffResult, 'results' | 'gate'>): Block[] {
  const leaks = plural(totalOf(results, 'leaks', 'new'), 'new leak');
  const verdict = gate ? `Gate: ${gate.passed ? 'PASSED' : 'FAILED'}, with ${leaks}` : leaks;
  return [
    heading(`${verdict}, and ${count(totalOf(results, 'leaks', 'fixed'))} fixed`),
    ...table(
      ['set', 'new leaks', 'leaks fixed', 'new false positives', 'false positives fixed'],
      results.map((result) => [partName(result), ...cells(result.leaks), ...cells(result.falsePositives)]),
    ),
  ];
}

/** Holdout stays in the totals alone, so that nobody fixes a detector by looking at it. */
export function diffDetails(
  { results }: Pick<DiffResult, 'results'>,
  { full = false, withText = true } = {},
): Block[] {
  const most = full ? Number.POSITIVE_INFINITY : USUAL_ROWS;
  const shown = results.filter(({ split }) => split !== 'holdout');
  return [
    ...shown.flatMap((result) => changeBlocks(`Leaks in ${partName(result)}`, result.leaks, most, withText)),
    ...shown.flatMap((result) =>
      changeBlocks(`False positives in ${partName(result)}`, result.falsePositives, most, withText),
    ),
    ...(shown.length < results.length ? [paragraph('Holdout is counted, and never quoted.')] : []),
  ];
}
