import type { Format } from './format.ts';

// What follows the mark is binary. In a text file, it would be a blank or more of a word.
const MAGIC = /^PAR1[^\t -~]/;

/** Our documents as typed columns. The Parquet libraries load only when a file needs them. */
export const parquet: Format = {
  name: 'parquet',
  container: {
    recognises: (head) => MAGIC.test(head.toString('latin1')),
    async *records(source, { path }) {
      yield* (await import('./parquet-reader.ts')).readRows(source, path);
    },
    holdsAnyFormat: true,
  },
  writer: {
    drops: [],
    async *write(documents) {
      yield* (await import('./parquet-writer.ts')).writeRows(documents);
    },
  },
};
