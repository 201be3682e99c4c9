import { z } from 'zod';
import { SETS } from '../core/document.ts';

export const retirementSchema = z.strictObject({
  /** A document, a pair or a template. */
  id: z.string().min(1),
  seed: z.union([z.string().min(1), z.int()]).transform(String),
  reason: z.string().trim().min(1),
});

/** A recipe with nothing left to a default, as a manifest holds it. */
export const recipeSchema = z.object({
  seed: z.string().min(1),
  sets: z.array(z.enum(SETS)),
  /** Null for every family of the sets. */
  families: z.array(z.string()).nullable(),
  /** Documents a set. Null where `perFamily` decides. */
  count: z.int().positive().nullable(),
  /** Documents a family, by set. */
  perFamily: z.partialRecord(z.enum(SETS), z.int().positive()),
  ranges: z.enum(['safe', 'realistic']),
  /** The copies beside the manifest. */
  packs: z.array(z.string()),
  shard: z.object({ index: z.int().positive(), of: z.int().positive() }).nullable(),
  retired: z.array(retirementSchema),
});

export type Retirement = z.infer<typeof retirementSchema>;
export type Recipe = z.infer<typeof recipeSchema>;
