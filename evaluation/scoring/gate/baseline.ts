import { partName } from '../../../core/document.ts';
import { InputError } from '../../../core/errors.ts';
import { otherEdition } from '../input/other-edition.ts';
import { findMethod, type Method } from '../methods.ts';
import type { HeldCounts, Provenance, Scores, SetResult } from '../result.ts';
import type { BaselineVerdict, BeforeAndAfter, Regression, SetAndSplit } from '../verdicts.ts';
import { type Baseline, RENEW } from './baseline-file.ts';

type Earlier = Baseline['results'][number];

/** The counts of the same documents, then and now. */
interface Compared extends SetAndSplit {
  was: readonly HeldCounts[];
  now: readonly HeldCounts[];
  /** The families that only one of the two has. */
  apart: string[];
  hasOtherSpanFree: boolean;
}

/** The columns of a type's row. */
const [SPANS, MASKED, CONTAINED, FALSE_POSITIVES] = [1, 2, 3, 4] as const;

function summed(rows: readonly (readonly [string, ...number[]])[], column: number): Map<string, number> {
  const sums = new Map<string, number>();
  for (const row of rows) sums.set(row[0], (sums.get(row[0]) ?? 0) + (row[column] as number));
  return sums;
}

function total(held: readonly HeldCounts[], count: (each: HeldCounts) => number): number {
  return held.reduce((sum, each) => sum + count(each), 0);
}

function regressionsIn(
  { set, split, was, now, hasOtherSpanFree }: Compared,
  { holdsFalseAlarms }: Method,
): Regression[] {
  const whole = { set, split, type: null, family: null, tag: null };
  const byName = (figure: Regression['figure'], key: 'types' | 'sprung', column: number): Regression[] => {
    const [before, after] = [was, now].map((held) =>
      summed(
        held.flatMap((each) => each[key] as [string, ...number[]][]),
        column,
      ),
    ) as [Map<string, number>, Map<string, number>];
    return [...new Set([...before.keys(), ...after.keys()])].map((name) => ({
      ...whole,
      [key === 'types' ? 'type' : 'family']: name,
      figure,
      was: before.get(name) ?? 0,
      now: after.get(name) ?? 0,
    }));
  };
  const ofAll = (figure: Regression['figure'], count: (each: HeldCounts) => number): Regression => ({
    ...whole,
    figure,
    was: total(was, count),
    now: total(now, count),
  });
  const contained = byName('contained.found', 'types', CONTAINED);
  const finds = byName('leak.found', 'types', MASKED).flatMap((masked, index) => [
    masked,
    contained[index] as Regression,
  ]);
  // A mask over a whole text hides every value, and only these counts show its price.
  const falseAlarms = [
    ...byName('falsePositives', 'types', FALSE_POSITIVES),
    ofAll('negatives.flagged', ({ negativesFlagged }) => negativesFlagged),
    ...(hasOtherSpanFree ? [ofAll('spanFree.flagged', ({ spanFreeFlagged }) => spanFreeFlagged)] : []),
    ofAll('bytes.needless', ({ needlessBytes }) => needlessBytes),
  ];
  return [
    ...finds.filter((each) => each.now < each.was),
    ...[...byName('baits.sprung', 'sprung', 1), ...(holdsFalseAlarms ? falseAlarms : [])].filter(
      (each) => each.now > each.was,
    ),
  ];
}

function beforeAndAfter({ set, split, was, now }: Compared): BeforeAndAfter {
  const both = (count: (each: HeldCounts) => number): { was: number; now: number } => ({
    was: total(was, count),
    now: total(now, count),
  });
  return {
    set,
    split,
    leaks: both(({ types }) => types.reduce((sum, row) => sum + row[SPANS] - row[MASKED], 0)),
    baitsSprung: both(({ sprung }) => sprung.reduce((sum, [, baits]) => sum + baits, 0)),
    flagged: both(({ spanFreeFlagged }) => spanFreeFlagged),
  };
}

