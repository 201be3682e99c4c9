import { InputError, type Place } from '../../../core/errors.ts';
import type { ByteSource } from '../../../core/input/bytes.ts';
import type { PlacedRecord } from '../../../core/input/records.ts';
import { fieldOfKey, holdsSpans, ID_KEYS } from '../../../core/input/spans.ts';
import { wholeText } from '../../../core/input/text.ts';
import { quote } from '../../../core/text/printable.ts';
import type { Format } from './format.ts';
import { parsePythonLiteral } from './python-literal.ts';
import type { Remarks } from './remarks.ts';
import { isTextName, NO_ANNOTATIONS } from './text.ts';

type Row = { cells: Record<string, string>; place: Place };

const DELIMITERS = [',', ';', '\t'];
/** The first of these that a table has holds its texts. Other formats know the second and the third. */
const TEXT_COLUMNS = [
  'text',
  'full_text',
  'source_text',
  'sentence',
  'content',
  'message',
  'body',
  'document',
  'generated_text',
];
const LIST_COLUMNS = ['spans', 'entities', 'ents', 'privacy_mask'];
const OF_ANNOTATIONS = /label|tag|type|start|annot|entit|span|mask/;
/** A title may stand above the columns' names, or the `sep=;` that Excel reads. */
const MOST_LINES_ABOVE = 10;

function columnName(cell: string): string {
  return cell.trim().toLowerCase().replaceAll(' ', '_');
}

