import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { type ByteSource, openBytes } from '../../../core/input/bytes.ts';
import type { PlacedRecord } from '../../../core/input/records.ts';
import { wholeText } from '../../../core/input/text.ts';
import { annotatedByBrat } from './brat.ts';
import type { Format, ReadingContext } from './format.ts';

export const NO_ANNOTATIONS =
  'texts with no annotations, in which whatever is masked counts as a false alarm';

const TEXT_NAME = /\.(?:txt|text|md|eml|log)(?:\.gz)?$/i;
const OPENS_RECORDS = /^\s*(?:(?:\[\s*)?\{\s*"|\[\s*["\]])/;

export function isTextName(path: string): boolean {
  return TEXT_NAME.test(path);
}

/** The other file of brat's pair, if it is there. */
export function companionOf(path: string): string | undefined {
  const other = path.replace(/\.(txt|ann)$/, (ending) => (ending === '.txt' ? '.ann' : '.txt'));
  return other !== path && existsSync(other) ? other : undefined;
}

async function* records(source: ByteSource, { path, remarks }: ReadingContext): AsyncGenerator<PlacedRecord> {
  const companion = path && companionOf(path);
  const isAnnotations = path?.endsWith('.ann');
  const own = await wholeText(source);
  if (isAnnotations && !companion)
    throw new InputError("brat's annotations need their text beside them, in a .txt file of the same name", {
      file: source.file,
    });
  const other = companion
    ? { file: companion, text: await wholeText(await openBytes(companion)) }
    : undefined;
  const given = { file: source.file, text: own };
  const [{ file, text }, annotations] = isAnnotations && other ? [other, given] : [given, other];
  if (text.includes('\0')) throw new InputError('this is not text, since it holds a zero byte', { file });
  if (!annotations) remarks.readings.add(NO_ANNOTATIONS);
  const record = annotations ? annotatedByBrat(text, annotations, remarks) : { text, spans: [] };
  yield { value: { id: basename(file), ...record }, place: { file, line: 1 } };
}

/** A whole file is one document. It has no annotations, unless brat's stand beside it. */
export const text: Format = {
  name: 'text',
  container: {
    recognises: (head, file) => isTextName(file) && !OPENS_RECORDS.test(head.toString()),
    records,
    holdsAnyFormat: false,
  },
};

export const brat: Format = {
  name: 'brat',
  container: {
    recognises: (_, file) => file.endsWith('.ann') || companionOf(file) !== undefined,
    records,
    holdsAnyFormat: false,
  },
};
