// Results of `diff` and `roundtrip`, read back for a report.

import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { nameOfInput } from '../../core/input/bytes.ts';
import { parseJson } from '../../core/input/json.ts';
import { readText } from '../../core/input/text.ts';
import { CHECK_NAMES } from '../roundtrip/checks.ts';
import { FATES } from '../roundtrip/judging.ts';
import type { RoundtripResult } from '../roundtrip/roundtrip.ts';

const text = z.string();
const change = { new: z.int(), fixed: z.int() };

const changes = z.object({
  ...change,
  byType: z.array(z.object({ type: text, ...change })),
  byTag: z.array(z.object({ tag: text, ...change })),
  byTemplate: z.array(z.object({ template: text, ...change })),
  examples: z.array(
    z.object({
      change: z.enum(['new', 'fixed']),
      id: text,
      template: text,
      type: text,
      start: z.int(),
      end: z.int(),
      before: text,
      text,
      after: text,
    }),
  ),
});

const side = z.object({
  detector: z.object({ name: text.optional(), version: text.optional() }).nullable(),
  data: z.object({ seed: text.nullable(), digest: text }),
  predictions: z.object({ digest: text }),
});

const diffSchema = z.object({
  old: side,
  new: side,
  gate: z.object({ passed: z.boolean() }).nullable(),
  results: z.array(
    z.object({
      set: text,
      split: text,
      documents: z.int(),
      spans: z.int(),
      leaks: changes,
      falsePositives: changes,
    }),
  ),
});

const values = z.record(z.enum(FATES), z.int());

const roundtripSchema = z.object({
  name: text,
  passed: z.boolean(),
  documents: z.int(),
  generated: z.boolean(),
  masked: z.int(),
  inflection: z.boolean(),
  values,
  warnings: z.array(text),
  checks: z.array(
    z.object({
      check: z.enum(CHECK_NAMES),
      passed: z.boolean(),
      replies: z.int(),
      values,
      damagedTexts: z.int(),
      example: z
        .object({ id: text, fault: z.enum([...FATES, 'damaged-text']), sent: text, said: text, back: text })
        .nullable(),
    }),
  ),
});

export type StoredDiff = z.infer<typeof diffSchema>;

export interface OtherResults {
  diffs: StoredDiff[];
  roundtrips: RoundtripResult[];
}

function readAll<Result>(schema: z.ZodType<Result>, command: string, given: unknown): Result[] {
  return [given ?? []].flat().map((source) => {
    const place = { file: typeof source === 'string' ? nameOfInput(source) : command };
    const json = typeof source === 'string' ? readText(source) : JSON.stringify(source);
    try {
      return schema.parse(parseJson(json, place));
    } catch {
      throw new InputError(
        `this is not what "pagida ${command} --json" prints; save that to a file, and name it here`,
        place,
      );
    }
  });
}

export function readOtherResults({ diff, roundtrip }: { diff?: unknown; roundtrip?: unknown }): OtherResults {
  return {
    diffs: readAll(diffSchema, 'diff', diff),
    roundtrips: readAll(roundtripSchema, 'roundtrip', roundtrip),
  };
}
