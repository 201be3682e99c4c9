import { isObject } from '../../../core/input/json.ts';
import { requireObject } from '../../../core/input/spans.ts';
import type { Format } from './format.ts';
import { foreignKeys } from './pagida.ts';

const OLDER_KEYS = ['data', 'annotations'];

/** doccano's older exports, with the text under `data` or the spans under `annotations`. Its newer ones read as our own. */
export const doccano: Format = {
  name: 'doccano',
  recognises: (record) =>
    isObject(record) &&
    ('text' in record ? Array.isArray(record.annotations) : typeof record.data === 'string'),
  read(record, place, { readings }) {
    const { data, annotations, ...rest } = requireObject(record, place);
    if (!Array.isArray(annotations)) return { text: data, ...rest };
    const seen = new Set<string>();
    const spans = annotations.flatMap((span) => {
      if (!isObject(span)) return [span];
      if (typeof span.label === 'number')
        readings.add('spans whose label is a number, which --labels can give a type');
      // Each annotator has a copy of a span that they agree on.
      const key = JSON.stringify({
        ...span,
        id: undefined,
        user: undefined,
        created_at: undefined,
        updated_at: undefined,
      });
      return seen.has(key) || !seen.add(key)
        ? []
        : [{ ...span, label: typeof span.label === 'number' ? String(span.label) : span.label }];
    });
    return { text: data, ...rest, spans };
  },
  unreadKeys: (record) => foreignKeys(record).filter((key) => !OLDER_KEYS.includes(key)),
};
