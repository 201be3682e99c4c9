// A baseline is a whole result, or only the counts that are held to.

import { z } from 'zod';
import type { Place } from '../../../core/errors.ts';
import { InputError } from '../../../core/errors.ts';
import { nameOfInput } from '../../../core/input/bytes.ts';
import { isObject, parseJson } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { readText } from '../../../core/input/text.ts';
import { findMethod } from '../methods.ts';
import type { HeldCounts, ScoreResult, Scores } from '../result.ts';

const found = z.object({ gold: z.int().default(0), found: z.int() });
const flagged = z.object({ flagged: z.int() });

const heldSchema = z.object({
  family: z.string(),
  digest: z.string(),
  types: z.array(z.tuple([z.string(), z.int(), z.int(), z.int(), z.int()])),
  sprung: z.array(z.tuple([z.string(), z.int()])),
  negativesFlagged: z.int(),
  spanFreeFlagged: z.int(),
  needlessBytes: z.int(),
});

const part = { set: z.string(), split: z.string(), digest: z.string() };

/** A result of the first release has no `held`, and is read as if one family had made all its documents. */
const firstReleaseSchema = z
  .object({
    ...part,
    byType: z.array(
      z.object({
        type: z.string(),
        leak: found,
        contained: found,
        falsePositives: z.record(z.string(), z.int()).default({}),
      }),
    ),
    byFamily: z.array(z.object({ family: z.string(), baits: z.object({ sprung: z.int() }) })),
    negatives: flagged.default({ flagged: 0 }),
    spanFree: flagged.default({ flagged: 0 }),
    bytes: z.object({ predicted: z.int(), overlap: z.int() }).default({ predicted: 0, overlap: 0 }),
  })
  .transform(({ set, split, digest, byType, byFamily, negatives, spanFree, bytes }) => {
    const whole: HeldCounts = {
      family: '',
      digest,
      types: byType.map(({ type, leak, contained, falsePositives }) => [
        type,
        leak.gold,
        leak.found,
        contained.found,
        Object.values(falsePositives).reduce((sum, each) => sum + each, 0),
      ]),
      sprung: byFamily.map(({ family, baits }) => [family, baits.sprung]),
      negativesFlagged: negatives.flagged,
      spanFreeFlagged: spanFree.flagged,
      needlessBytes: bytes.predicted - bytes.overlap,
    };
    return { set, split, digest, held: [whole] };
  });

const headSchema = z.object({
  signature: z.string(),
  method: z.int(),
  data: z.object({ edition: z.int().nullable() }).optional(),
  scope: z.object({ source: z.string(), types: z.array(z.string()) }),
  ignore: z.array(z.string()).default([]),
});

const baselineSchema = headSchema.extend({
  results: z.array(z.object({ ...part, held: z.array(heldSchema) })),
});

export type Baseline = z.infer<typeof baselineSchema> & { place: Place };

export const RENEW = 'make a new baseline with "pagida score --save-baseline FILE"';

function parseBaseline(text: string, place: Place): unknown {
  try {
    return parseJson(text, place);
  } catch {
    throw new InputError(`this is not one JSON value; ${RENEW}`, place);
  }
}

/** `method` is the one that the user asked for, if any. */
export function readBaseline(source: string | ScoreResult, method: number | undefined): Baseline {
  const place = { file: typeof source === 'string' ? nameOfInput(source) : 'baseline' };
  const value = typeof source === 'string' ? parseBaseline(readText(source), place) : source;
  if (!isObject(value) || typeof value.method !== 'number' || !('results' in value))
    throw new InputError(`this is not the result of a score; ${RENEW}`, place);
  if (method !== undefined && value.method !== method)
    throw new InputError(
      `it was scored by method ${value.method}; score with --method ${value.method} too, or ${RENEW}`,
      place,
    );
  findMethod(value.method, place);
  const hasHeld = [value.results].flat().some((each) => isObject(each) && 'held' in each);
  const schema = hasHeld ? baselineSchema : headSchema.extend({ results: z.array(firstReleaseSchema) });
  return { ...parseWith<z.infer<typeof baselineSchema>>(schema, value, () => place), place };
}

/** One line a family, so that a change shows in a review. */
export function baselineText({ signature, method, data, scope, ignore, results }: Scores): string {
  const opened = (value: object, key: string): string => `${JSON.stringify(value).slice(0, -1)},"${key}":[\n`;
  const parts = results.map(
    ({ set, split, digest, held }) =>
      `${opened({ set, split, digest }, 'held')}${held.map((each) => `  ${JSON.stringify(each)}`).join(',\n')}]}`,
  );
  const about =
    'A baseline of pagida. Each entry of "types" is: type, spans, masked whole, masked under that type, false positives.';
  return `${opened({ about, signature, method, data: { edition: data.edition }, scope, ignore }, 'results')}${parts.join(',\n')}]}\n`;
}
