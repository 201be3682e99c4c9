import { partName } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import type { Manifest } from '../../../sets/data/manifest.ts';
import type { SetResult, TagFigures } from '../result.ts';
import type { GateCheck, GateVerdict, Subject } from '../verdicts.ts';
import { figureAt } from './figure-paths.ts';
import { EACH, type GateRule, type PlacedGate } from './rules.ts';

const KEYS = ['set', 'split', 'type', 'family', 'tag'] as const;

interface Row extends Subject {
  figures: Pick<TagFigures, 'exact'>;
}

function rowsOf(rule: GateRule, results: readonly SetResult[]): Row[] {
  return results.flatMap((result): Row[] => {
    const whole = { set: result.set, split: result.split, type: null, family: null, tag: null };
    if (rule.tag)
      return result.byTag.map((figures) => ({ ...whole, type: figures.type, tag: figures.tag, figures }));
    if (rule.type) return result.byType.map((figures) => ({ ...whole, type: figures.type, figures }));
    if (rule.family) return result.byFamily.map((figures) => ({ ...whole, family: figures.family, figures }));
    return [{ ...whole, figures: result }];
  });
}

function named(rule: GateRule, key: keyof Subject): string[] {
  const names = [rule[key] ?? (key === 'split' ? 'main' : EACH)].flat();
  return names.includes(EACH) ? [] : names;
}

function describeRule({ name, figure, min, max }: GateRule): string {
  const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`];
  return name ?? `${figure} ${limits.filter(Boolean).join(' and ')}`;
}

function checksOf(rule: GateRule, rows: readonly Row[]): GateCheck[] {
  const { figure, min = null, max = null } = rule;
  const wanted = KEYS.map((key) => [key, new Set(named(rule, key))] as const);
  const keyOf = ({ set, type, family, tag }: Subject): string => JSON.stringify([set, type, family, tag]);
  const heldOut = new Map(
    rows.filter(({ split }) => split === 'holdout').map((row) => [keyOf(row), row.figures]),
  );
  return rows
    .filter((row) => wanted.every(([key, names]) => names.size === 0 || names.has(row[key] ?? '')))
    .flatMap(({ figures, ...subject }) => {
      const value = figureAt(figures, figure);
      const silent = min !== null && figure.endsWith('.precision') && figures.exact.gold > 0;
      if (value === null && !silent) return [];
      const by = Math.max(0, (min ?? 0) - (value ?? 0), max === null ? 0 : (value ?? 0) - max);
      const holdout = figureAt(heldOut.get(keyOf(subject)), figure);
      return [
        { rule: describeRule(rule), ...subject, figure, min, max, value, passed: by === 0, by, holdout },
      ];
    });
}

/** A misspelt name must not pass for a rule that holds. */
function requireChecked(
  rule: GateRule,
  scored: readonly Partial<Subject>[],
  checks: readonly GateCheck[],
  place: Place,
): void {
  for (const key of KEYS) {
    const known = new Set(scored.flatMap((row) => row[key] ?? []));
    const unknown = named(rule, key).find((name) => !known.has(name));
    if (unknown !== undefined) {
      throw new InputError(
        `this rule names something that was not scored: ${unknownName(key, unknown, known)}`,
        place,
      );
    }
  }
  for (const key of checks.length > 0 ? KEYS : []) {
    const checked = new Set(checks.map((check) => check[key]));
    const idle = named(rule, key).find((name) => !checked.has(name));
    if (idle !== undefined) {
      throw new InputError(
        `the ${key} "${idle}" has no ${rule.figure} for this rule to check; take it out`,
        place,
      );
    }
  }
  if (checks.length === 0) {
    throw new InputError(
      `nothing that this rule names has a ${rule.figure}; name other data or take it out`,
      place,
    );
  }
}

function gateChecks({ rules, placeOf }: PlacedGate, results: readonly SetResult[]): GateCheck[] {
  const all = rules.flatMap((rule, index) => {
    const rows = rowsOf(rule, results);
    const checks = checksOf(rule, rows);
    if (placeOf) requireChecked(rule, [...results, ...rows], checks, placeOf(index));
    return checks;
  });
  if (all.length > 0) return all;
  throw new InputError(
    'the built-in gate reads the main split of gold-el and gold-en, and no span of theirs was scored; ' +
      'score one of them, or write rules for this data and use --gate-file',
  );
}

/** `manifest` tells of the parts of the dataset that were not even scored. */
export function applyGate(
  gates: readonly PlacedGate[],
  results: readonly SetResult[],
  manifest: Manifest | null,
): GateVerdict {
  const checks = gates.flatMap((gate) => gateChecks(gate, results));
  const listed = (manifest?.files ?? []).filter(({ set, documents }) => documents > 0 && set !== 'arguable');
  const parts = new Map(
    [...listed, ...results].map(({ set, split }) => [partName({ set, split }), { set, split }]),
  );
  for (const check of checks) parts.delete(partName(check));
  return { passed: checks.every(({ passed }) => passed), checks, unchecked: [...parts.values()] };
}
