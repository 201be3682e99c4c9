import { z } from 'zod';

export const nameSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'use small Latin letters, digits and hyphens');

export const NOT_TEXT =
  'expected text; put it in quotes, or in a |- block, if it is a number or starts with {, [ or #';

export const textSchema = z
  .string({ error: NOT_TEXT })
  .min(1)
  .refine((value) => value.isWellFormed(), 'this text is not valid Unicode');

export const passesSchema = z.array(z.string(), 'give a list of schemes, such as [gr.afm]');
