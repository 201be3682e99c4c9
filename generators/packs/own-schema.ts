// What a pack may add to pagida's own types, check digits and names.
import { z } from 'zod';
import { type CheckRule, checkCharacter } from '../../validators/check-rule.ts';
import { NOT_TEXT, nameSchema, passesSchema, textSchema } from './schema-parts.ts';

const whole = (least: number, most: number): z.ZodInt => {
  const advice = `give a whole number from ${least} to ${most}`;
  return z.int(advice).min(least, advice).max(most, advice);
};

const LONGEST_CODE = 40;
const LARGEST_MOD = 1000;
const LARGEST_FACTOR = 1_000_000;
const WEIGHTED_KEYS = ['weights', 'mod', 'complement', 'remainders', 'letters', 'letterValues'] as const;

function faultOfRule(rule: CheckRule): [key: string, message: string] | undefined {
  const { digits, letters = 0, letterValues, weights, mod, remainders = {} } = rule;
  if (rule.luhn) {
    const stray = WEIGHTED_KEYS.find((key) => rule[key] !== undefined);
    return stray && [stray, `a Luhn scheme has only "digits"; take "${stray}" out`];
  }
  if (!weights || !mod) return [weights ? 'mod' : 'weights', 'give "weights" and "mod", or say "luhn: true"'];
  const weighed = letters + digits - 1;
  if (weights.length !== weighed)
    return [
      'weights',
      `give ${weighed} weights, one for each character before the check digit, not ${weights.length}`,
    ];
  if (letterValues && (letters === 0 || Object.keys(letterValues).length === 0))
    return ['letterValues', 'this needs a value for each letter, and "letters" to say how many open a value'];
  const beyond = Object.keys(remainders).find((result) => Number(result) >= mod);
  if (beyond) return ['remainders', `mod ${mod} never gives ${beyond}`];
  const isIssued = (_: unknown, result: number): boolean => checkCharacter(rule, result) !== null;
  return Array.from({ length: mod }).some(isIssued)
    ? undefined
    : ['remainders', 'no result is ever issued, so no value can pass'];
}

const CHECK_CHARACTER = 'give a digit, a capital letter, or null for a result that is never issued';

const scheme = z
  .strictObject({
    digits: whole(2, LONGEST_CODE).describe('How many digits a value has, the check digit among them.'),
    letters: whole(0, LONGEST_CODE).optional().describe('How many capitals stand before the digits.'),
    letterValues: z
      .record(z.string().regex(/^[A-ZΑ-Ω]$/, 'give one capital letter'), whole(0, LARGEST_FACTOR))
      .optional()
      .describe('What each letter counts for. By default A is 10 and Z is 35.'),
    luhn: z.boolean().optional().describe('The Luhn formula, in place of weights.'),
    weights: z
      .array(whole(0, LARGEST_FACTOR))
      .optional()
      .describe('One for each character before the check digit, from the left.'),
    mod: whole(2, LARGEST_MOD).optional(),
    complement: z.boolean().optional().describe('The check is mod less the remainder, and 0 for none.'),
    remainders: z
      .record(
        z.string().regex(/^(0|[1-9]\d*)$/, 'give a whole number'),
        z.union([z.int().min(0).max(9), z.string().regex(/^[\dA-Z]$/), z.null()], CHECK_CHARACTER),
      )
      .optional()
      .describe('What is written for a result, after any complement. Null means that it is never issued.'),
  })
  .superRefine((rule, context) => {
    const [key, message] = faultOfRule(rule) ?? [];
    if (key && message) context.addIssue({ code: 'custom', path: [key], message });
  });

const value = textSchema.refine((text) => text === text.trim(), 'a value cannot start or end with a blank');

const type = z.strictObject({
  pattern: textSchema.optional().describe('A template for a value, in which # is a digit.'),
  values: z
    .array(z.union([value, z.record(nameSchema, value)], `${NOT_TEXT}; or give its forms, as { nom, gen }`))
    .min(1)
    .optional()
    .describe('A fixed list. An entry may have named forms, which a slot chooses among.'),
  passes: passesSchema.default([]).describe('The schemes that every value passes.'),
});

const nameForms = z.strictObject({
  nom: value,
  gen: value.optional(),
  acc: value.optional(),
  voc: value.optional(),
  feminine: value.optional().describe("A surname as a woman bears it. By default, a man's genitive."),
});

const nameList = z
  .array(z.union([value, nameForms], 'give a name, or its forms as { nom, gen, acc, voc }'))
  .default([]);

export const OWN_KEYS = {
  schemes: z
    .record(
      z.string().regex(/^[a-z][a-z0-9.-]*$/, 'use small Latin letters, digits, dots and hyphens'),
      scheme,
    )
    .default({})
    .describe("Check digits of the family's own."),
  types: z
    .record(
      z
        .string()
        .regex(/^[A-Z][A-Z0-9]*(_[A-Z0-9]+)*$/, 'use Latin capitals and underscores, as in EMPLOYEE_ID'),
      type,
    )
    .default({})
    .describe('Types of personal data. The slot of EMPLOYEE_ID is {{a.employee-id}}.'),
  names: z
    .strictObject({
      surnames: nameList.describe('In the masculine nominative.'),
      given: z
        .strictObject(
          { m: nameList, f: nameList },
          {
            error: ({ code }) =>
              code === 'invalid_type' ? 'give them by gender, as { m: […], f: […] }' : undefined,
          },
        )
        .default({ m: [], f: [] }),
    })
    .optional()
    .describe("The names of the family's people."),
};

export type TypeData = z.infer<typeof type>;
