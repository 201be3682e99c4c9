import { z } from 'zod';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { fromTagged, toTagged } from './bio.ts';
import { keysBeyond } from './extras.ts';
import type { Format } from './format.ts';
import { jsonLines } from './json-output.ts';
import { GROUPING_DETAILS, OUR_DETAILS } from './losses.ts';

const rowSchema = z.object({
  id: z.unknown().optional(),
  tokens: z.array(z.string()),
  labels: z.array(z.string('must be a name such as "B-PERSON"; turn class numbers into names first')),
  source: z.string().nullish(),
});

const TAG_KEYS = ['labels', 'ner_tags', 'tags', 'ner'];

function tagKeyOf(record: unknown): string | undefined {
  return TAG_KEYS.find((key) => isObject(record) && key in record);
}

/** Tokens with a BIO label each. `source` is the set. */
export const piibench: Format = {
  name: 'piibench',
  recognises: (record) =>
    isObject(record) &&
    'tokens' in record &&
    !('text' in record && ('entities' in record || 'ents' in record)) &&
    TAG_KEYS.some((key) => key in record),
  read(record, place) {
    const row = isObject(record) ? { ...record, labels: record[tagKeyOf(record) ?? 'labels'] } : record;
    const { id, source, ...tagged } = parseWith(rowSchema, row, () => place);
    return { id, set: source, ...fromTagged(tagged, place) };
  },
  unreadKeys: (record) => keysBeyond(record, ['id', 'tokens', 'source', tagKeyOf(record) ?? '']),
  writer: {
    drops: ['id', 'split', 'lang', ...GROUPING_DETAILS, ...OUR_DETAILS],
    write: jsonLines((document, losses) => ({ ...toTagged(document, losses), source: document.set })),
  },
};
