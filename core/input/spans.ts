import { isDeepStrictEqual } from 'node:util';
import { InputError, type Place } from '../errors.ts';
import { quote } from '../text/printable.ts';
import { isObject } from './json.ts';

// Read by hand, not through zod: a key has many spellings, and every prediction passes through here.

/** A span as a user's file gives it. Its offsets are whole numbers, and not yet known to be in bounds. */
export interface LooseSpan {
  start: number;
  end: number;
  type: string;
  text?: string | undefined;
  score?: number;
  tier?: string;
}

type Field = keyof LooseSpan;

const SPELLINGS: Readonly<Record<Field, readonly string[]>> = {
  start: ['start', 'start_position', 'start_offset', 'start_char', 'begin', 'BeginOffset'],
  end: ['end', 'end_position', 'end_offset', 'end_char', 'EndOffset'],
  type: ['type', 'entity_type', 'entity_group', 'label', 'Type'],
  text: ['text', 'entity_value', 'value'],
  score: ['score', 'confidence', 'Score'],
  tier: ['tier'],
};

const FIELD_OF_KEY: ReadonlyMap<string, Field> = new Map(
  Object.entries(SPELLINGS).flatMap(([field, keys]) => keys.map((key) => [key, field as Field] as const)),
);

/** Other tools use these words for other things, so they count only where a field has none of its usual names. */
const SPARE_SPELLINGS: readonly [Field, string][] = [
  ['start', 'offset'],
  ['type', 'category'],
  ['type', 'entity'],
  ['score', 'confidenceScore'],
];

export function fieldOfKey(key: string): Field | 'length' | undefined {
  return (
    FIELD_OF_KEY.get(key) ??
    (key === 'length' ? key : SPARE_SPELLINGS.find(([, spare]) => spare === key)?.[0])
  );
}

const LIST_KEYS = ['spans', 'entities', 'ents', 'Entities'];
/** These often hold a document's class instead, so they count only when no other list is there. */
const SPARE_LIST_KEYS = ['label', 'labels'];
export const ID_KEYS = ['id', 'doc_id', 'document_id', 'uid'];

// A spreadsheet may have made 12 into 12.0.
const WHOLE_NUMBER = /^-?\d+(?:\.0+)?$/;
const DECIMAL = /^-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?$/;

/** Why one span cannot be read. `readSpan` adds where it stands. */
class SpanFault extends Error {}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value, 40);
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

function wrong(field: Field, value: unknown, wanted: string): never {
  if (value !== undefined) throw new SpanFault(`${field} must be ${wanted}, not ${show(value)}`);
  throw new SpanFault(`${field} is missing; give it as one of ${SPELLINGS[field].join(', ')}`);
}

function asOffset(field: Field, value: unknown): number {
  const offset = typeof value === 'string' && WHOLE_NUMBER.test(value) ? Number(value) : value;
  return Number.isSafeInteger(offset) ? (offset as number) : wrong(field, value, 'a whole number');
}

function asScore(value: unknown): number {
  const score = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
  return Number.isFinite(score) ? (score as number) : wrong('score', value, 'a number');
}

function asText(field: Field, value: unknown): string {
  return typeof value === 'string' ? value : wrong(field, value, 'text');
}

function fieldsOf(item: unknown): Partial<Record<Field, unknown>> {
  if (Array.isArray(item) && item.length === 3) return { start: item[0], end: item[1], type: item[2] };
  if (!isObject(item)) throw new SpanFault('write a span as {"start", "end", "type"} or [start, end, type]');
  const fields: Partial<Record<Field, unknown>> = {};
  for (const key in item) {
    const field = FIELD_OF_KEY.get(key);
    const value = item[key];
    if (field === undefined || value === null) continue;
    if (fields[field] !== undefined && fields[field] !== value) {
      const other = SPELLINGS[field].find((spelling) => item[spelling] === fields[field]);
      throw new SpanFault(`"${other}" is ${show(fields[field])} but "${key}" is ${show(value)}; keep one`);
    }
    fields[field] = value;
  }
  // Label Studio's short export gives a span's one label as a list.
  if (Array.isArray(item.labels) && item.labels.length === 1) fields.type ??= item.labels[0];
  if (fields.start === undefined || fields.end === undefined || fields.type === undefined) {
    for (const [field, key] of SPARE_SPELLINGS) fields[field] ??= item[key] ?? undefined;
    if (item.length !== undefined)
      fields.end ??= asOffset('start', fields.start) + asOffset('end', item.length);
  }
  return fields;
}

function readSpan(item: unknown, index: number, place: Place): LooseSpan {
  try {
    const { start, end, type, text, score, tier } = fieldsOf(item);
    const span: LooseSpan = {
      start: asOffset('start', start),
      end: asOffset('end', end),
      type: asText('type', type).trim() || wrong('type', type, 'a name'),
    };
    if (text !== undefined) span.text = asText('text', text);
    if (score !== undefined) span.score = asScore(score);
    if (tier !== undefined) span.tier = asText('tier', tier);
    return span;
  } catch (error) {
    throw error instanceof SpanFault ? new InputError(`span ${index + 1}: ${error.message}`, place) : error;
  }
}

export function requireObject(record: unknown, place: Place): Record<string, unknown> {
  if (isObject(record)) return record;
  throw new InputError(`a record must be a JSON object, not ${show(record)}`, place);
}

