import { isObject } from '../../core/input/json.ts';
import { SPAN_AND_ID_KEYS } from '../../core/input/spans.ts';
import { COLUMNS } from './columns.ts';
import { keysBeyond } from './extras.ts';
import type { Format } from './format.ts';
import { jsonLines } from './json-output.ts';

export const OWN_KEYS: readonly string[] = [...COLUMNS.map(({ name }) => name), ...SPAN_AND_ID_KEYS];

/** Our own lines, and a user's that hold only `text` and `spans`. */
export const pagida: Format = {
  name: 'pagida',
  recognises: (record) => isObject(record) && 'text' in record && Array.isArray(record.spans),
  unreadKeys: (record) => keysBeyond(record, OWN_KEYS),
  writer: { drops: [], write: jsonLines((document) => document) },
};
