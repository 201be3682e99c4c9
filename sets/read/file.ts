import { basename } from 'node:path';
import { nameOfInput } from '../../core/input/bytes.ts';
import { readRecords } from '../../core/input/records.ts';
import { type PlacedDocument, readDocument } from './document.ts';

export interface DataFileReader {
  format: string;
  documents(): AsyncGenerator<PlacedDocument>;
}

export async function openFile(path: string, _from?: string): Promise<DataFileReader> {
  const set = basename(nameOfInput(path)).replace(/(?<=.)(\.[a-z]+)?(\.gz)?$/i, '');
  return {
    format: 'pagida',
    async *documents() {
      let count = 0;
      for await (const { value, place } of readRecords(path)) {
        yield readDocument(value, place, { id: String(++count), set });
      }
    },
  };
}