function looksLikeSpan(item: unknown): boolean {
  if (Array.isArray(item))
    return (
      item.length >= 2 &&
      item.length <= 4 &&
      item.some((each) => typeof each === 'string') &&
      item.filter(Number.isInteger).length >= 2
    );
  return (
    isObject(item) &&
    Object.keys(item).some((key) => fieldOfKey(key) === 'start' || /^(?:start|begin)/i.test(key))
  );
}

/** Whether a value is a list of what may be spans, or holds one not far down. */
export function holdsSpans(value: unknown, depth = 3): boolean {
  if (depth === 0 || typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value) && value.some(looksLikeSpan)) return true;
  return Object.values(value).some((inner) => holdsSpans(inner, depth - 1));
}

const PRINTED_SPANS = /^\s*\[\s*[{([].*["'](?:start|begin|entity|label|types?)\w*["']\s*:/s;

/** The same, or spans printed as text, or a row of tags, or a list of entities with no offsets. */
export function holdsAnnotations(value: unknown): boolean {
  if (typeof value === 'string') return PRINTED_SPANS.test(value);
  return (
    holdsSpans(value) ||
    (Array.isArray(value) && value.some((each) => typeof each === 'string' && /^B-./.test(each)))
  );
}

/** To write an empty list would lose whatever the record keeps under another name. */
function adviceWithoutSpans(fields: Record<string, unknown>): string {
  if (looksLikeSpan(fields))
    return 'this record is one span, so gather the spans of each document into one record';
  const keys = Object.keys(fields);
  const isFilled = (key: string): boolean =>
    typeof fields[key] === 'object' && Object.keys(fields[key] ?? {}).length > 0;
  const other =
    keys.find((key) => holdsAnnotations(fields[key])) ??
    keys.find(isFilled) ??
    keys.find((key) => /label|tag|annot|entit|mask/i.test(key));
  if (other)
    return `if ${quote(other, 40)} holds the annotations, give them as "spans": [{"start", "end", "type"}]`;
  return 'write "spans": [] where there are none';
}

export function hasSpanList(record: Record<string, unknown>): boolean {
  return (
    LIST_KEYS.some((key) => Array.isArray(record[key])) ||
    SPARE_LIST_KEYS.some((key) => holdsSpans(record[key], 1))
  );
}

/** The record's spans as they were written, under whichever key. */
export function spanList(record: unknown, place: Place): readonly unknown[] {
  const fields = requireObject(record, place);
  let found: string | undefined;
  for (const key of LIST_KEYS) {
    if (!Array.isArray(fields[key])) continue;
    if (found && !isDeepStrictEqual(fields[found], fields[key])) {
      throw new InputError(`"${found}" and "${key}" hold different spans; keep one`, place);
    }
    found ??= key;
  }
  if (found) return fields[found] as unknown[];
  const notList = LIST_KEYS.find((key) => fields[key] !== undefined);
  if (notList) {
    const advice = isObject(fields[notList])
      ? 'from pandas, write it with orient="records"'
      : fields[notList]
        ? 'write it as JSON'
        : 'none is []';
    throw new InputError(`"${notList}" must be a list, not ${show(fields[notList])}; ${advice}`, place);
  }
  const spare = SPARE_LIST_KEYS.filter((key) => Array.isArray(fields[key]));
  if (spare.length === 1) return fields[spare[0] as string] as unknown[];
  throw new InputError(`"spans" is missing; ${adviceWithoutSpans(fields)}`, place);
}

export function readSpans(record: unknown, place: Place): LooseSpan[] {
  return spanList(record, place).map((item, index) => readSpan(item, index, place));
}

/** The same for predictions. A pipeline that does not group its tokens gives each its own tag, and they are joined. */
export function readPredictedSpans(record: unknown, place: Place): LooseSpan[] {
  const items = spanList(record, place);
  const spans = items.map((item, index) => readSpan(item, index, place));
  if (!items.some((item) => isObject(item) && 'entity' in item && 'index' in item)) return spans;
  const indexOf = (at: number): number => Number((items[at] as { index?: unknown } | undefined)?.index);
  const joined: LooseSpan[] = [];
  for (const [at, span] of spans.entries()) {
    const [last, type] = [joined.at(-1), span.type.replace(/^[BIESLU]-/, '')];
    const goesOn = /^[IEL]-/.test(span.type) && last?.type === type && indexOf(at) === indexOf(at - 1) + 1;
    if (goesOn) last.end = span.end;
    else if (span.type !== 'O') joined.push({ ...span, type, text: undefined });
  }
  return joined;
}

/** The record's id as text, so that 7 and "7" are one document. */
export function readId(record: unknown, place: Place): string | undefined {
  const fields = requireObject(record, place);
  for (const key of ID_KEYS) {
    const id = fields[key];
    if (id === undefined || id === null) continue;
    if (typeof id === 'string' && id !== '') return id;
    if (Number.isSafeInteger(id)) return String(id);
    const advice = typeof id === 'number' ? '; put it in quotes, so that no digit is lost' : '';
    throw new InputError(`"${key}" must be a name or a whole number, not ${show(id)}${advice}`, place);
  }
  return undefined;
}

/** The keys under which `readSpans` and `readId` find something in this record. */
export function spanAndIdKeys(record: Record<string, unknown>): string[] {
  const isList = (key: string): boolean => Array.isArray(record[key]);
  const lists = (LIST_KEYS.some(isList) ? LIST_KEYS : SPARE_LIST_KEYS).filter(isList);
  const ids = ID_KEYS.filter((key) => record[key] !== undefined && record[key] !== null);
  return [...lists, ...ids.slice(0, 1)];
}
