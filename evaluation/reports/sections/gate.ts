import { partName } from '../../../core/document.ts';
import { paragraph } from '../../../core/text/blocks.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import type { GateCheck, Regression } from '../../scoring/verdicts.ts';
import { type Cell, fold, grid, type PagePart } from '../page.ts';
import type { ScoredDetector, ScoredDetectors } from '../scored-detectors.ts';
import { checksByRule } from '../views/checks-by-rule.ts';
import { describeSubject, verdictBlocks } from '../views/verdicts.ts';
import { describeRule, describeValue } from './gate-words.ts';
import { NO_FIGURE } from './measures.ts';

const MOST_LINES = 3;

const WORSENED: Readonly<Record<Regression['figure'], string>> = {
  'leak.found': 'more left showing',
  'contained.found': 'fewer masked under the right type',
  'baits.sprung': 'more look-alikes masked',
  falsePositives: 'more false alarms',
  'negatives.flagged': 'more harmless documents flagged',
  'spanFree.flagged': 'more documents with no personal data flagged',
  'bytes.needless': 'more bytes masked without need',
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

export function gateCell({ score }: ScoredDetector): Cell {
  return checksCell(score.gate?.checks);
}

export function baselineCell({ score: { baseline } }: ScoredDetector): Cell {
  return baseline
    ? verdictCell(baseline.passed, plural(baseline.regressions.length, 'regression'))
    : NO_FIGURE;
}

/** The largest regressions, with the lines shared among the detectors. */
export function baselineLines(detectors: ScoredDetectors): string[] {
  const { baseline } = detectors[0].score;
  if (!baseline) return [];
  const size = ({ was, now }: Regression): number => Math.abs(now - was);
  const lines = detectors.flatMap(({ name, score }) =>
    (score.baseline?.regressions ?? [])
      .toSorted((a, b) => size(b) - size(a))
      .slice(0, Math.max(1, Math.floor(MOST_LINES / detectors.length)))
      .map((each) => `${name}: ${count(size(each))} ${WORSENED[each.figure]} in ${describeSubject(each)}.`),
  );
  const left = baseline.notCompared.map(partName);
  return [
    ...(lines.length > 0 ? firstLines(lines, 'detectors') : ['None: nothing compared has got worse.']),
    ...(left.length > 0 ? [`Not compared: ${listOf(left, 3)}.`] : []),
  ];
}

export function verdicts(detectors: ScoredDetectors): PagePart[] {
  const { gate, baseline } = detectors[0].score;
  if (!gate && !baseline) return [];
  const rules = detectors.map(({ score }) => checksByRule(score.gate));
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
      columns: [{ text: 'Rule' }, ...detectors.map(({ name }) => ({ text: name }))],
      rows: [...checksByRule(detectors[0].score.gate)].map(([key, checks]) => [
        { text: describeRule(checks) },
        ...rules.map((each) => checksCell(each.get(key))),
      ]),
    }),
    ...detectors.flatMap(({ name, score }) => fold(`The verdict on ${name}, in full`, verdictBlocks(score))),
  ];
}
