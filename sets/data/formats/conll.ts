import type { Document } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import type { ByteSource } from '../../../core/input/bytes.ts';
import { MOST_RECORD_BYTES, tooLarge } from '../../../core/input/limits.ts';
import type { NumberedText } from '../../../core/input/lines.ts';
import { LineSplitter, splitBytes } from '../../../core/input/lines.ts';
import type { PlacedRecord } from '../../../core/input/records.ts';
import { quote } from '../../../core/text/printable.ts';
import { fromTagged, TAG, type Tagged, toTagged } from './bio.ts';
import type { Layout } from './conll-layout.ts';
import { cellsOf, EMPTY_CELL, isComment, layoutOf } from './conll-layout.ts';
import type { Format, ReadingContext } from './format.ts';
import { GROUPING_DETAILS, type Losses, OUR_DETAILS } from './losses.ts';
import type { Remarks } from './remarks.ts';

interface Row {
  /** Undefined between documents. */
  cells: string[] | undefined;
  written: string;
  line: number;
}

const OPENS_JSON = /^\s*[{[]\s*["{[]/;
const ROW_SHAPE = 'a row needs a token and a tag such as O, B-TYPE or I-TYPE';
const ROWS_THAT_DECIDE = 2000;

/** A lone CR ends a row too. */
function rowsIn({ text, line }: NumberedText): Row[] {
  const rows = text
    .trimEnd()
    .split('\r')
    .map((written) => ({ cells: cellsOf(written), written, line }));
  return rows.filter(({ cells }) => !cells || !isComment(cells));
}

function filled(rows: readonly Row[]): string[][] {
  return rows.flatMap(({ cells }) => (cells ? [cells] : []));
}

function recognises(head: Buffer): boolean {
  const lines = head.toString().split('\n');
  // A table may have tags for its types, or a row of tags in one cell.
  if (
    OPENS_JSON.test(head.toString()) ||
    /(?:^|\t)start(?:\t|_)|^\S*\b(?:text|sentence|tokens)[,;]\S/i.test(lines[0] as string)
  )
    return false;
  return layoutOf(filled(lines.flatMap((text) => rowsIn({ text, line: 0 })))) !== undefined;
}

/** A row's token, and its tag in each column of entities. Columns count from the right, where no token can shift them. */
function readRow(
  { cells = [], written }: Row,
  { width, token, tags }: Layout,
  place: Place,
): [string, string[]] {
  const extra = cells.length - width;
  const labels = tags.map((column) => (column + extra > token ? cells[column + extra] : undefined) ?? '?');
  if (
    !labels.every((label, index) => TAG.test(label) || (EMPTY_CELL.test(label) && (index > 0 || extra === 0)))
  )
    throw new InputError(`${ROW_SHAPE}: ${quote(written)}`, place);
  const words = cells.slice(token, token + 1 + (written.includes('\t') ? 0 : Math.max(0, extra)));
  return [words.join(' '), labels.map((label) => (TAG.test(label) ? label : 'O'))];
}

function toRecord(rows: readonly Row[], layout: Layout, file: string, remarks: Remarks): PlacedRecord {
  const read = rows.map((row) => readRow(row, layout, { file, line: row.line }));
  const place = { file, line: rows[0]?.line ?? 1 };
  const tokens = read.map(([token]) => token);
  const [first, ...others] = layout.tags.map((_, column) => ({
    tokens,
    labels: read.map(([, labels]) => labels[column] as string),
  }));
  if (others.length > 0) {
    const keysOf = (tagged: Tagged): string[] =>
      fromTagged(tagged, place).spans.map((span) => JSON.stringify(span));
    const kept = new Set(keysOf(first as Tagged));
    remarks.losses.add(
      'spans in a further column of tags',
      others.flatMap(keysOf).filter((key) => !kept.has(key)).length,
    );
  }
  const isBareTag = (cell = 'O'): boolean => cell !== 'O';
  remarks.losses.add(
    'tokens with a type in a further column, which has no B- or I-',
    rows.filter(
      ({ cells = [] }, row) =>
        first?.labels[row] === 'O' && layout.bare.some((column) => isBareTag(cells[column])),
    ).length,
  );
  const isLong = ({ cells = [], written }: Row): boolean =>
    cells.length > layout.width && !written.includes('\t');
  remarks.readings.add(
    'rows with more columns than the others, whose tokens are read as holding a space',
    rows.filter(isLong).length,
  );
  return { value: first, place };
}

async function* blocksOf(source: ByteSource): AsyncGenerator<Row[]> {
  const block: Row[] = [];
  let size = 0;
  for await (const lines of splitBytes(source, new LineSplitter(source.file))) {
    for (const row of lines.flatMap(rowsIn)) {
      if (row.cells) block.push(row);
      else if (block.length > 0) yield block.splice(0);
      size = row.cells ? size + row.written.length : 0;
      if (size > MOST_RECORD_BYTES)
        throw tooLarge('this block', MOST_RECORD_BYTES, { file: source.file, line: block[0]?.line ?? 1 });
    }
  }
  if (block.length > 0) yield block;
}

/** Each block of rows becomes a record of tokens and labels. */
async function* records(
  source: ByteSource,
  { remarks, readsLastTags }: ReadingContext,
): AsyncGenerator<PlacedRecord> {
  const { file } = source;
  const held: Row[][] = [];
  let [rows, layout] = [0, undefined as Layout | undefined];
  function* release(): Generator<PlacedRecord> {
    if (!layout && held.length > 0) {
      layout = layoutOf(filled(held.flat().slice(0, ROWS_THAT_DECIDE)), readsLastTags) ?? {
        hasHeader: false,
        width: 2,
        token: 0,
        tags: [1],
        bare: [],
      };
      if (layout.hasHeader) held[0]?.shift();
    }
    for (const block of held.splice(0))
      if (block.length > 0) yield toRecord(block, layout as Layout, file, remarks);
  }
  for await (const block of blocksOf(source)) {
    held.push(block);
    rows += block.length;
    if (rows >= ROWS_THAT_DECIDE) yield* release();
  }
  yield* release();
}

function toBlock(document: Document, losses: Losses): string {
  const { tokens, labels } = toTagged(document, losses);
  if (tokens.length === 0) {
    losses.add('documents left out, as they have no token');
    return '';
  }
  losses.add(
    'spans that got _ for a blank in their type',
    document.spans.filter(({ type }) => /\s/.test(type)).length,
  );
  return `${tokens.map((token, index) => `${token}\t${labels[index]?.replace(/\s/g, '_')}\n`).join('')}\n`;
}

/** A token and its label on each line, and an empty line after each document. */
export const conll: Format = {
  name: 'conll',
  container: { recognises, records, holdsAnyFormat: false },
  writer: {
    drops: ['id', 'set', 'split', 'lang', ...GROUPING_DETAILS, ...OUR_DETAILS],
    async *write(documents, losses) {
      for await (const document of documents) yield toBlock(document, losses);
    },
  },
};