/** Undefined where the documents differ by more than whole families that came or went. */
function sharedPart(earlier: Earlier, result: SetResult): Compared | undefined {
  const { set, split, digest, held, spanFree, negatives } = result;
  const part = { set, split, hasOtherSpanFree: spanFree.total > negatives.total };
  if (earlier.digest === digest) return { ...part, was: earlier.held, now: held, apart: [] };
  const digestsOf = (all: readonly HeldCounts[]): Map<string, string> =>
    new Map(all.map((each) => [each.family, each.digest]));
  const [before, after] = [digestsOf(earlier.held), digestsOf(held)];
  const isShared = ({ family }: HeldCounts): boolean => before.has(family) && after.has(family);
  const now = held.filter(isShared);
  if (now.length === 0 || now.some((each) => before.get(each.family) !== each.digest)) return undefined;
  const apart = [...held, ...earlier.held].filter((each) => !isShared(each)).map(({ family }) => family);
  return { ...part, was: earlier.held.filter(isShared), now, apart };
}

function narrowing({ source, types }: Baseline['scope'] | Provenance['scope']): string {
  return source === 'option' ? `--types ${types.join(',')}` : 'no --types';
}

function listParts(parts: readonly SetAndSplit[]): string {
  return parts.map(partName).join(', ') || 'nothing';
}

function requireSameSettings({ place, ...baseline }: Baseline, { scope, ignore }: Scores): void {
  if (narrowing(baseline.scope) !== narrowing(scope))
    throw new InputError(`it was scored with ${narrowing(baseline.scope)}; do the same, or ${RENEW}`, place);
  if (String(baseline.ignore) === String(ignore)) return;
  const flag = baseline.ignore.length > 0 ? `--ignore ${baseline.ignore.join(',')}` : 'no --ignore';
  throw new InputError(`it was scored with ${flag}; do the same, or ${RENEW}`, place);
}

function otherData(
  { data: earlier, place }: Baseline,
  { data }: Scores,
  changed: readonly SetAndSplit[],
): InputError {
  if (earlier?.edition && data.edition && earlier.edition !== data.edition)
    return new InputError(
      `it was scored on ${otherEdition(earlier.edition, data.edition)}, or ${RENEW}`,
      place,
    );
  return new InputError(
    `it was scored on other data for ${listParts(changed)}; leave those out with --set and --split, or ${RENEW}`,
    place,
  );
}

export function compareWithBaseline(baseline: Baseline, scores: Scores): BaselineVerdict {
  requireSameSettings(baseline, scores);
  const same = (a: SetAndSplit, b: SetAndSplit): boolean => a.set === b.set && a.split === b.split;
  const partOf = ({ set, split }: SetAndSplit): SetAndSplit => ({ set, split });
  const pairs = scores.results.flatMap((now) =>
    baseline.results.filter((was) => same(was, now)).map((was) => ({ now, shared: sharedPart(was, now) })),
  );
  if (pairs.length === 0)
    throw new InputError(
      `it holds ${listParts(baseline.results)}, none of which was scored now; ${RENEW}`,
      baseline.place,
    );
  const unheld = scores.families.find(
    (name) => !baseline.results.some(({ held }) => held.some(({ family }) => family === name)),
  );
  if (unheld !== undefined && pairs.some(({ shared }) => !shared))
    throw new InputError(
      `it holds no counts of its own for the family ${unheld}; leave out --family, or ${RENEW}`,
      baseline.place,
    );
  const changed = pairs.filter(({ shared }) => !shared).map(({ now }) => now);
  if (changed.length > 0) throw otherData(baseline, scores, changed);
  const compared = pairs.flatMap(({ shared }) => shared ?? []);
  const regressions = compared.flatMap((each) => regressionsIn(each, findMethod(scores.method)));
  return {
    passed: regressions.length === 0,
    signature: baseline.signature,
    compared: compared.map(partOf),
    notCompared: [...scores.results, ...baseline.results]
      .filter((part) => !compared.some((each) => same(each, part)))
      .map(partOf),
    familiesNotCompared: [
      ...new Set(compared.flatMap(({ set, apart }) => apart.map((family) => `${set}/${family}`))),
    ],
    totals: compared.map(beforeAndAfter),
    regressions,
  };
}
