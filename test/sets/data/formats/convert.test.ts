import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convert } from '../../../../sets/data/convert.ts';
import { FORMATS } from '../../../../sets/data/formats/registry.ts';
import { openDataset } from '../../../../sets/data/read/dataset.ts';
import { manifestOf } from '../../../support/manifest.ts';
import { jsonl, scratchFile, scratchFolder } from '../../../support/scratch.ts';
import { converted, documentsIn, LETTER, typedValues } from './support.ts';

const WRITTEN = FORMATS.filter((format) => format.writer).map((format) => format.name);
const TOKENISED = ['conll', 'piibench'];

const piece = fc.record({
  text: fc.string({ unit: fc.constantFrom(...'aΆς7😀 \n\r\t\u0085\u2028\ufeff"\\#[{-'), maxLength: 5 }),
  type: fc.constantFrom(undefined, 'NAME', 'AFM'),
});

/** Spans that touch each other, cut through words and hold awkward characters. */
const awkwardRecord = fc.array(piece, { maxLength: 5 }).map((pieces) => {
  const record = { text: '#', spans: [] };
  for (const { text, type } of pieces) {
    const start = [...record.text].length;
    record.text += type ? `x${text}` : text;
    if (type) record.spans.push({ start, end: [...record.text].length, type, text: `x${text}` });
  }
  return record;
});

describe.each(WRITTEN)('%s', (format) => {
  test('is guessed, and gives its spans back', async () => {
    const { out } = await converted([LETTER], format);
    expect((await openDataset(out)).format).toBe(format);
    expect((await documentsIn(out)).map(typedValues)).toEqual([typedValues(LETTER)]);
    expect(await documentsIn(out, { from: format })).toEqual(await documentsIn(out));
  });

  test('loses no span of any text', async () => {
    const records = fc.sample(awkwardRecord, { seed: 1, numRuns: 200 });
    const kept = (text) => (TOKENISED.includes(format) ? text.replace(/[\s\u0085]/g, '') : text);
    const view = (record) => [
      kept(record.text),
      typedValues(record).map(([type, text]) => [type, kept(text)]),
    ];
    const { out } = await converted(records, format);
    expect((await documentsIn(out)).map(view)).toEqual(records.map(view));
  });

  test('reports exactly the keys that do not come back', async () => {
    const original = { ...LETTER, pair: 'x' };
    const { out, losses } = await converted([original], format);
    const [back] = await documentsIn(out);
    const told = Object.keys(losses).join('\n');
    const words = {
      id: 'their id',
      set: 'their set',
      split: 'their split',
      lang: 'their language',
      family: 'their family',
      template: 'and template',
      pair: 'their pair',
      tags: 'documents that lost their tags',
      instruction: 'their instruction',
      text: 'their spacing',
      baits: 'baits',
    };
    for (const [key, word] of Object.entries(words)) {
      expect(told.includes(word), key).toBe(JSON.stringify(back[key]) !== JSON.stringify(original[key]));
    }
  });

  test('holds no documents as a file that can be read', async () => {
    expect(await documentsIn((await converted([], format)).out)).toEqual([]);
  });

  test('reads the same when gzipped', async () => {
    const { out } = await converted([LETTER], format);
    writeFileSync(`${out}.gz`, gzipSync(readFileSync(out)));
    expect(await documentsIn(`${out}.gz`)).toEqual(await documentsIn(out));
  });
});

test.each(['pagida', 'parquet'])(
  '%s keeps everything, but a document whose spans are wrong',
  async (format) => {
    const faulty = { ...LETTER, text: '\ufeffa', instruction: null, baits: [] };
    const marked = { ...faulty, spans: [] };
    const { out, losses } = await converted([LETTER, faulty, marked], format);
    expect(await documentsIn(out)).toEqual([LETTER, marked]);
    expect(Object.entries(losses)).toEqual([[expect.stringContaining('is not at its offsets'), 1]]);
  },
);

test('Parquet keeps its order over several row groups', async () => {
  const records = Array.from({ length: 5003 }, (_, index) => ({ text: `${index}`, spans: [] }));
  const back = await documentsIn((await converted(records, 'parquet')).out);
  expect(back.map(({ text }) => text)).toEqual(records.map(({ text }) => text));
});

