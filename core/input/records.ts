import { InputError, type Place } from '../errors.ts';
import { type ByteSource, openBytes } from './bytes.ts';
import { parseJson } from './json.ts';
import { JsonSplitter } from './json-splitter.ts';
import { LineSplitter, splitBytes } from './lines.ts';

export interface PlacedRecord {
  value: unknown;
  place: Place;
}

// An array of records, or an object that goes on past its first line. A line that opens
// with `["` is one record: spaCy's pair of a text and its entities.
const SPANS_LINES = /^\s*(?:\[(?!\s*")|\{(?:[^\n]*[,[{:])?[ \t\r]*\n(?![{\n\r]))/;

/** With `onBadRecord`, a record that is not JSON is told of and passed over. */
export async function* recordsOf(
  source: ByteSource,
  onBadRecord?: (error: InputError) => void,
): AsyncGenerator<PlacedRecord> {
  const { file, head } = source;
  const splitter = SPANS_LINES.test(head.toString()) ? new JsonSplitter(file) : new LineSplitter(file);
  for await (const pieces of splitBytes(source, splitter)) {
    for (const { text, line } of pieces) {
      // Trimming also takes off a CR, and the byte order mark of a file that was joined on.
      const json = text.trim();
      if (json === '') continue;
      const place = { file, line };
      let value: unknown;
      try {
        value = parseJson(json, place);
      } catch (error) {
        if (!(error instanceof InputError && onBadRecord)) throw error;
        onBadRecord(error);
        continue;
      }
      yield { value, place };
    }
  }
}

/** The records of JSONL or of a JSON array, however the file was saved. `-` is standard input. */
export async function* readRecords(path: string): AsyncGenerator<PlacedRecord> {
  yield* recordsOf(await openBytes(path));
}
