import type { z } from 'zod';
import { InputError, type Place } from '../errors.ts';
import { unknownName } from '../text/suggest.ts';

export type KeyPath = readonly PropertyKey[];

const BARE_MESSAGE = 'Invalid input';

function describePath(path: KeyPath): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

function explainStrayKey(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const { shape = {} } = issue.inst as Partial<z.ZodObject>;
  return unknownName('key', issue.keys[0] as string, Object.keys(shape));
}

/** Of a value that fits no branch of a union, zod says only that. The branch that takes its kind of value says why. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const causes = issue.errors.flatMap(([first]) => first ?? []);
  const isInside = ({ path, code }: z.core.$ZodIssue): boolean =>
    path.length > 0 || code === 'unrecognized_keys';
  const cause =
    causes.find(isInside) ??
    (issue.message === BARE_MESSAGE
      ? (causes.find(({ code }) => code !== 'invalid_type') ?? causes[0])
      : undefined);
  if (!cause) return issue;
  const inner = innermost(cause);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/** The value as the schema reads it, or an InputError that names the first wrong key and where it stands. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown, placeOf?: (path: KeyPath) => Place): T {
  const result = schema.safeParse(value, { error: explainStrayKey });
  if (result.success) return result.data;
  const issue = innermost(result.error.issues[0] as z.core.$ZodIssue);
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const message = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue).message : issue.message;
  const cause = issue.path.length > 0 ? `${describePath(issue.path)}: ${message}` : message;
  throw new InputError(cause, placeOf?.(path));
}
