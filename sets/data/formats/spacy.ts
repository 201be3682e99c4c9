import { z } from 'zod';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { holdsSpans } from '../../../core/input/spans.ts';
import { extrasOf } from './extras.ts';
import type { Format } from './format.ts';
import { jsonLines } from './json-output.ts';
import { OUR_DETAILS } from './losses.ts';
import { foreignKeys } from './pagida.ts';
import type { Remarks } from './remarks.ts';

const pairSchema = z.tuple([z.string(), z.looseObject({})], 'must be [text, {"entities": [...]}]');

/** Hugging Face keeps a list of objects as an object of lists. */
function rowsOf(columns: Record<string, unknown[]>): object[] {
  const length = Math.max(...Object.values(columns).map((column) => column.length));
  return Array.from({ length }, (_, row) =>
    Object.fromEntries(Object.entries(columns).map(([key, column]) => [key, column[row]])),
  );
}

/** A `Doc` keeps groups of spans beside its entities. They are its spans if it has one group and no entities. */
function withGroups(record: Record<string, unknown>, { losses }: Remarks): Record<string, unknown> {
  const { spans, ents, entities, ...rest } = record;
  if (!isObject(spans) || !Object.values(spans).every(Array.isArray)) return record;
  if ('start' in spans && 'end' in spans)
    return { ...record, spans: rowsOf(spans as Record<string, unknown[]>) };
  const groups = Object.values(spans) as unknown[][];
  if (groups.length <= 1 && !holdsSpans([ents, entities])) return { ...rest, spans: groups[0] ?? [] };
  losses.add("spans in spaCy's groups, beside its entities", groups.flat().length);
  return { ...rest, ents: ents ?? entities ?? [] };
}

/** Text with `[start, end, label]` entities: as an object, as a training pair, or from `Doc.to_json`. */
export const spacy: Format = {
  name: 'spacy',
  recognises: (record) =>
    isObject(record)
      ? 'entities' in record || 'ents' in record || ('text' in record && isObject(record.spans))
      : Array.isArray(record) && isObject(record[1]),
  read(record, place, remarks) {
    if (!Array.isArray(record)) return isObject(record) ? withGroups(record, remarks) : record;
    const [text, annotations] = parseWith(pairSchema, record, () => place);
    return withGroups({ ...annotations, text }, remarks);
  },
  unreadKeys: (record) => foreignKeys(Array.isArray(record) ? record[1] : record),
  writer: {
    drops: OUR_DETAILS,
    write: jsonLines((document) => ({
      ...extrasOf(document),
      text: document.text,
      entities: document.spans.map(({ start, end, type }) => [start, end, type]),
    })),
  },
};
