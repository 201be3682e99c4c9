// Which columns of a CoNLL file hold its tokens and its entities. Its first rows decide.
import { TAG } from './bio.ts';

export interface Layout {
  /** Whether a line of column names stands first. */
  hasHeader: boolean;
  /** How many columns most rows have. */
  width: number;
  /** 1 where the rows are numbered. */
  token: number;
  /** The column that is read, and then any others of entities. */
  tags: number[];
  /** Columns with O and bare types, which cannot say where one entity ends and the next begins. */
  bare: number[];
}

/** Some corpora tag their phrases, or their parts of speech, as they tag their entities. */
const CHUNK =
  /^[BIES]-(?:NP|VP|PP|ADJP|ADVP|SBAR|PRT|CONJP|INTJ|LST|UCP|NC|VC|PC|PROPN|NOUN|VERB|ADP|PUNCT)$/;
export const EMPTY_CELL = /^[-_]?$/;

/** A comment may end in what looks like a tag, but a row's token is not followed by "key =". */
export function isComment(cells: readonly string[]): boolean {
  return (
    Boolean(cells[0]?.startsWith('#')) && (!cells.slice(1).some((cell) => TAG.test(cell)) || cells[2] === '=')
  );
}

/** Undefined for a line between documents. Where tabs part the columns, a token may hold a space. */
export function cellsOf(line: string): string[] | undefined {
  const bare = line.replace(/^\ufeff/, '');
  if (bare.trim() === '' || bare.startsWith('-DOCSTART-')) return undefined;
  const cells = bare.match(bare.includes('\t') ? /[^\t]+/g : /[^ ]+/g) ?? [];
  return cells.map((cell, index) => (index === 0 ? cell : cell.trim()));
}

function isBare(cells: readonly string[]): boolean {
  return (
    cells.includes('O') &&
    cells.some((cell) => cell !== 'O') &&
    cells.every((cell) => /^[A-Z][A-Z_]*$/.test(cell))
  );
}

function commonest(numbers: readonly number[]): number {
  const times = (number: number): number => numbers.filter((each) => each === number).length;
  return [...new Set(numbers)].sort((a, b) => times(b) - times(a) || a - b)[0] ?? 0;
}

function isNumbered(rows: readonly string[][]): boolean {
  const numbers = rows.map(([first]) => Number(first));
  const inTurn = numbers.filter((number, index) => number === 1 || number === (numbers[index - 1] ?? -1) + 1);
  return 2 * inTurn.length > rows.length;
}

/** Undefined where no column holds tags. */
export function layoutOf(rows: readonly string[][], readsLastTags = false): Layout | undefined {
  const hasHeader =
    rows.length > 1 &&
    !rows[0]?.slice(1).some((cell) => TAG.test(cell)) &&
    /token|word|text|form|tag|label|ner/i.test(String(rows[0]));
  const body = rows.slice(hasHeader ? 1 : 0);
  const width = commonest(body.map(({ length }) => length).filter((length) => length > 1));
  const usual = body.filter(({ length }) => length === width);
  const token = width > 2 && isNumbered(body) ? 1 : 0;
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    cells: usual.map((cells) => cells[index] as string),
  }));
  const tagged = columns.filter(({ index, cells }) => {
    const tags = cells.filter((cell) => TAG.test(cell)).length;
    const empty = cells.filter((cell) => EMPTY_CELL.test(cell)).length;
    return index > token && !isBare(cells) && tags > 0 && 2 * (tags + empty) >= body.length;
  });
  const ofEntities = tagged.filter(({ cells }) => !cells.some((cell) => CHUNK.test(cell)));
  const candidates = ofEntities.length > 0 ? ofEntities : tagged;
  const first = candidates.find(({ cells }) => cells.some((cell) => cell !== 'O' && TAG.test(cell)));
  const read = readsLastTags && token === 0 ? tagged.at(-1) : (first ?? candidates.at(-1));
  const indexes = (some: typeof columns): number[] => [...new Set(some)].map(({ index }) => index);
  const bare = indexes(columns.filter(({ index, cells }) => index > token && isBare(cells)));
  return read && { hasHeader, width, token, tags: indexes([read, ...candidates]), bare };
}
