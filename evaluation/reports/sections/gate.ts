import { partName } from '../../../core/document.ts';
import { bullets, heading, paragraph } from '../../../core/text/blocks.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import type { GateCheck } from '../../scoring/verdicts.ts';
import { NO_FIGURE } from '../measures.ts';
import { type Cell, fold, grid, type PagePart } from '../page.ts';
import type { ScoredDetector, ScoredDetectors } from '../scored-detectors.ts';
import { checksByRule } from '../views/checks-by-rule.ts';
import { familyInWords } from '../words/families.ts';
import { shortName } from '../words/sets.ts';
import { typeInWords } from '../words/types.ts';
import {
  describeFigure,
  describeLimits,
  describeRegression,
  describeRule,
  describeValue,
  failedChecks,
  namesNotCompared,
  worstRegressions,
} from '../words/verdicts.ts';

const MOST_LINES = 3;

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

function metCell(checks: readonly GateCheck[]): Cell {
  const met = checks.filter(({ passed }) => passed).length;
  return verdictCell(met === checks.length, `${count(met)} of ${count(checks.length)} met`);
}

function checksCell(checks: readonly GateCheck[] = []): Cell {
  const [first] = checks;
  if (!first) return NO_FIGURE;
  return checks.length === 1 ? verdictCell(first.passed, describeValue(first)) : metCell(checks);
}

function failuresId(index: number): string {
  return `failures-${index + 1}`;
}

/** `index` is the detector's place in the report. */
function linked(cell: Cell, index: number): Cell {
  return cell.passed === false ? { ...cell, link: { to: failuresId(index) } } : cell;
}

export function gateCell({ score: { gate } }: ScoredDetector, index: number): Cell {
  return gate ? linked(metCell(gate.checks), index) : NO_FIGURE;
}

export function baselineCell({ score: { baseline } }: ScoredDetector, index: number): Cell {
  return baseline
    ? linked(verdictCell(baseline.passed, plural(baseline.regressions.length, 'regression')), index)
    : NO_FIGURE;
}

/** The largest regressions, with the lines shared among the detectors. */
export function baselineLines(detectors: ScoredDetectors): string[] {
  const { baseline } = detectors[0].score;
  if (!baseline) return [];
  const lines = detectors.flatMap(({ name, score }) =>
    (score.baseline ? worstRegressions(score.baseline) : [])
      .slice(0, Math.max(1, Math.floor(MOST_LINES / detectors.length)))
      .map((each) => `${name}: ${describeRegression(each)}`),
  );
  const left = namesNotCompared(baseline);
  return [
    ...(lines.length > 0 ? firstLines(lines, 'detectors') : ['None: nothing compared has got worse.']),
    ...(left.length > 0 ? [`Not compared: ${listOf(left, 3)}.`] : []),
  ];
}

function failures({ gate, baseline }: ScoreResult): PagePart[] {
  const rows = (gate ? failedChecks(gate) : []).map((check) => {
    const { type, family, tag } = check;
    const words = typeInWords(type ?? '') ?? familyInWords(family ?? '');
    return [
      { text: [shortName(check), type ?? family, tag].filter(Boolean).join(', '), note: words },
      { text: describeValue(check), note: describeFigure(check) },
      { text: describeLimits(check) },
    ];
  });
  const columns = [{ text: 'Where' }, { text: 'It reaches' }, { text: 'It needs' }];
  const regressions = bullets((baseline ? worstRegressions(baseline) : []).map(describeRegression));
  return [
    ...grid({ title: 'Failed checks', look: 'plain', columns, rows }),
    ...(regressions.length > 0 ? [heading('Regressions'), ...regressions] : []),
  ];
}

export function verdicts(detectors: ScoredDetectors): PagePart[] {
  const { gate, baseline } = detectors[0].score;
  if (!gate && !baseline) return [];
  const rules = detectors.map(({ score }) => checksByRule(score.gate));
  return [
    paragraph(
      gate &&
        'A gate is a set of pass marks for a release, and is passed only if every one of its checks is met. A rule makes one check for each set, type or family that it names.',
      gate && 'A gate can be passed while a value still shows in part, so read it beside the leaks.',
      gate && gate.unchecked.length > 0 && `No rule checks ${listOf(gate.unchecked.map(partName))}.`,
      baseline &&
        'The baseline is an earlier result. A regression is any count that is worse than there, by however little.',
    ),
    ...grid({
      title: 'The gate, rule by rule',
      look: 'plain',
      columns: [{ text: 'Rule' }, ...detectors.map(({ name }) => ({ text: name }))],
      rows: [...checksByRule(detectors[0].score.gate)].map(([key, checks]) => [
        { text: describeRule(checks) },
        ...rules.map((each, index) => linked(checksCell(each.get(key)), index)),
      ]),
    }),
    ...detectors.flatMap(({ name, score }, index) =>
      fold(`What ${name} fails, worst first`, failures(score), failuresId(index)),
    ),
  ];
}