/** In what may be prose, a line needs a column of annotations too, or it would pass for a header by one word. */
function findHeader(text: string, mayBeProse: boolean): { delimiter: string; above: number } | undefined {
  if (/^\s*[{[`]/.test(text)) return undefined;
  for (const [above, line] of text.split(/\r\n?|\n/, MOST_LINES_ABOVE).entries()) {
    const delimiter = DELIMITERS.find((each) => {
      const names = line.split(each).map((cell) => columnName(cell.replaceAll('"', '')));
      const hasAnnotations = names.some((name) => name.length < 20 && OF_ANNOTATIONS.test(name));
      return (
        names.some((name) => TEXT_COLUMNS.includes(name)) && (hasAnnotations || (above === 0 && !mayBeProse))
      );
    });
    if (delimiter) return { delimiter, above };
  }
  return undefined;
}

function holdsRows(cell: string, width: number): boolean {
  return cell.includes('\n') && cell.split('\n', 1)[0]?.split('\t').length === width && width > 1;
}

async function readRows(source: ByteSource): Promise<Row[]> {
  const { file } = source;
  const text = await wholeText(source);
  const { delimiter, above = 0 } = findHeader(text, false) ?? {};
  if (!delimiter)
    throw new InputError('the first row must name the columns, and one of them "text"', { file });
  const { parse, CsvError } = await import('csv-parse/sync');
  const rows: Row[] = [];
  let names: string[] | undefined;
  let line = 1;
  const take = (cells: string[]): null => {
    const place = { file, line };
    line += cells.join('').split('\n').length;
    if (cells.every((cell) => cell.trim() === '') || place.line <= above) return null;
    if (names) {
      if (cells.slice(names.length).some((cell) => cell !== ''))
        throw new InputError(
          'this row has more cells than the first; put a text with commas in quotes',
          place,
        );
      if (delimiter === '\t' && cells.some((cell) => holdsRows(cell, cells.length)))
        throw new InputError(
          'a quotation mark here takes whole rows into one cell; put the cell in quotes, with its own doubled',
          place,
        );
      rows.push({ cells: Object.fromEntries(names.map((name, at) => [name, cells[at] ?? ''])), place });
    } else {
      names = cells.map(columnName);
      // pandas calls the second of two such columns start.1.
      const twice = names
        .map((name) => name.replace(/(?<=^(?:start|end))[._]?\d+$/, ''))
        .find((name, at, all) => name !== '' && all.indexOf(name) !== at);
      if (twice)
        throw new InputError(
          `two columns are called ${quote(twice)}; give each span a row of its own, and call its text "value"`,
          place,
        );
    }
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: delimiter === '\t',
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      'a quotation mark is out of place; a cell that holds one must be in quotes, with its own doubled',
      { file, line },
    );
  }
  return rows;
}

function readCell(cell: string, place: Place): unknown {
  if (!/^\s*(?:\[\s*[[\]{("']|\{\s*["'])/.test(cell)) return cell;
  try {
    return JSON.parse(cell);
  } catch {
    return parsePythonLiteral(cell, place);
  }
}

/** The cells that hold something. Those that hold a list or an object are parsed. */
function fieldsOf({ cells, place }: Row, textColumn: string): Record<string, unknown> {
  const others = Object.entries(cells).filter(
    ([name, cell]) => name !== textColumn && name !== '' && cell.trim() !== '',
  );
  const textKey = ['full_text', 'source_text'].includes(textColumn) ? textColumn : 'text';
  return {
    ...Object.fromEntries(others.map(([name, cell]) => [name, readCell(cell, place)])),
    [textKey]: cells[textColumn],
  };
}

/** A row is a document, and one of its cells lists its spans. */
function documentRows(rows: readonly Row[], textColumn: string, remarks: Remarks): PlacedRecord[] {
  const records = rows.map((row) => ({ value: fieldsOf(row, textColumn), place: row.place }));
  const columns = Object.keys(rows[0]?.cells ?? {});
  const list =
    columns.find((name) => LIST_COLUMNS.includes(name)) ??
    columns.find((name) => records.some(({ value }) => holdsSpans(value[name])));
  if (!list) remarks.readings.add(NO_ANNOTATIONS, rows.length);
  const unread = list ? [] : columns.filter((name) => OF_ANNOTATIONS.test(name));
  for (const name of unread)
    remarks.losses.add(
      `cells of the column ${quote(name)}, which holds no list of spans`,
      records.filter(({ value }) => name in value).length,
    );
  return records.map(({ value: { [list ?? 'spans']: spans = [], ...rest }, place }) => ({
    value: { ...rest, [list === 'privacy_mask' ? list : 'spans']: spans },
    place,
  }));
}

/** A spreadsheet may pad a number, or write it as 1.2E+01. */
function asTyped(column: string, cell: string): string | number {
  return ['start', 'end', 'length', 'score'].includes(fieldOfKey(column) ?? '') &&
    Number.isFinite(Number(cell))
    ? Number(cell)
    : cell;
}

/** A row is a span, and the rows of a document share its id or its text. A spreadsheet may have sorted them apart. */
function spanRows(rows: readonly Row[], textColumn: string, remarks: Remarks): PlacedRecord[] {
  const documents = new Map<string, { value: Record<string, unknown> & { spans: object[] }; place: Place }>();
  let key: string | undefined;
  for (const { cells, place } of rows) {
    const { [textColumn]: text = '', ...others } = cells;
    const given = Object.entries(others).filter(([name, cell]) => name !== '' && cell.trim() !== '');
    const isOfSpan = ([name]: [string, string]): boolean =>
      fieldOfKey(name) !== undefined || name === 'person';
    const span = Object.fromEntries(
      given.filter(isOfSpan).map(([name, cell]) => [name, asTyped(name, cell)]),
    );
    // Under merged cells, only the first row has the id and the text.
    key = ID_KEYS.map((name) => cells[name]?.trim()).find(Boolean) ?? (text || key);
    if (key === undefined) throw new InputError('this row has no text', place);
    const rest = fieldsOf(
      { cells: Object.fromEntries(given.filter((each) => !isOfSpan(each))), place },
      'text',
    );
    const document = documents.get(key) ?? { value: { ...rest, text, spans: [] as object[] }, place };
    documents.set(key, document);
    if (text !== '' && text !== document.value.text)
      throw new InputError(
        `line ${document.place.line} has this id with another text; give each text its own id`,
        place,
      );
    if (Object.keys(span).length > 0) document.value.spans.push(span);
  }
  const annotated = [...documents.values()].filter(({ value }) => value.spans.length > 0);
  remarks.readings.add(
    'documents that repeat a text under another id; if the ids number the rows, remove them, so that its spans come together',
    annotated.length - new Set(annotated.map(({ value }) => value.text)).size,
  );
  return [...documents.values()];
}

/** A table as a spreadsheet saves it, with commas, semicolons or tabs. It is held in memory. */
export const csv: Format = {
  name: 'csv',
  container: {
    recognises: (head, file) => findHeader(head.toString(), isTextName(file)) !== undefined,
    async *records(source, { remarks }) {
      const rows = await readRows(source);
      const columns = Object.keys(rows[0]?.cells ?? {});
      const textColumn = TEXT_COLUMNS.find((name) => columns.includes(name)) as string;
      const hasOffsets = columns.some((name) => fieldOfKey(name) === 'start');
      const unknown = columns.find((name) => /^(?:start|begin)_?(?:idx|index|pos|ix)/.test(name));
      if (unknown && !hasOffsets)
        throw new InputError(`if ${quote(unknown)} holds offsets, call the columns start, end and type`, {
          file: source.file,
        });
      yield* (hasOffsets ? spanRows : documentRows)(rows, textColumn, remarks);
    },
    holdsAnyFormat: true,
  },
};
