import { isObject } from '../../../core/input/json.ts';
import { spanAndIdKeys } from '../../../core/input/spans.ts';
import { acceptedIn, hasAnswers } from './answered-tasks.ts';
import { COLUMNS } from './columns.ts';
import { keysBeyond } from './extras.ts';
import type { Format } from './format.ts';
import { jsonLines } from './json-output.ts';

const DOCUMENT_KEYS = COLUMNS.map(({ name }) => name);

/** The keys of a record that mean nothing in a file of ours. */
export function foreignKeys(record: unknown): string[] {
  return isObject(record) ? keysBeyond(record, [...DOCUMENT_KEYS, ...spanAndIdKeys(record)]) : [];
}

/** Our own lines, and a user's that hold only `text` and `spans`. */
export const pagida: Format = {
  name: 'pagida',
  recognises: (record) => isObject(record) && 'text' in record && Array.isArray(record.spans),
  // Prodigy's export is known by its first record, which may have no answer.
  read: (record, place, remarks) => (hasAnswers(record) ? acceptedIn(record, place, remarks) : record),
  unreadKeys: foreignKeys,
  writer: { drops: [], write: jsonLines((document) => document) },
};
