import { partName } from '../../../core/document.ts';
import { count, listOf } from '../../../core/text/words.ts';
import { IS_A_SHARE } from '../../scoring/gate/rules.ts';
import type { BaselineVerdict, GateCheck, GateVerdict, Regression, Subject } from '../../scoring/verdicts.ts';
import { decimal, percent } from './format.ts';

/** What follows "at least 90%". Any other figure goes by its path. */
const FIGURES = new Map([
  ['leak.recall', 'of values masked whole'],
  ['people.recall', 'of people protected'],
  ['partial.recall', 'of values found under the right type, at least in part'],
  ['contained.recall', 'of values masked whole under the right type'],
  ['exact.recall', 'of values found exactly, under the right type'],
  ['partial.precision', 'of masks on a value of their type'],
  ['exact.precision', 'of masks exactly right'],
  ['exact.f1', 'agreement between masks and values, end to end (exact F1)'],
  ['bytes.precision', 'of masked text being personal data'],
  ['baits.rate', 'of look-alikes masked'],
  ['negatives.rate', 'of harmless documents flagged'],
  ['twins.rate', 'of twins told apart'],
]);

const WORSENED: Readonly<Record<Regression['figure'], string>> = {
  'leak.found': 'more left showing',
  'contained.found': 'fewer masked under the right type',
  'baits.sprung': 'more look-alikes masked',
  falsePositives: 'more false alarms',
  'negatives.flagged': 'more harmless documents flagged',
  'spanFree.flagged': 'more documents with no personal data flagged',
  'bytes.needless': 'more bytes masked without need',
};

const MOST_NAMED = 3;
const PLURALS = { type: 'types', family: 'families', tag: 'tags' };

export function amount(figure: string, value: number): string {
  return IS_A_SHARE.test(figure) ? `${decimal(Number((value * 100).toFixed(8)))}%` : decimal(value);
}

export function describeLimits({ figure, min, max }: GateCheck): string {
  const floor = min === 1 && IS_A_SHARE.test(figure) ? '' : 'at least ';
  return [min !== null && floor + amount(figure, min), max !== null && `at most ${amount(figure, max)}`]
    .filter(Boolean)
    .join(' and ');
}

/** A result names the built-in gate's first rule in the scorer's own terms. */
export function ruleName({ rule }: GateCheck): string {
  return rule === 'Every span is touched' ? 'Every value is found' : rule;
}

/** Such as "Precision in Greek: at least 90% of masks on a value of their type". */
export function describeRule(checks: readonly [GateCheck, ...GateCheck[]]): string {
  const [first] = checks;
  const all = (key: 'set' | 'type' | 'family' | 'tag'): string[] => [
    ...new Set(checks.flatMap((check) => check[key] ?? [])),
  ];
  const each = (['type', 'family', 'tag'] as const)
    .filter((key) => first[key] !== null)
    .map(
      (key) =>
        `, for ${all(key).length > MOST_NAMED ? `each of ${all(key).length} ${PLURALS[key]}` : listOf(all(key))}`,
    );
  const isNamed = !first.rule.startsWith(`${first.figure} at `);
  const title = isNamed ? ruleName(first) : `In ${listOf(all('set'), MOST_NAMED)}`;
  return `${title}: ${describeLimits(first)} ${describeFigure(first)}${each.join('')}`;
}

/** A figure that only just fails is not rounded onto its limit. */
export function describeValue({ figure, value, min, max, passed }: GateCheck): string {
  if (value === null) return 'none in scope';
  const isNear = [min, max].some((limit) => limit !== null && Math.abs(limit - value) < 0.001);
  return IS_A_SHARE.test(figure) && (passed || !isNear) ? `${percent(value)}%` : amount(figure, value);
}

export function describeSubject({ set, split, type, family, tag }: Subject): string {
  return [partName({ set, split }), type ?? family, tag].filter(Boolean).join(' ');
}

/** The worst first: those furthest from their limit, and shares before counts. */
export function failedChecks({ checks }: GateVerdict): GateCheck[] {
  const isShare = ({ figure }: GateCheck): number => Number(IS_A_SHARE.test(figure));
  return checks.filter(({ passed }) => !passed).sort((a, b) => isShare(b) - isShare(a) || b.by - a.by);
}

export function describeFigure({ figure }: GateCheck): string {
  return FIGURES.get(figure) ?? `in ${figure}`;
}

export function describeFailure(check: GateCheck): string {
  return `${describeSubject(check)}: ${describeValue(check)} ${describeFigure(check)}; it needs ${describeLimits(check)}.`;
}

/** The sets, splits and families that only one of the two results has. */
export function namesNotCompared({ notCompared, familiesNotCompared }: BaselineVerdict): string[] {
  return [...notCompared.map(partName), ...familiesNotCompared];
}

/** Leaks first, and then the largest. */
export function worstRegressions({ regressions }: BaselineVerdict): Regression[] {
  const rank = ({ figure }: Regression): number =>
    figure === 'leak.found' ? 0 : figure === 'bytes.needless' ? 2 : 1;
  return regressions.toSorted(
    (a, b) => rank(a) - rank(b) || Math.abs(b.now - b.was) - Math.abs(a.now - a.was),
  );
}

export function describeRegression(regression: Regression): string {
  return `${count(Math.abs(regression.now - regression.was))} ${WORSENED[regression.figure]} in ${describeSubject(regression)}.`;
}
