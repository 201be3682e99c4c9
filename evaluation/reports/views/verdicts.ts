import { partName } from '../../../core/document.ts';
import { type Block, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { count, plural } from '../../../core/text/words.ts';
import type { ScoreResult, SetResult } from '../../scoring/result.ts';
import type { BaselineVerdict, GateCheck, GateVerdict } from '../../scoring/verdicts.ts';
import { decimal, outOf, withInterval } from '../words/format.ts';
import { describeSubject, namesNotCompared } from '../words/verdicts.ts';
import { checksByRule } from './checks-by-rule.ts';

export function gateHeading({ passed, checks }: GateVerdict): Block {
  const all = plural(checks.length, 'check');
  return heading(
    passed
      ? `Gate: PASSED ${all}`
      : `Gate: FAILED ${count(checks.filter((each) => !each.passed).length)} of ${all}`,
  );
}

export function baselineHeading({ passed, regressions }: BaselineVerdict): Block {
  return heading(
    passed
      ? 'Baseline: PASSED, with no regression'
      : `Baseline: FAILED, with ${plural(regressions.length, 'regression')}`,
  );
}

function limitsAsWritten({ min, max }: GateCheck): string {
  if (min !== null && max !== null) return `${min} to ${max}`;
  return min === null ? `at most ${max}` : `at least ${min}`;
}

/** Every failure of a rule; or, where all its checks hold, the one with least to spare. */
function ruleTable(checks: readonly GateCheck[]): Block[] {
  const spare = ({ value, min, max }: GateCheck): number =>
    Math.min(
      (value ?? 0) - (min ?? Number.NEGATIVE_INFINITY),
      (max ?? Number.POSITIVE_INFINITY) - (value ?? 0),
    );
  const failed = checks.filter(({ passed }) => !passed);
  const closest = checks.reduce((least, check) => (spare(check) < spare(least) ? check : least));
  const needs = `${closest.figure} ${limitsAsWritten(closest)}`;
  const rule = closest.rule === needs ? needs : `${closest.rule}: ${needs}`;
  const cells = (check: GateCheck): string[] => [
    describeSubject(check),
    decimal(check.value),
    decimal(check.holdout),
  ];
  if (failed.length === 0) {
    const [subject, value, holdout] = cells(closest);
    const which =
      checks.length > 1 ? `The closest of ${checks.length} is ${subject}, with` : `${subject} has`;
    return [
      paragraph(
        `PASS  ${rule}. ${which} ${value}${closest.holdout === null ? '' : ` (holdout ${holdout})`}.`,
      ),
    ];
  }
  return [
    paragraph(`FAIL  ${rule}.`),
    ...table(
      ['where', closest.figure, 'on holdout', 'off by'],
      failed.map((check) => [...cells(check), decimal(check.by)]),
    ),
  ];
}

function leaks({ checks }: GateVerdict, results: readonly SetResult[]): Block[] {
  const sets = new Set(checks.map(({ set }) => set));
  const gated = results.filter(({ set, leak }) => leak.gold > 0 && sets.has(set));
  const rows = gated.map(({ set, split, leak, people, contained }) => [
    partName({ set, split }),
    outOf(leak.gold - leak.found, leak.gold),
    outOf(people.gold - people.found, people.gold),
    withInterval(contained.recall, contained.recallInterval),
    withInterval(contained.precision, contained.precisionInterval),
  ]);
  if (rows.length === 0) return [];
  const noHoldout = !gated.some(({ split }) => split === 'holdout') && 'No holdout split was scored.';
  return [
    paragraph(
      'A floor on partial or exact can hold while a value still shows, so here are the leaks.',
      noHoldout,
    ),
    ...table(['set', 'spans that leak', 'people exposed', 'contained recall', 'precision'], rows),
  ];
}

function gateBlocks(gate: GateVerdict, { results, scope }: ScoreResult): Block[] {
  return [
    gateHeading(gate),
    ...(scope.source === 'option'
      ? [
          paragraph(
            `--types leaves only ${scope.types.join(', ')} in the typed views and the false alarms.`,
            'A rule on leak, people or bytes still counts every type.',
          ),
        ]
      : []),
    ...[...checksByRule(gate).values()].flatMap(ruleTable),
    ...(gate.unchecked.length > 0
      ? [paragraph(`Not checked by any rule: ${gate.unchecked.map(partName).join(', ')}.`)]
      : []),
    ...leaks(gate, results),
  ];
}

export function beforeAndAfter({ totals }: BaselineVerdict): Block[] {
  const change = ({ was, now }: { was: number; now: number }): string =>
    was === now
      ? count(now)
      : `${count(was)} → ${count(now)} (${now > was ? '+' : '−'}${count(Math.abs(now - was))})`;
  return table(
    ['before → after', 'left showing', 'look-alikes masked', 'harmless flagged'],
    totals.map((each) => [partName(each), ...[each.leaks, each.baitsSprung, each.flagged].map(change)]),
  );
}

function baselineBlocks(baseline: BaselineVerdict): Block[] {
  const { regressions, compared } = baseline;
  const leftOut = namesNotCompared(baseline);
  return [
    baselineHeading(baseline),
    ...beforeAndAfter(baseline),
    ...table(
      ['where', 'figure', 'was', 'now', 'worse by'],
      regressions.map((each) => [
        describeSubject(each),
        each.figure,
        ...[each.was, each.now, Math.abs(each.now - each.was)].map(count),
      ]),
      2,
    ),
    paragraph(
      `Compared: ${compared.map(partName).join(', ')}.`,
      leftOut.length > 0 && `In only one of the two, so not compared: ${leftOut.join(', ')}.`,
      'A baseline compares counts, so a new leak can hide behind one that was fixed. "pagida diff" compares span by span.',
    ),
  ];
}

export function verdictBlocks(result: ScoreResult): Block[] {
  const { gate, baseline } = result;
  return [...(gate ? gateBlocks(gate, result) : []), ...(baseline ? baselineBlocks(baseline) : [])];
}
