import { z } from 'zod';
import { SETS, type SetName } from '../../core/document.ts';
import { countSchema } from '../../core/input/options.ts';

const SEED_RULE = 'give any text that is not empty';

export const seedSchema = z
  .union([z.string(), z.number()], { error: SEED_RULE })
  .transform(String)
  .refine((seed) => seed !== '' && seed.isWellFormed(), SEED_RULE);

/** One half of a pair stands for both. */
export function wholePair(id: string): string {
  return id.replace(/^([^/]+\/[^/]+\/\d+)\/[ab]$/, '$1');
}

export const retirementSchema = z.strictObject({
  /** A document, a pair or a template. */
  id: z.string().min(1).transform(wholePair),
  seed: seedSchema,
  reason: z.string('say why it is retired').trim().min(1, 'say why it is retired'),
});

export const shardSchema = z
  .object({ index: countSchema, of: countSchema })
  .refine(({ index, of }) => index <= of, 'the index is past the last shard');

/** A recipe with nothing left to a default, as a manifest holds it. */
export const recipeSchema = z.object({
  seed: z.string().min(1),
  sets: z.array(z.enum(SETS)),
  /** Null for every family of the sets. */
  families: z.array(z.string()).nullable(),
  /** Documents a set. Null where `perFamily` decides. */
  count: countSchema.nullable(),
  /** Documents a family, by set. */
  perFamily: z.partialRecord(z.enum(SETS), countSchema),
  ranges: z.enum(['safe', 'realistic']),
  /** The copies beside the manifest. */
  packs: z.array(z.string()),
  shard: shardSchema.nullable(),
  retired: z.array(retirementSchema),
});

export type Retirement = z.infer<typeof retirementSchema>;
export type Recipe = z.infer<typeof recipeSchema>;

export function sameRetirement(a: Retirement, b: Retirement): boolean {
  return a.id === b.id && a.seed === b.seed;
}

/** To name a built-in family is to name what extends it too. */
export function takesFamily(
  { sets, families }: Recipe,
  family: { set: SetName; name: string; extends?: string | undefined },
): boolean {
  return (
    sets.includes(family.set) &&
    (families?.some((name) => name === family.name || name === family.extends) ?? true)
  );
}
