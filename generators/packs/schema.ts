import { z } from 'zod';
import type { Lang } from '../../core/document.ts';
import { GENDERS, LANGS, SPLITS } from '../../core/document.ts';
import { oneOfNames } from '../../core/input/options.ts';
import { RIGHT_FOR_BAITS, TYPES } from '../../core/labels/taxonomy.ts';
import { DWELLINGS } from '../countries/conventions.ts';
import { COUNTRY_CODES } from '../draw-context.ts';
import { LETTERS } from '../locales/letters.ts';
import { STOCKS } from '../locales/locale.ts';
import { ORIGINS } from '../locales/names/name.ts';
import { OWN_KEYS } from './own-schema.ts';
import { NOT_TEXT, nameSchema, passesSchema, textSchema } from './schema-parts.ts';

const PACK_SETS = ['gold-el', 'gold-en', 'negative', 'twins', 'arguable'] as const;

const bait = z
  .strictObject({
    pattern: textSchema.optional().describe('A template for its text, in which # is a digit.'),
    values: z
      .array(
        z.union([textSchema, z.strictObject({ text: textSchema, passes: passesSchema })], {
          error: `${NOT_TEXT}; or give { text, passes }`,
        }),
      )
      .min(1)
      .optional()
      .describe('A fixed list. An entry that passes a check says so itself.'),
    stock: oneOfNames('stock', STOCKS)
      .optional()
      .describe('A built-in stock of proper nouns, which decline.'),
    maker: z.string().optional().describe('A bait maker from --code.'),
    mimics: z
      .string()
      .meta({ examples: TYPES })
      .nullable()
      .default(null)
      .describe('The type that it looks like.'),
    passes: passesSchema.default([]).describe('The schemes that it passes on purpose. It fails all others.'),
    nearMiss: z.string().optional().describe('A scheme that it fails by one digit.'),
    allow: z
      .array(z.string().meta({ examples: [...RIGHT_FOR_BAITS, ...TYPES] }))
      .default([])
      .describe('Labels that are right for it.'),
  })
  .describe(
    'A kind of bait. With no pattern, values, stock or maker, templates spell it out: {{bait.kind: text}}.',
  );

const traits = z.strictObject({
  gender: oneOfNames('gender', GENDERS).optional(),
  age: z
    .string({ error: 'expected a range, such as 6-12' })
    .regex(/^\d{1,2}-\d{1,2}$/, 'expected a range, such as 6-12')
    .optional(),
  family: nameSchema.optional().describe("Another person's role. The two share a surname and a home."),
  home: oneOfNames('home', [...DWELLINGS, 'any'])
    .optional()
    .describe('The kind of address. A street by default.'),
  origin: oneOfNames('origin', ORIGINS).optional(),
  register: oneOfNames('register', ['formal', 'everyday'])
    .optional()
    .describe('Γεώργιος or Γιώργος, whatever the genre.'),
});

const country = oneOfNames('country', COUNTRY_CODES);

const template = z.strictObject({
  id: nameSchema,
  split: oneOfNames('split', SPLITS).default('main'),
  genre: nameSchema.default('prose'),
  lang: oneOfNames('language', LANGS).optional(),
  country: z.union([country, z.array(country).min(1)]).optional(),
  letters: oneOfNames('letters', LETTERS)
    .optional()
    .describe('Rewrites the whole document in these letters.'),
  tags: z.array(z.string().regex(/^[a-z][a-z-]*:\S+$/, 'a tag is key:value')).default([]),
  people: z.record(nameSchema, traits).default({}),
  text: textSchema.optional(),
  gold: textSchema.optional().describe('Twins only: the half in which the shared string is personal.'),
  negative: textSchema.optional().describe('Twins only: the half in which it is a bait, labelled =twin.'),
});

export const packSchema = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(1).default(1),
    set: oneOfNames('set', PACK_SETS).default('negative'),
    family: nameSchema,
    extends: nameSchema.optional().describe('A built-in family that these templates add to.'),
    about: z.string().optional().describe('One line on what the family holds.'),
    lang: oneOfNames('language', LANGS).optional().describe('For templates that name none.'),
    lists: z
      .record(nameSchema, z.array(textSchema).min(1))
      .default({})
      .describe('Word lists. An entry is a template too.'),
    ...OWN_KEYS,
    baits: z.record(nameSchema, bait).default({}),
    templates: z.array(template).default([]),
  })
  .meta({ title: 'pagida pack' });

export type PackSet = (typeof PACK_SETS)[number];
export type PackData = z.infer<typeof packSchema>;
export type BaitData = z.infer<typeof bait>;
export type TemplateData = z.infer<typeof template>;

/** The JSON Schema that editors use to check a pack as it is typed. */
export function packJsonSchema(): object {
  return z.toJSONSchema(packSchema, { io: 'input' });
}

export const LANGS_OF_SET: Partial<Record<PackSet, readonly Lang[]>> = {
  'gold-el': ['el', 'el-Latn'],
  'gold-en': ['en'],
};

export function statedLang(pack: PackData, template: TemplateData): Lang | undefined {
  return template.lang ?? pack.lang ?? LANGS_OF_SET[pack.set]?.[0];
}
