import { remember } from '../../../core/lazy.ts';
import type { Regression } from '../../scoring/gate/baseline.ts';
import type { GateCheck } from '../../scoring/gate/gate.ts';
import { IS_A_SHARE } from '../../scoring/gate/rules.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import { paragraph } from '../../scoring/views/blocks.ts';
import { count, decimal, percent, plural } from '../../scoring/views/format.ts';
import { describeSubject, verdictBlocks } from '../../scoring/views/verdicts.ts';
import type { Entries, Entry } from '../entries.ts';
import { type Cell, fold, grid, type Part } from '../page.ts';
import { NO_FIGURE } from './measures.ts';
import { listOf } from './words.ts';

const MOST_LINES = 4;

const WORSENED: Readonly<Record<Regression['figure'], string>> = {
  'leak.found': 'more left showing',
  'contained.found': 'fewer masked under the right type',
  'baits.sprung': 'more look-alikes masked',
};

function amount(figure: string, value: number | null): string {
  return value !== null && IS_A_SHARE.test(figure) ? `${decimal(value * 100)}%` : decimal(value);
}

/** Such as "partial recall at least 100%". */
function demand({ figure, min, max }: GateCheck): string {
  const limits = [
    min !== null && `at least ${amount(figure, min)}`,
    max !== null && `at most ${amount(figure, max)}`,
  ];
  return `${figure.replaceAll('.', ' ').replace(/f1$/, 'F1')} ${limits.filter(Boolean).join(' and ')}`;
}

/** A rule's checks, under the words for it. */
function byRule({ gate }: ScoreResult): Map<string, GateCheck[]> {
  const rules = new Map<string, GateCheck[]>();
  for (const check of gate?.checks ?? []) {
    const name = check.rule.startsWith(`${check.figure} at `) ? '' : `${check.rule}: `;
    const each = check.type === null ? (check.family === null ? '' : ', by family') : ', by type';
    remember(rules, name + demand(check) + each, () => []).push(check);
  }
  return rules;
}

function firstLines(lines: readonly string[], noun: string): string[] {
  const left = lines.length - MOST_LINES;
  return left > 1
    ? [...lines.slice(0, MOST_LINES), `And ${count(left)} more ${noun}, listed below.`]
    : [...lines];
}

export function floorLines(score: ScoreResult): string[] {
  if (!score.gate)
    return ['Nothing: the built-in gate needs the main split of a gold set, and no other was given.'];
  return firstLines(
    [...byRule(score).keys()].map((rule) => `${rule}.`),
    'rules',
  );
}

function verdictCell(passed: boolean, note: string): Cell {
  return { text: passed ? 'Passed' : 'Failed', note, passed };
}

function checksCell(checks: readonly GateCheck[] = []): Cell {
  if (checks.length === 0) return NO_FIGURE;
  const met = checks.filter(({ passed }) => passed).length;
  const [only] = checks;
  const single = checks.length === 1 && only;
  const value =
    single && single.value !== null && IS_A_SHARE.test(single.figure) && `${percent(single.value)}%`;
  return verdictCell(met === checks.length, value || `${count(met)} of ${count(checks.length)} met`);
}

export function gateCell({ score }: Entry): Cell {
  return checksCell(score.gate?.checks);
}

export function baselineCell({ score: { baseline } }: Entry): Cell {
  return baseline
    ? verdictCell(baseline.passed, plural(baseline.regressions.length, 'regression'))
    : NO_FIGURE;
}

/** Each detector's largest regression. */
export function baselineLines(entries: Entries): string[] {
  const { baseline } = entries[0].score;
  if (!baseline) return [];
  const size = ({ was, now }: Regression): number => Math.abs(now - was);
  const lines = entries.flatMap(({ name, score }) => {
    const [worst] = (score.baseline?.regressions ?? []).toSorted((a, b) => size(b) - size(a));
    return worst
      ? `${name}, at worst: ${count(size(worst))} ${WORSENED[worst.figure]} in ${describeSubject(worst)}.`
      : [];
  });
  const left = baseline.notCompared.map(({ set, split }) => `${set}/${split}`);
  return [
    ...(lines.length > 0
      ? firstLines(lines, 'detectors')
      : ['No regression: nothing compared has got worse.']),
    ...(left.length > 0 ? [`Not compared: ${listOf(left, 3)}.`] : []),
  ];
}

export function verdicts(entries: Entries): Part[] {
  const { gate, baseline } = entries[0].score;
  if (!gate && !baseline) return [];
  const rules = entries.map(({ score }) => byRule(score));
  const names = new Set(rules.flatMap((each) => [...each.keys()]));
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
      rows: [...names].map((rule) => [{ text: rule }, ...rules.map((each) => checksCell(each.get(rule)))]),
    }),
    ...entries.flatMap(({ name, score }) => fold(`The verdict on ${name}, in full`, verdictBlocks(score))),
  ];
}
