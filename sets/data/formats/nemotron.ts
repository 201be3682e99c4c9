import { z } from 'zod';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import type { Format } from './format.ts';
import { foreignKeys } from './pagida.ts';
import { printedSpansSchema, readPrintedSpans } from './printed-spans.ts';

const rowSchema = z.looseObject({ text: z.string(), spans: printedSpansSchema });

/** Nemotron-PII, whose `spans` is a Python literal. Its `domain` is the family. */
export const nemotron: Format = {
  name: 'nemotron',
  recognises: (record) => isObject(record) && typeof record.spans === 'string',
  repeatsIds: true,
  read(record, place) {
    const row = parseWith(rowSchema, record, () => place);
    return { family: row.domain, ...row, spans: readPrintedSpans(row.spans, place) };
  },
  unreadKeys: (record) => foreignKeys(record).filter((key) => key !== 'domain' && key !== 'text_tagged'),
};
