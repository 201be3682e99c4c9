import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { decodeBytes } from '../../../core/input/bytes.ts';
import { readRecords, recordsOf } from '../../../core/input/records.ts';
import { jsonl, scratchFile, scratchFolder } from '../../support/scratch.ts';

const RECORDS = [{ text: 'Άννα 😀\u2028"]}\\' }, { id: 2, spans: [[0, 1, 'A']] }];
const LINES = jsonl(RECORDS);
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function all(records) {
  const found = [];
  for await (const record of records) found.push(record);
  return found;
}

async function readInChunks(content, size = 1 << 20) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return all(recordsOf(await decodeBytes(chunks(), 'f')));
}

const values = (records) => records.map(({ value }) => value);

describe('each way of saving gives the same records', () => {
  test.each([
    ['clean', LINES],
    ['a byte order mark', `\ufeff${LINES}`],
    ['joined files, each with a mark', RECORDS.map((record) => `\ufeff${jsonl([record])}`).join('')],
    ['CRLF and blank lines', `\r\n${LINES.replaceAll('\n', '\r\n \t\r\n')}`],
    ['no last newline', LINES.trimEnd()],
    ['UTF-16', utf16(`\ufeff${LINES}`)],
    ['UTF-16, big end first', utf16(`\ufeff${LINES}`).swap16()],
    ['UTF-16 with no mark', utf16(LINES)],
    ['gzip', gzipSync(LINES)],
    ['joined gzip files', Buffer.concat(RECORDS.map((record) => gzipSync(jsonl([record]))))],
    ['an array', JSON.stringify(RECORDS)],
    ['joined arrays', jsonl(RECORDS.map((record) => [record]))],
    ['an indented array in gzipped UTF-16', gzipSync(utf16(`\ufeff${JSON.stringify(RECORDS, null, 2)}`))],
    ['indented objects', RECORDS.map((record) => JSON.stringify(record, null, '\t')).join('\r\n')],
  ])('%s', async (_, content) => {
    expect(values(await all(readRecords(scratchFile('τα δεδομένα μου', content))))).toEqual(RECORDS);
    expect(values(await readInChunks(content, 1))).toEqual(RECORDS);
  });
});

test.each(['', '\n\n', '\ufeff', '[]', '[\n]\n'])('%j holds no record', async (content) => {
  expect(await readInChunks(content)).toEqual([]);
});

test.each([
  ['\n{}\n\n{}', [2, 4]],
  ['[\n{\n},\n\n{}]', [2, 5]],
])('a record of %j knows the line that it starts on', async (content, lines) => {
  expect((await readInChunks(content)).map(({ place }) => place.line)).toEqual(lines);
});

test.each([
  ['Windows-1253', Buffer.from('{}\n{"a":"\xc1\xed\xed\xe1"}', 'latin1'), 'f:2: not valid Unicode'],
  ['Windows-1253 in an array', Buffer.from('[{\n\n"a":"\xc1"}]', 'latin1'), 'f:3: not valid Unicode'],
  ['half a pair in UTF-16', utf16('\ufeff{}\n{"a":"\ud83d"}\n'), 'f:2: not valid Unicode'],
  ['UTF-16 cut short', utf16('\ufeff{}\n{}').subarray(0, -1), 'f:2: not valid Unicode'],
  ['half a pair as an escape', '{}\n{"a":["\\uD83D"]}', 'f:2: not valid Unicode'],
  ['UTF-32', Buffer.of(0xff, 0xfe, 0, 0), 'UTF-32'],
  ['gzip cut short', gzipSync(LINES).subarray(0, -9), 'f: the gzip data is damaged'],
  ['a line cut short', '{}\n{"a":', 'f:2: not valid JSON'],
  ["Python's print", "{'a': 1}", 'json.dumps'],
  ['lines that end in CR', '{}\r{}\r', 'end in CR alone'],
  ['an array cut short', '[{},\n{}', 'f:2: not valid JSON: the array has no closing ]'],
  ['a record cut short', '[{},\n{"a":\n1', 'f:2: not valid JSON: this record never closes'],
  ['a missing comma', '[{}\n{}]', 'f:2: not valid JSON: a comma'],
  ['text after an array', '[{}]\nok', 'f:2: not valid JSON'],
  ['deep nesting', `{}\n{"a":${'['.repeat(100_000)}`, 'f:2: nested deeper than the limit of 1000'],
  ['deep nesting in an array', '['.repeat(100_000), 'f:1: nested deeper than the limit of 1000'],
])('refuses %s', async (_, content, cause) => {
  await expect(readInChunks(content)).rejects.toThrow(cause);
});

test('lists and objects count together towards the limit of nesting', async () => {
  const nested = (middle) => `{}\n${'{"a":['.repeat(500)}${middle}${']}'.repeat(500)}`;
  expect(await readInChunks(nested('1'))).toHaveLength(2);
  await expect(readInChunks(nested('[]'))).rejects.toThrow('f:2: nested deeper than the limit of 1000');
});

test('brackets and escapes in a string are only text', async () => {
  const record = { text: `\\"${'['.repeat(5000)} \\ud800` };
  expect(values(await readInChunks(jsonl([record])))).toEqual([record]);
  expect(values(await readInChunks('{"a":"\\ud83d\\ude00"}'))).toEqual([{ a: '😀' }]);
});

test('a line that never ends is refused, and its source is closed', async () => {
  let closed = false;
  async function* endless() {
    const chunk = Buffer.alloc(1 << 20, 'a');
    try {
      for (;;) yield chunk;
    } finally {
      closed = true;
    }
  }
  await expect(all(recordsOf(await decodeBytes(endless(), 'f')))).rejects.toThrow(
    'f:1: this record is larger',
  );
  expect(closed).toBe(true);
});

test('a folder is explained', async () => {
  await expect(all(readRecords(scratchFolder()))).rejects.toThrow('this is a folder');
});

test('any records come back, whatever the layout, the encoding and the chunks', async () => {
  const records = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary', maxDepth: 2 })), {
    maxLength: 4,
  });
  const layout = fc.constantFrom(jsonl, JSON.stringify, (list) => JSON.stringify(list, null, 1));
  const encoding = fc.constantFrom(Buffer.from, utf16, (text) => utf16(text).swap16());
  const comesBack = async (list, lay, encode, size) => {
    expect(jsonl(values(await readInChunks(encode(lay(list)), size)))).toBe(jsonl(list));
  };
  await fc.assert(fc.asyncProperty(records, layout, encoding, fc.integer({ min: 1, max: 40 }), comesBack), {
    seed: 1,
    numRuns: 100,
  });
});

test('any bytes give records or a clean error', async () => {
  const marks = fc.string({ unit: fc.constantFrom(...'[]{}",:\\\n 1a\ufeff', '\\ud800', '{}') });
  const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0x1f, 0x8b]);
  const bytes = fc.tuple(start, fc.uint8Array()).map(([head, rest]) => [...head, ...rest]);
  const reads = async (content) => {
    const result = await readInChunks(content, 3).catch((error) => error);
    return Array.isArray(result) || result instanceof InputError;
  };
  await fc.assert(fc.asyncProperty(fc.oneof(marks, bytes), reads), { seed: 1, numRuns: 600 });
});
