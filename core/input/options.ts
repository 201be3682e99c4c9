import { inspect } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { InputError } from '../errors.ts';
import { unknownName } from '../text/suggest.ts';
import { isObject } from './json.ts';
import { parseWith } from './schema.ts';

/** How long work tells its caller where it is. The total is missing while it is not known. */
export type OnProgress = (done: number, total?: number) => void;

/** What every long command takes. */
export interface Controls {
  /** Hears how many documents are done. */
  onProgress?: OnProgress | undefined;
  /** Stops the work when it aborts. */
  signal?: AbortSignal | undefined;
}

/** A schema for each option of a published interface, so that the compiler names one that is left out. */
export type ShapeOf<Options> = Record<keyof Options, z.ZodType>;

/** An option that may be left out. Null means the same, as it does in JSON and YAML. */
export function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return z.preprocess((value) => value ?? undefined, schema.optional()).optional();
}

export function callback<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === 'function', 'give a function');
}

export function oneOfNames<const Name extends string>(what: string, known: readonly Name[]): z.ZodType<Name> {
  return z.enum(known, {
    error: ({ input }) => unknownName(what, typeof input === 'string' ? input : inspect(input), known),
  });
}

export const flagSchema = z.boolean('give true or false');

export function pathSchema(advice: string): z.ZodType<string> {
  return z.string(advice).refine((path) => path !== '' && !path.includes('\0'), advice);
}

/** For a setting that is a file, or what that file would hold. Its own reader checks the content. */
export function pathOrObject<T>(advice: string): z.ZodType<string | T> {
  return z.union([pathSchema(advice), z.custom<T>(isObject)], advice);
}

export const namesSchema = z.union([z.array(z.string()), z.string().transform((name) => [name])], {
  error: 'give a name, or a list of names',
});

const COUNT_RULE = 'give a whole number, 1 or more';
export const countSchema = z.int({ error: COUNT_RULE }).positive(COUNT_RULE);

export const CONTROLS = {
  onProgress: optional(callback<OnProgress>()),
  signal: optional(
    z.custom<AbortSignal>(
      (value) => typeof (value as Partial<AbortSignal>).throwIfAborted === 'function',
      'give an AbortSignal',
    ),
  ),
} satisfies ShapeOf<Controls>;

/**
 * The keys of the commands that may be handed one object of options: `run`, `score`, `calibrate`, `diff`, `report` and
 * `convert`. The last row is of `generate`, whose options often travel in the same object.
 */
const SHARED_KEYS = [
  ...['sets', 'splits', 'from', 'out', 'offsets', 'labels', 'onProgress', 'signal', 'to'],
  ...['detector', 'options', 'python', 'resume', 'overwrite', 'shard', 'timeout', 'meta', 'send'],
  ...[
    'types',
    'ignore',
    'threshold',
    'tiers',
    'method',
    'gate',
    'gateFile',
    'baseline',
    'errors',
    'onMistake',
  ],
  ...['minPrecision', 'minRecall', 'format', 'includeText'],
  ...['seed', 'edition', 'count', 'families', 'packs', 'config', 'jobs'],
] as const;

/** Those that came later. A caller's own key may have been close to one of them all along, so it is no slip. */
const LATER_KEYS = [
  ...['filter', 'url', 'connector', 'gateway', 'upstreamPort', 'api', 'model', 'place', 'concurrency'],
  ...['junit', 'saveBaseline', 'summary', 'lang', 'diff', 'roundtrip'],
] as const;

export interface OptionsSchema<Checked> {
  schema: z.ZodType<Checked>;
  /** The keys that may be given. */
  known: readonly string[];
  /** Whether the object may also hold keys of the caller's own. */
  isShared: boolean;
}

/** The options of a command that refuses every key but its own. */
export function ownOptions<Shape extends z.ZodRawShape>(
  shape: Shape,
): OptionsSchema<z.output<z.ZodObject<Shape>>> {
  return { schema: z.object(shape), known: Object.keys(shape), isShared: false };
}

/** The options of a command that shares its object. The compiler refuses a key that `SHARED_KEYS` lacks. */
export function sharedOptions<Shape extends z.ZodRawShape>(
  shape: Shape & Record<Exclude<keyof Shape, (typeof SHARED_KEYS | typeof LATER_KEYS)[number]>, never>,
): OptionsSchema<z.output<z.ZodObject<Shape>>> {
  return { schema: z.object<Shape>(shape), known: SHARED_KEYS, isShared: true };
}

const LONG_NAME = 6;

/** `gate_file`, `set`, `treshold` and `tpyes` are slips. `date` is a word of its own, though one letter from `gate`. */
function isSlipFor(key: string, option: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  const [given, meant] = [bare(key), bare(option)];
  if (given.replace(/s$/, '') === meant.replace(/s$/, '')) return true;
  const edits = distance(given, meant);
  const isSwap = edits === 2 && String([...given].sort()) === String([...meant].sort());
  if (meant.length < LONG_NAME) return meant.length > 2 && given[0] === meant[0] && (edits === 1 || isSwap);
  return edits <= (meant.length > LONG_NAME + 1 ? 2 : 1) || isSwap;
}

/** A misspelt option would otherwise be ignored, and the call would do something else in silence. */
function refuseStrayKeys(
  options: Record<string, unknown>,
  { known, isShared }: OptionsSchema<unknown>,
): void {
  for (const [key, value] of Object.entries(options)) {
    if (known.includes(key) || (isShared && LATER_KEYS.some((later) => later === key))) continue;
    if (!isShared) throw new InputError(unknownName('option', key, known));
    // Beside the option itself, a key such as `label` can only be the caller's own.
    const meant = known.filter((option) => options[option] === undefined && isSlipFor(key, option));
    if (value !== undefined && meant.length > 0) throw new InputError(unknownName('option', key, meant));
  }
}

/** The one reader of a caller's options. Those that are not given are absent from what it returns. */
export function readOptions<Checked>(schema: OptionsSchema<Checked>, options: unknown = {}): Checked {
  if (!isObject(options)) throw new InputError('the options must be an object');
  refuseStrayKeys(options, schema);
  const checked = Object.entries(parseWith(schema.schema, options) as object);
  return Object.fromEntries(checked.filter(([, value]) => value !== undefined)) as Checked;
}

/** The same, for an argument that stands before the options. */
export function readArgument<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  return parseWith(z.object({ [name]: schema }), { [name]: value })[name] as T;
}
