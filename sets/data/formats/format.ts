import type { Document } from '../../../core/document.ts';
import type { Place } from '../../../core/errors.ts';
import type { ByteSource } from '../../../core/input/bytes.ts';
import type { PlacedRecord } from '../../../core/input/records.ts';
import type { Detail, Losses } from './losses.ts';
import type { Remarks } from './remarks.ts';

/** What `read` gives for a record that is no document. */
export const LEFT_OUT = Symbol('left out');

export interface ReadingContext {
  /** Given where the file can be opened again. */
  path: string | undefined;
  remarks: Remarks;
  /** For CoNLL with several columns of tags. */
  readsLastTags?: boolean | undefined;
}

/** A kind of file that is not JSON. */
export interface Container {
  recognises(head: Buffer, file: string): boolean;
  records(source: ByteSource, context: ReadingContext): AsyncGenerator<PlacedRecord>;
  /** Whether its records may be in any format's shape. */
  holdsAnyFormat: boolean;
}

export interface Writer {
  /** What it cannot hold. */
  drops: readonly Detail[];
  write(documents: AsyncIterable<Document>, losses: Losses): AsyncIterable<string | Uint8Array>;
}

export interface Format {
  name: string;
  container?: Container;
  /** Whether a file that starts with this record is plainly in this format. */
  recognises?(record: unknown): boolean;
  /** The record with our keys, as a user's own file would have it. */
  read?(record: unknown, place: Place, remarks: Remarks): unknown;
  /** Whether its published files give one id to several records. */
  repeatsIds?: true;
  /** The keys of a record that `read` has no place for. */
  unreadKeys?(record: unknown): string[];
  writer?: Writer;
}
