import { isObject } from '../../../core/input/json.ts';
import { acceptedIn, isAnswer } from './answered-tasks.ts';
import type { Format } from './format.ts';
import { foreignKeys } from './pagida.ts';

/** Prodigy's export. */
export const prodigy: Format = {
  name: 'prodigy',
  recognises: (record) =>
    isObject(record) && 'text' in record && (isAnswer(record.answer) || '_input_hash' in record),
  read: acceptedIn,
  unreadKeys: (record) => foreignKeys(record).filter((key) => key !== 'answer'),
};
