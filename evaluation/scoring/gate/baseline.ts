import { z } from 'zod';
import { partName } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import { nameOfInput } from '../../../core/input/bytes.ts';
import { isObject, parseJson } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { readText } from '../../../core/input/text.ts';
import { otherEdition } from '../input/other-edition.ts';
import { findMethod } from '../methods.ts';
import type { Bytes, Provenance, ScoreResult, Scores, SetResult } from '../result.ts';
import type { BaselineVerdict, Regression, SetAndSplit } from '../verdicts.ts';

const found = z.object({ found: z.int() });

const flagged = z.object({ total: z.int(), flagged: z.int() });
const falsePositives = z.record(z.string(), z.int());

const baselineSchema = z.object({
  signature: z.string(),
  method: z.int(),
  data: z.object({ edition: z.int().nullable() }).optional(),
  scope: z.object({ source: z.string(), types: z.array(z.string()) }),
  ignore: z.array(z.string()).default([]),
  results: z.array(
    z.object({
      set: z.string(),
      split: z.string(),
      digest: z.string(),
      byType: z.array(
        z.object({
          type: z.string(),
          leak: found,
          contained: found,
          falsePositives: falsePositives.default({}),
        }),
      ),
      negatives: flagged.optional(),
      spanFree: flagged.optional(),
      bytes: z.object({ predicted: z.int(), overlap: z.int() }).optional(),
      byFamily: z.array(z.object({ family: z.string(), baits: z.object({ sprung: z.int() }) })),
    }),
  ),
});

export type Baseline = z.infer<typeof baselineSchema> & { place: Place };
type EarlierResult = Baseline['results'][number];

const RENEW = 'make a new baseline with "pagida score --json"';

/** `method` is the one that the user asked for, if any. */
export function readBaseline(source: string | ScoreResult, method: number | undefined): Baseline {
  const place = { file: typeof source === 'string' ? nameOfInput(source) : 'baseline' };
  const value = typeof source === 'string' ? parseBaseline(readText(source), place) : source;
  if (!isObject(value) || typeof value.method !== 'number' || !('results' in value)) {
    throw new InputError(`this is not the result of a score; ${RENEW}`, place);
  }
  if (method !== undefined && value.method !== method) {
    throw new InputError(
      `it was scored by method ${value.method}; score with --method ${value.method} too, or ${RENEW}`,
      place,
    );
  }
  findMethod(value.method, place);
  return { ...parseWith(baselineSchema, value, () => place), place };
}

function parseBaseline(text: string, place: Place): unknown {
  try {
    return parseJson(text, place);
  } catch {
    throw new InputError(`this is not one JSON value; ${RENEW}`, place);
  }
}

function regressionsIn(earlier: EarlierResult, { set, split, byType, byFamily }: SetResult): Regression[] {
  const types = new Map(byType.map((row) => [row.type, row]));
  const falls = earlier.byType.flatMap(({ type, ...was }) => {
    const now = types.get(type);
    return (['leak', 'contained'] as const).map((view): Regression => {
      const counts = { was: was[view].found, now: now?.[view].found ?? 0 };
      return { set, split, type, family: null, figure: `${view}.found`, ...counts };
    });
  });
  const sprung = new Map(earlier.byFamily.map(({ family, baits }) => [family, baits.sprung]));
  const rises = byFamily.map(({ family, baits }): Regression => {
    const was = sprung.get(family) ?? 0;
    return { set, split, type: null, family, figure: 'baits.sprung', was, now: baits.sprung };
  });
  return [...falls.filter(({ was, now }) => now < was), ...rises.filter(({ was, now }) => now > was)];
}

/** A mask over a whole text hides every value, and only these counts show its price. */
function moreFalseAlarms(earlier: EarlierResult, result: SetResult): Regression[] {
  const whole = { set: result.set, split: result.split, type: null, family: null };
  const sum = (kinds: Record<string, number>): number =>
    Object.values(kinds).reduce((total, each) => total + each, 0);
  const wrong = new Map(earlier.byType.map(({ type, falsePositives: kinds }) => [type, sum(kinds)]));
  const needless = ({ predicted, overlap }: Pick<Bytes, 'predicted' | 'overlap'>): number =>
    predicted - overlap;
  const ofDocuments = (key: 'negatives' | 'spanFree'): Regression => ({
    ...whole,
    figure: `${key}.flagged`,
    was: (earlier[key] ?? result[key]).flagged,
    now: result[key].flagged,
  });
  const counts: Regression[] = [
    ...result.byType.map(
      ({ type, falsePositives: kinds }): Regression => ({
        ...whole,
        type,
        figure: 'falsePositives',
        was: wrong.get(type) ?? 0,
        now: sum(kinds),
      }),
    ),
    ofDocuments('negatives'),
    ...(result.spanFree.total > result.negatives.total ? [ofDocuments('spanFree')] : []),
    {
      ...whole,
      figure: 'bytes.needless',
      was: needless(earlier.bytes ?? result.bytes),
      now: needless(result.bytes),
    },
  ];
  return counts.filter(({ was, now }) => now > was);
}

function narrowing({ source, types }: Baseline['scope'] | Provenance['scope']): string {
  return source === 'option' ? `--types ${types.join(',')}` : 'no --types';
}

function listParts(parts: readonly SetAndSplit[]): string {
  return parts.map(partName).join(', ') || 'nothing';
}

export function compareWithBaseline(
  baseline: Baseline,
  { method, data, scope, ignore, results }: Scores,
): BaselineVerdict {
  const { place, signature } = baseline;
  if (narrowing(baseline.scope) !== narrowing(scope)) {
    throw new InputError(`it was scored with ${narrowing(baseline.scope)}; do the same, or ${RENEW}`, place);
  }
  if (String(baseline.ignore) !== String(ignore)) {
    const flag = baseline.ignore.length > 0 ? `--ignore ${baseline.ignore.join(',')}` : 'no --ignore';
    throw new InputError(`it was scored with ${flag}; do the same, or ${RENEW}`, place);
  }
  const same = (a: SetAndSplit, b: SetAndSplit): boolean => a.set === b.set && a.split === b.split;
  const partOf = ({ set, split }: SetAndSplit): SetAndSplit => ({ set, split });
  const pairs = results.flatMap((now) =>
    baseline.results.filter((was) => same(was, now)).map((was) => ({ was, now })),
  );
  if (pairs.length === 0) {
    throw new InputError(
      `it holds ${listParts(baseline.results)}, none of which was scored now; ${RENEW}`,
      place,
    );
  }
  const changed = pairs.filter(({ was, now }) => was.digest !== now.digest).map(({ now }) => now);
  if (changed.length > 0) {
    const edition = baseline.data?.edition;
    if (edition && data.edition && edition !== data.edition) {
      throw new InputError(`it was scored on ${otherEdition(edition, data.edition)}, or ${RENEW}`, place);
    }
    throw new InputError(
      `it was scored on other data for ${listParts(changed)}; leave those out with --set and --split, or ${RENEW}`,
      place,
    );
  }
  const compared = pairs.map(({ now }) => partOf(now));
  const notCompared = [...results, ...baseline.results].filter(
    (part) => !compared.some((each) => same(each, part)),
  );
  const regressions = pairs.flatMap(({ was, now }) => [
    ...regressionsIn(was, now),
    ...(findMethod(method).holdsFalseAlarms ? moreFalseAlarms(was, now) : []),
  ]);
  return {
    passed: regressions.length === 0,
    signature,
    compared,
    notCompared: notCompared.map(partOf),
    regressions,
  };
}
