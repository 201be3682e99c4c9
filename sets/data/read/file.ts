import { basename } from 'node:path';
import { InputError, type Place } from '../../../core/errors.ts';
import { type ByteSource, isPipe, nameOfInput, openBytes } from '../../../core/input/bytes.ts';
import { isObject } from '../../../core/input/json.ts';
import { refuseOtherText } from '../../../core/input/other-files.ts';
import { type PlacedRecord, recordsOf } from '../../../core/input/records.ts';
import { holdsAnnotations, readId } from '../../../core/input/spans.ts';
import { quote } from '../../../core/text/printable.ts';
import type { ReadingContext } from '../formats/format.ts';
import { type Format, LEFT_OUT } from '../formats/format.ts';
import { findFormat, guessContainer, guessFormat } from '../formats/registry.ts';
import { Remarks } from '../formats/remarks.ts';
import { brat, text } from '../formats/text.ts';
import { type PlacedDocument, readDocument } from './document.ts';

export interface FileOptions extends Pick<ReadingContext, 'readsLastTags'> {
  /** The format of a single file, where it cannot be guessed. */
  from?: string | undefined;
  /** Hears of each key that a record has and a document has no place for. */
  onUnreadKey?: ((key: string) => void) | undefined;
  /** Hears of a record that cannot be read, which is then passed over. Without it, such a record is an error. */
  onBadRecord?: ((error: InputError) => void) | undefined;
  signal?: AbortSignal | undefined;
}

interface OpeningOptions extends FileOptions {
  /** Sees the bytes that `documents` reads, as UTF-8. */
  onBytes?: (bytes: Buffer) => unknown;
  /** Whether the file stands in a folder of texts. */
  isAmongTexts?: true;
  /** Where to tell, if not in remarks of the file's own. */
  remarks?: Remarks;
}

export interface DocumentFile {
  format: string;
  documents(): AsyncGenerator<PlacedDocument>;
  /** Those of the last reading that came to the end. */
  remarks(): Remarks | undefined;
}

interface Reading {
  name: string;
  format: Format;
  first: PlacedRecord | undefined;
  rest: AsyncGenerator<PlacedRecord>;
  remarks: Remarks;
}

