import { z } from 'zod';
import { GOLD_SETS } from '../../../core/document.ts';
import { describePlace, InputError, type Place } from '../../../core/errors.ts';
import { type KeyPath, parseWith } from '../../../core/input/schema.ts';
import { openYaml } from '../../../core/input/yaml.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import { figurePaths } from './figure-paths.ts';

/** In place of names: each one that the data has. */
export const EACH = 'each';

type Names = string | readonly string[];

/** A floor or a ceiling on one figure. */
export interface GateRule {
  name?: string | undefined;
  /** Such as `leak.recall`. */
  figure: string;
  min?: number | undefined;
  max?: number | undefined;
  /** Each set, unless some are named. */
  set?: Names | undefined;
  /** `main`, unless some are named. */
  split?: Names | undefined;
  type?: Names | undefined;
  family?: Names | undefined;
  /** A tag of spans or of their documents, such as `script:greeklish`. A `form:` tag may have a `type` beside it. */
  tag?: Names | undefined;
}

export interface Gate {
  rules: readonly GateRule[];
}

export interface PlacedGate extends Gate {
  /** Where a rule stands. The built-in gate has no file, and passes over the sets that the data lacks. */
  placeOf: ((rule: number) => Place) | null;
}

const BUILT_IN_RULES: readonly GateRule[] = [
  { name: 'Every span is touched', set: GOLD_SETS, type: EACH, figure: 'partial.recall', min: 1 },
  { name: 'Precision in Greek', set: 'gold-el', figure: 'partial.precision', min: 0.9 },
  { name: 'Precision in English', set: 'gold-en', figure: 'partial.precision', min: 0.95 },
  { name: 'Exact boundaries in Greek', set: 'gold-el', type: EACH, figure: 'exact.f1', min: 0.9 },
];

const OF_A_TAG = /^(?:exact|partial|contained|leak)\.(?:gold|found|recall)$/;

export const IS_A_SHARE = /\.(recall|precision|f1|rate)$/;

function faultsOf({
  figure,
  min,
  max,
  type,
  family,
  tag,
}: GateRule): [key: string, message: string] | undefined {
  const { all, ofAType } = figurePaths();
  if (!all.includes(figure)) return ['figure', unknownName('figure', figure, all)];
  if (type !== undefined && family !== undefined)
    return ['family', 'a rule takes a type or a family, not both'];
  if (tag !== undefined && family !== undefined)
    return ['family', 'a rule takes a tag or a family, not both'];
  if (tag !== undefined && !OF_A_TAG.test(figure))
    return ['tag', `${figure} is not counted by tag; only recall is, as in leak.recall`];
  if (tag !== undefined && type !== undefined && ![tag].flat().every((each) => each.startsWith('form:')))
    return ['type', 'only a form: tag is counted by type; take the type out'];
  if (type !== undefined && !ofAType.includes(figure)) return ['type', `${figure} is not counted by type`];
  if (min === undefined && max === undefined) return ['figure', 'give this figure a min, a max or both'];
  if (min !== undefined && max !== undefined && min > max)
    return ['min', 'no figure can pass: min is above max'];
  const percentage = Object.entries({ min, max }).find(([, limit = 0]) => limit > 1);
  if (percentage && IS_A_SHARE.test(figure))
    return [percentage[0], `${figure} runs from 0 to 1: write 95% as 0.95`];
  return undefined;
}

const name = z.union([z.string().trim().min(1), z.int().transform(String)]);
const names = z.union([name, z.array(name).min(1)], `give a name, a list of names or "${EACH}"`).optional();
const limit = z.number('give a number, such as 0.95').min(0, 'no figure is below 0').optional();

const ruleSchema = z
  .strictObject({
    name: name.optional(),
    figure: z.string('name a figure, such as leak.recall').trim(),
    min: limit,
    max: limit,
    set: names,
    split: names,
    type: names,
    family: names,
    tag: names,
  })
  .superRefine((rule, context) => {
    const [key, message] = faultsOf(rule) ?? [];
    if (key && message) context.addIssue({ code: 'custom', path: [key], message });
  });

const NEEDS_RULES = 'a gate needs "rules", a list with at least one rule';
const gateSchema = z.strictObject(
  { rules: z.array(ruleSchema, NEEDS_RULES).min(1, NEEDS_RULES) },
  { error: ({ code }) => (code === 'invalid_type' ? NEEDS_RULES : undefined) },
);

function readGate(source: string | Gate): PlacedGate {
  const file = typeof source === 'string' ? openYaml(source) : undefined;
  const placeOf = (path: KeyPath): Place => file?.placeOf(path) ?? { file: 'gate' };
  const { rules } = file ? file.read(gateSchema) : parseWith(gateSchema, source, placeOf);
  return { rules, placeOf: (rule) => placeOf(['rules', rule]) };
}

export function readGates(gate: boolean | Gate | undefined, own: string | Gate | undefined): PlacedGate[] {
  return [
    ...(gate === true ? [{ rules: BUILT_IN_RULES, placeOf: null }] : []),
    ...(typeof gate === 'object' ? [readGate(gate)] : []),
    ...(own === undefined ? [] : [readGate(own)]),
  ];
}

const BETTER_HIGH =
  /\.(?:recall|precision|f1|found|correct|overlap|protected)$|^twins\.(?:rate|\w*[rR]ight)$/;
const BETTER_LOW =
  /^(?:misses|falsePositives|weightedFalsePositives)\.|(?<!^twins)\.(?:rate|sprung|flagged|missed|lost|with|without)$/;

function whyEasy({ figure, min, max }: GateRule): string | undefined {
  if (BETTER_HIGH.test(figure) && !min)
    return max === undefined
      ? `${figure} is never below 0`
      : `more ${figure} is better, so a max alone passes a detector that finds nothing; did you mean min?`;
  if (!BETTER_LOW.test(figure)) return undefined;
  if (max === undefined)
    return `less ${figure} is better, so a min alone passes the worst detector; did you mean max?`;
  return max === 1 && IS_A_SHARE.test(figure) ? `${figure} is never above 1` : undefined;
}

/** The rules that the worst of detectors would pass. */
export function warningsOnGate({ rules, placeOf }: PlacedGate): string[] {
  return rules.flatMap((rule, index) => {
    const cause = placeOf && whyEasy(rule);
    return cause ? [`${describePlace(placeOf(index))}: ${cause}`] : [];
  });
}

/** For a system that gives no labels. */
export function refuseTypedRules({ rules, placeOf }: PlacedGate): void {
  const index = rules.findIndex(({ figure }) => /^(?:exact|partial|contained)\./.test(figure));
  if (index < 0) return;
  throw new InputError(
    `this system gives no labels, so ${rules[index]?.figure} is not measured; gate it on leak, bytes, baits or negatives, with --gate-file`,
    placeOf?.(index),
  );
}