describe('shapes', () => {
  test('CoNLL breaks tokens at the edges of a span', async () => {
    const { text } = await converted(
      [
        {
          text: 'ΑΦΜ000000128, Άννα Ρω',
          spans: [
            [3, 12, 'AFM'],
            [14, 21, 'NAME'],
          ],
        },
      ],
      'conll',
    );
    expect(text).toBe('ΑΦΜ\tO\n000000128\tB-AFM\n,\tO\nΆννα\tB-NAME\nΡω\tI-NAME\n\n');
  });

  test('Presidio has only the keys that its reader takes', async () => {
    const [sample] = JSON.parse((await converted([LETTER], 'presidio')).text);
    expect(Object.keys(sample)).toEqual(['full_text', 'masked', 'spans', 'template_id', 'metadata']);
    expect(sample.masked).toBe('😀 {{NAME}}, ΑΦΜ:{{AFM}}\r\nπρωτ. 202403116');
    expect(sample.spans[1]).toEqual({
      entity_type: 'AFM',
      entity_value: '000000128',
      start_position: 20,
      end_position: 29,
    });
  });

  test('ai4privacy gives a repeated value one placeholder', async () => {
    const record = {
      text: 'Ann Bob Ann',
      spans: [
        [0, 3, 'N'],
        [4, 7, 'N'],
        [8, 11, 'N'],
      ],
    };
    expect(JSON.parse((await converted([record], 'ai4privacy')).text).masked_text).toBe('[N_1] [N_2] [N_1]');
  });

  test('a mask leaves nothing of overlapping spans', async () => {
    const record = {
      text: 'abcdef!',
      spans: [
        [0, 4, 'A'],
        [1, 2, 'B'],
        [3, 6, 'C'],
      ],
    };
    expect(JSON.parse((await converted([record], 'presidio')).text)[0].masked).toBe('{{A}}{{C}}!');
  });
});

test('counts what tokens cannot hold, and keys that a document has no place for', async () => {
  const records = [
    {
      text: 'ab c',
      spans: [
        [0, 2, 'A B'],
        [1, 2, 'B'],
        [2, 3, 'C'],
      ],
      note: 'x',
    },
    { text: '', spans: [], kind: 'negative', note: 'y', label: 'spam' },
    { text: 'a', spans: [], kind: 'arguable' },
  ];
  expect((await converted(records, 'conll')).losses).toMatchObject({
    'records that lost their key "note"': 2,
    'records that lost their key "label"': 1,
    'spans left out, as they overlap an earlier one': 1,
    'spans left out, as they are blank': 1,
    'spans that got _ for a blank in their type': 1,
    'documents left out, as they have no token': 1,
    'negative documents that became plain documents with no spans': 1,
    'arguable documents that will count like any other (choose sets to leave them out)': 1,
  });
});

describe('refusals', () => {
  test('a span outside its text stops the work, and the old file stays', async () => {
    const folder = scratchFolder({
      'in.jsonl': jsonl([LETTER, { text: '😀', spans: [[0, 2, 'A']] }]),
      old: 'old',
    });
    const work = convert(join(folder, 'in.jsonl'), { to: 'spacy', out: join(folder, 'old') });
    await expect(work).rejects.toThrow(/in\.jsonl:2: the span \[0, 2\) is empty or outside/);
    expect(readFileSync(join(folder, 'old'), 'utf8')).toBe('old');
    expect(readdirSync(folder)).toHaveLength(2);
  });

  test.each(['.', 'a/main.jsonl'])('no file of the dataset at %s is overwritten', async (path) => {
    const folder = scratchFolder({
      'manifest.json': JSON.stringify(manifestOf({ 'a/main.jsonl': 1, 'b/main.jsonl': 1 })),
      'a/main.jsonl': jsonl([{ ...LETTER, set: 'a' }]),
      'b/main.jsonl': jsonl([LETTER]),
    });
    for (const name of ['a/main.jsonl', 'b/main.jsonl', 'manifest.json']) {
      const work = convert(join(folder, path), { to: 'conll', out: join(folder, name), sets: ['a'] });
      await expect(work).rejects.toThrow('is an input');
    }
  });

  test.each([
    [{ to: 'conl' }, 'did you mean "conll"'],
    [{ to: 'nemotron' }, 'can be read but not written'],
    [{ to: 'conll', from: 'presidio' }, /:1: full_text/],
    [{ to: 'conll', from: 'parquet' }, 'cannot be read as Parquet'],
    [{ to: 'conll', labels: 'presido' }, 'did you mean "presidio"'],
    [{ to: 'conll', labels: 'constructor' }, 'unknown tool'],
  ])('%j', async (options, cause) => {
    const path = scratchFile('in.jsonl', jsonl([LETTER]));
    await expect(convert(path, { out: `${path}.out`, ...options })).rejects.toThrow(cause);
  });
});
