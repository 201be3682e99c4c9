import { partName } from '../../../core/document.ts';
import type { Regression } from '../../scoring/gate/baseline.ts';
import { checksByRule } from '../../scoring/gate/by-rule.ts';
import type { GateCheck } from '../../scoring/gate/gate.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import { paragraph } from '../../scoring/views/blocks.ts';
import { count, plural } from '../../scoring/views/format.ts';
import { describeSubject, verdictBlocks } from '../../scoring/views/verdicts.ts';
import type { Entries, Entry } from '../entries.ts';
import { type Cell, fold, grid, type Part } from '../page.ts';
import { describeRule, describeValue } from './gate-words.ts';
import { NO_FIGURE } from './measures.ts';
import { listOf } from './words.ts';

const MOST_LINES = 3;

const WORSENED: Readonly<Record<Regression['figure'], string>> = {
  'leak.found': 'more left showing',
  'contained.found': 'fewer masked under the right type',
  'baits.sprung': 'more look-alikes masked',
};

function firstLines(lines: readonly string[], noun: string): string[] {
  const left = lines.length - MOST_LINES;
  return left > 1
    ? [...lines.slice(0, MOST_LINES), `And ${count(left)} more ${noun}, listed below.`]
    : [...lines];
}

export function floorLines(score: ScoreResult): string[] {
  if (!score.gate)
    return ['No gate was applied. The built-in one needs the main split of gold-el or gold-en.'];
  return firstLines(
    [...checksByRule(score.gate).values()].map((checks) => `${describeRule(checks)}.`),
    'rules',
  );
}

function verdictCell(passed: boolean, note: string): Cell {
  return { text: passed ? 'Passed' : 'Failed', note, passed };
}

function checksCell(checks: readonly GateCheck[] = []): Cell {
  const [first] = checks;
  if (!first) return NO_FIGURE;
  if (checks.length === 1) return verdictCell(first.passed, describeValue(first));
  const met = checks.filter(({ passed }) => passed).length;
  return verdictCell(met === checks.length, `${count(met)} of ${count(checks.length)} met`);
}

export function gateCell({ score }: Entry): Cell {
  return checksCell(score.gate?.checks);
}

export function baselineCell({ score: { baseline } }: Entry): Cell {
  return baseline
    ? verdictCell(baseline.passed, plural(baseline.regressions.length, 'regression'))
    : NO_FIGURE;
}

/** The largest regressions, with the lines shared among the detectors. */
export function baselineLines(entries: Entries): string[] {
  const { baseline } = entries[0].score;
  if (!baseline) return [];
  const size = ({ was, now }: Regression): number => Math.abs(now - was);
  const lines = entries.flatMap(({ name, score }) =>
    (score.baseline?.regressions ?? [])
      .toSorted((a, b) => size(b) - size(a))
      .slice(0, Math.max(1, Math.floor(MOST_LINES / entries.length)))
      .map((each) => `${name}: ${count(size(each))} ${WORSENED[each.figure]} in ${describeSubject(each)}.`),
  );
  const left = baseline.notCompared.map(partName);
  return [
    ...(lines.length > 0 ? firstLines(lines, 'detectors') : ['None: nothing compared has got worse.']),
    ...(left.length > 0 ? [`Not compared: ${listOf(left, 3)}.`] : []),
  ];
}

export function verdicts(entries: Entries): Part[] {
  const { gate, baseline } = entries[0].score;
  if (!gate && !baseline) return [];
  const rules = entries.map(({ score }) => checksByRule(score.gate));
  return [
    paragraph(
      gate &&
        'A gate is passed only if every one of its checks is met. A rule makes one check for each set, type or family that it names.',
      gate && 'A gate can be passed while a value still shows in part, so read it beside the leaks.',
      baseline && 'A regression is any count that is worse than in the baseline, by however little.',
    ),
    ...grid({
      title: 'The gate, rule by rule',
      look: 'plain',
      columns: [{ text: 'Rule' }, ...entries.map(({ name }) => ({ text: name }))],
      rows: [...checksByRule(entries[0].score.gate)].map(([key, checks]) => [
        { text: describeRule(checks) },
        ...rules.map((each) => checksCell(each.get(key))),
      ]),
    }),
    ...entries.flatMap(({ name, score }) => fold(`The verdict on ${name}, in full`, verdictBlocks(score))),
  ];
}
