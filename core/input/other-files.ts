// Files that people give in place of one that we read. Each is called what it is, with the way on.
import { InputError } from '../errors.ts';

type Kind = readonly [sign: RegExp, what: string, advice: string];

const UNPACK = 'unpack it, and name the file inside';
const AS_CSV = 'save it as CSV in UTF-8';

/** Over the first bytes, read as Latin-1. */
const BINARY: readonly Kind[] = [
  [
    /^PK\cC\cD.*(?:\[Content_Types\]\.xml|xl\/|opendocument)/s,
    'a spreadsheet or an office document',
    `${AS_CSV}, or as text`,
  ],
  [/^PK(?:\cC\cD|\cE\cF)/, 'a zip archive', UNPACK],
  [/^.{257}ustar[\0 ]/s, 'a tar archive', UNPACK],
  [/^(?:7z\xbc\xaf|Rar!\cZ)/, 'an archive', UNPACK],
  [/^\(\xb5\/\xfd/, 'a file compressed with zstd', 'unpack it with "zstd -d"; pagida reads gzip'],
  [/^\xfd7zXZ/, 'a file compressed with xz', 'unpack it with "xz -d"; pagida reads gzip'],
  [/^BZh\d1AY/, 'a file compressed with bzip2', 'unpack it with "bunzip2"; pagida reads gzip'],
  [/^x[\cA\x9c\xda]/, 'a spaCy DocBin', 'write its documents as JSON Lines with Doc.to_json'],
  [/^\xd0\xcf\cQ\xe0/, 'an old Excel or Word file', `${AS_CSV}, or as text`],
  [/^(?:ARROW1|\xff{4})/, 'an Arrow file', 'write it as Parquet or JSON Lines'],
  [/^\x80[\cB-\cE]/, 'a Python pickle, which pagida never runs', 'write it as JSON Lines'],
  [/^SQLite format 3/, 'an SQLite database', 'export it as JSON Lines or CSV'],
  [/^%PDF-/, 'a PDF', 'save its text in a .txt file'],
];

/** Over the first lines of a text that is not JSON. */
const TEXTUAL: readonly Kind[] = [
  [/^#FORMAT=WebAnno/, "WebAnno's TSV", 'export it as CoNLL 2002'],
  [/^\d+(?:\t[^\t\n]*){9}\r?$/m, 'CoNLL-U, with no column of entities', 'add one with tags such as B-PER'],
  [/^#begin document/, 'CoNLL-2012, whose entities are in brackets', 'write them as tags such as B-PER'],
  [
    /^(?:\S+[ \t]\S+\s*\n)*\S+[ \t][Oo]\r?\n/,
    'tokens with tags of another scheme',
    'write each tag as O, B-TYPE or I-TYPE',
  ],
  [
    /^\s*<[?!a-zA-Z]/,
    'XML or HTML',
    'write it as JSON Lines, or add --from text to read it as one text with no annotations',
  ],
  [
    /^[^\n]*\S(?:[,;]\S[^\n,;]*){2}[^\n]*\n[^\n]*[,;]|\S\t[^\n]*\n[^\n]*\S\t/m,
    'a table',
    'give it a first row that names its columns: text, start, end and type',
  ],
  [/^\s*[^\s{[`#/"']/, 'plain text', 'add --from text to read it as one text with no annotations'],
];

function refuse(kinds: readonly Kind[], head: string, file: string): void {
  const [, what, advice] = kinds.find(([sign]) => sign.test(head)) ?? [];
  if (what) throw new InputError(`this looks like ${what}; ${advice}`, { file });
}

export function refuseBinary(head: Uint8Array, file: string): void {
  refuse(BINARY, Buffer.from(head.subarray(0, 1024)).toString('latin1'), file);
}

/** For a file of documents that no reader has recognised. */
export function refuseOtherText(head: Buffer, file: string): void {
  const text = head.toString();
  if (!/^\s*(?:[{[]|version https:)/.test(text)) refuse(TEXTUAL, text, file);
}