const EXTENSIONS = /(?<=.)(?:\.[a-z][a-z0-9]*)?(?:\.gz)?$/i;
const LISTS_SPANS = /^\s*[{[].*"(?:spans|entities|labels?|annotations)"\s*:\s*\[/s;

async function* watched(
  chunks: AsyncIterable<Buffer>,
  onBytes: (bytes: Buffer) => unknown,
): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    onBytes(chunk);
    yield chunk;
  }
}

function containerOf({ head, file }: ByteSource, { from, isAmongTexts }: OpeningOptions): Format | undefined {
  const asked = from === undefined ? undefined : findFormat(from);
  if (asked?.container) return asked;
  const guessed = guessContainer(head, file);
  if (!isAmongTexts) {
    if (!guessed) refuseOtherText(head, file);
    return asked && guessed === text ? undefined : guessed;
  }
  if (guessed === brat) return brat;
  if (guessed?.name !== 'conll' && !LISTS_SPANS.test(head.toString())) return text;
  throw new InputError(
    'this file seems to hold annotations, which a folder of texts would lose; name it by itself, or add --from text',
    { file },
  );
}

async function startReading(path: string, options: OpeningOptions): Promise<Reading> {
  const { from, onBytes, onBadRecord, remarks = new Remarks() } = options;
  const opened = await openBytes(path);
  const source = onBytes ? { ...opened, chunks: watched(opened.chunks, onBytes) } : opened;
  let container: Format | undefined;
  try {
    container = containerOf(source, options);
  } catch (error) {
    for await (const _ of opened.chunks) break;
    throw error;
  }
  const context = { path: isPipe(path) ? undefined : path, remarks, readsLastTags: options.readsLastTags };
  const rest = container?.container?.records(source, context) ?? recordsOf(source, onBadRecord);
  const first: PlacedRecord | undefined = (await rest.next()).value;
  // A container only holds records, whose own shape then says how to read them.
  const asked = from === undefined ? undefined : findFormat(from);
  const format = asked && !asked.container ? asked : guessFormat(first?.value);
  const showsOrigin = format.name !== 'pagida' && container?.container?.holdsAnyFormat;
  return { name: (showsOrigin ? format : (container ?? format)).name, format, first, rest, remarks };
}

/** Whatever looks like annotations must not go unread in silence, under whichever key it stands. */
function countUnread(record: unknown, keys: readonly string[], { losses }: Remarks): void {
  const fields: unknown = Array.isArray(record) ? record[1] : record;
  for (const key of keys) {
    const value = isObject(fields) ? fields[key] : undefined;
    const isRelations = key === 'relations' && Array.isArray(value);
    const isDrafted = key === 'drafts' && Array.isArray(value);
    if (isRelations || isDrafted || (!['tokens', 'sents'].includes(key) && holdsAnnotations(value)))
      losses.add(`records' annotations under the key ${quote(key, 40)}`);
  }
}

/** Reads one record after another, and numbers them. */
function recordReader(
  { format, remarks }: Reading,
  set: string,
  options: FileOptions,
): (record: PlacedRecord) => PlacedDocument | undefined {
  const timesSeen = new Map<string, number>();
  let number = 0;
  const read = (value: unknown, place: Place): PlacedDocument | undefined => {
    const id = String(++number);
    const record = format.read?.(value, place, remarks) ?? value;
    if (record === LEFT_OUT) {
      remarks.idsLeftOut.add(readId(value, place) ?? id);
      return undefined;
    }
    const placed = readDocument(record, place, { id, set }, remarks);
    if (placed.full && !options.onUnreadKey) return placed;
    const unread = format.unreadKeys?.(value) ?? [];
    for (const key of unread) options.onUnreadKey?.(key);
    if (placed.full) return placed;
    countUnread(value, unread, remarks);
    if (!format.repeatsIds) return placed;
    const { document } = placed;
    const times = (timesSeen.get(document.id) ?? 0) + 1;
    timesSeen.set(document.id, times);
    if (times > 1) remarks.readings.add('records that repeat an id, and so get one such as "u1#2"');
    return { ...placed, document: times > 1 ? { ...document, id: `${document.id}#${times}` } : document };
  };
  return ({ value, place }) => {
    options.signal?.throwIfAborted();
    try {
      return read(value, place);
    } catch (error) {
      if (!(error instanceof InputError && options.onBadRecord)) throw error;
      options.onBadRecord(error);
      return undefined;
    }
  };
}

/** Opens one file of documents in any readable format. The file must exist. */
export async function openFile(path: string, options: OpeningOptions): Promise<DocumentFile> {
  const file = nameOfInput(path);
  const set = basename(file).replace(EXTENSIONS, '');
  const isReadAtOnce = isPipe(path) || options.onBytes || options.isAmongTexts;
  // Any other is only looked at now, since its caller may never read it, and must not leave it open.
  const opened = await startReading(
    path,
    isReadAtOnce ? options : { from: options.from, onBadRecord: options.onBadRecord && (() => {}) },
  );
  let unread = isReadAtOnce ? opened : undefined;
  if (!isReadAtOnce) await opened.rest.return(undefined);
  let finished: Remarks | undefined;

  async function* documents(): AsyncGenerator<PlacedDocument> {
    if (!unread && isPipe(path)) {
      throw new InputError('this must be read twice, which a pipe cannot be; save it to a file', { file });
    }
    const reading = unread ?? (await startReading(path, options));
    unread = undefined;
    const read = recordReader(reading, set, options);
    try {
      const first = reading.first && read(reading.first);
      if (first) yield first;
      for await (const record of reading.rest) {
        const placed = read(record);
        if (placed) yield placed;
      }
      finished = reading.remarks;
    } finally {
      await reading.rest.return(undefined);
    }
  }
  return { format: opened.name, documents, remarks: () => finished };
}
