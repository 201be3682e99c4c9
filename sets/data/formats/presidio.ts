import { z } from 'zod';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import { extraKeysIn, extrasOf, keysBeyond, readExtras } from './extras.ts';
import type { Format } from './format.ts';
import { jsonArray } from './json-output.ts';
import { masked } from './layout.ts';
import { OUR_DETAILS } from './losses.ts';

const sampleSchema = z.object({
  full_text: z.string(),
  masked: z.unknown().optional(),
  spans: z.array(z.unknown()),
  sample_id: z.unknown().optional(),
  template_id: z.unknown().optional(),
  metadata: z.unknown().optional(),
});

/** presidio-evaluator's samples. It refuses a key that it does not know, so ours go in `metadata`. */
export const presidio: Format = {
  name: 'presidio',
  recognises: (record) =>
    isObject(record) && 'full_text' in record && ('spans' in record || !('tokens' in record)),
  read(record, place) {
    const { full_text, spans, sample_id, template_id, metadata } = parseWith(
      sampleSchema,
      record,
      () => place,
    );
    return { id: sample_id, template: template_id, ...readExtras(metadata), text: full_text, spans };
  },
  unreadKeys(record) {
    const { metadata } = record as z.infer<typeof sampleSchema>;
    return [
      ...keysBeyond(record, Object.keys(sampleSchema.shape)),
      ...keysBeyond(metadata, extraKeysIn(metadata)),
    ];
  },
  writer: {
    drops: OUR_DETAILS,
    write: jsonArray((document) => ({
      full_text: document.text,
      masked: masked(document, ({ type }) => `{{${type}}}`),
      spans: document.spans.map(({ start, end, type, text }) => ({
        entity_type: type,
        entity_value: text,
        start_position: start,
        end_position: end,
      })),
      template_id: document.template || null,
      metadata: extrasOf(document),
    })),
  },
};
