import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { InputError } from '../../../../core/errors.ts';
import { FORMATS } from '../../../../sets/data/formats/registry.ts';
import { Remarks } from '../../../../sets/data/formats/remarks.ts';
import { openDataset } from '../../../../sets/data/read/dataset.ts';
import { readDocument } from '../../../../sets/data/read/document.ts';
import { jsonl, scratchFile } from '../../../support/scratch.ts';
import { converted, documentsIn, LETTER } from './support.ts';

const region = (start, end, text) => ({ type: 'labels', value: { start, end, text, labels: ['N'] } });
const ANN = { result: [region(3, 6, 'Ann'), { type: 'choices', value: { choices: ['ok'] } }] };

/** "Hi Ann", as other people's programs write it, with what else should be read from it. */
const RECORDS = [
  [
    'presidio',
    {
      full_text: 'Hi Ann',
      spans: [
        { entity_type: 'N', entity_value: 'Ann', start_position: 3, end_position: 6, token_start: null },
      ],
      template_id: 162,
      metadata: { kind: 'letter' },
    },
    { template: '162', kind: 'gold' },
  ],
  ['piibench', { tokens: ['Hi', 'Ann'], labels: ['O', 'B-N'], source: 'wiki' }, { set: 'wiki' }],
  ['piibench', { id: 0, tokens: ['Hi', 'Ann'], ner_tags: ['O', 'I-N'] }, { id: '0' }],
  [
    'nemotron',
    {
      uid: 'u',
      domain: 'Banking',
      text: 'Hi Ann',
      spans: "[{'start': 3, 'end': 6, 'text': 'Ann', 'label': 'N'}]",
    },
    { id: 'u', family: 'Banking' },
  ],
  [
    'ai4privacy',
    {
      source_text: 'Hi Ann',
      privacy_mask: [{ label: 'N', start: 3, end: 6, value: 'Ann' }],
      uid: 9,
      split: 'train',
      language: 'el',
      script: 'Latn',
    },
    { id: '9', split: 'train', lang: 'el-Latn' },
  ],
  [
    'ai4privacy',
    { source_text: 'Hi Ann', privacy_mask: '[{"label":"N","start":3,"end":6}]', id: '4A', set: 'train' },
    { id: '4A', set: 'data', split: 'train' },
  ],
  ['spacy', ['Hi Ann', { entities: [[3, 6, 'N']] }], {}],
  ['spacy', { text: 'Hi Ann', ents: [{ start: 3, end: 6, label: 'N' }], spans: {}, tokens: [] }, {}],
  [
    'label-studio',
    { id: 5, data: { body: 'Hi Ann' }, annotations: [{ result: [], was_cancelled: true }, ANN, ANN] },
    { id: '5' },
  ],
  [
    'label-studio',
    { data: { text: 'Hi Ann', by: 'x' }, annotations: [{ result: [] }, { ...ANN, ground_truth: true }] },
    {},
  ],
  ['pagida', { text: 'Hi Ann', label: [{ start: 3, end: 6, labels: ['N'] }] }, {}],
];

const HI_ANN = { text: 'Hi Ann', spans: [{ start: 3, end: 6, type: 'N', text: 'Ann' }] };

test.each(RECORDS)('%s: %j', async (format, record, more) => {
  const path = scratchFile('data.json', jsonl([record]));
  expect((await openDataset(path)).format).toBe(format);
  expect(await documentsIn(path)).toMatchObject([{ ...HI_ANN, ...more }]);
});

test("Nemotron's Parquet is read as Nemotron, with a value that was stored as a number", async () => {
  const columnData = [
    { name: 'uid', data: [2n ** 60n], type: 'INT64' },
    { name: 'text', data: ['I am 44'], type: 'STRING' },
    { name: 'spans', data: ["[{'start': 5, 'end': 7, 'text': 44, 'label': 'age'}]"], type: 'STRING' },
  ];
  const path = scratchFile('data.parquet', Buffer.from(parquetWriteBuffer({ columnData })));
  expect((await openDataset(path)).format).toBe('nemotron');
  expect(await documentsIn(path)).toMatchObject([{ id: '1152921504606846976', spans: [{ text: '44' }] }]);
});

test.each([
  ['four columns', '-DOCSTART- -X- O O\n\nHi UH O O\nAnn NNP B-NP I-N\n'],
  ['comments, CRLF and BILUO', '# text = Hi O\r\nHi\tO\r\nAnn\tU-N'],
  ['lines that end in CR', 'Hi\tO\rAnn\tB-N\r\r'],
  ['a doubled CR', 'Hi\tO\r\r\nAnn\tB-N\r\r\n'],
  ['UTF-16', Buffer.from('\ufeffHi O\nAnn S-N\n\n\n', 'utf16le')],
])('CoNLL with %s', async (_, content) => {
  expect(await documentsIn(scratchFile('data.txt', content))).toMatchObject([HI_ANN]);
});

test('a CoNLL token before a tab keeps its spaces', async () => {
  expect(await documentsIn(scratchFile('a', 'New York\tB-LOC\n'))).toMatchObject([
    { spans: [{ text: 'New York' }] },
  ]);
});

test('a label ends a span when its scheme says so', async () => {
  const labels = ['B-A', 'B-A', 'E-A', 'I-A', 'I-B', 'S-B', 'I-B'];
  const [{ spans }] = await documentsIn(scratchFile('a', jsonl([{ tokens: [...'abcdefg'], labels }])));
  expect(spans.map(({ text }) => text)).toEqual(['a', 'b c', 'd', 'e', 'f', 'g']);
});

test.each([
  ['{"spans":[],"text":"seat B-12"}\n', 'pagida'],
  ['[\tO\n', 'conll'],
  ['PAR1\tO\n', 'conll'],
])('the first line %j is %s', async (content, format) => {
  expect((await openDataset(scratchFile('a', content))).format).toBe(format);
});

test("Label Studio's escaped line break is no mismatch", async () => {
  const task = { data: { text: 'a\nb' }, annotations: [{ result: [region(0, 3, 'a\\nb')] }] };
  expect(await documentsIn(scratchFile('a', jsonl([task])))).toMatchObject([{ spans: [{ text: 'a\nb' }] }]);
});

test.each([
  ['Hi O\nAnn\n', /:2: a row needs a token and a tag/],
  [jsonl([{ tokens: ['a'], labels: [] }]), /:1: 1 tokens but 0 labels/],
  [jsonl([{ tokens: ['a'], ner_tags: [3] }]), 'turn class numbers into names'],
  [jsonl([{ tokens: ['a'], labels: ['PER'] }]), 'is not O, B-TYPE or I-TYPE'],
  [jsonl([{ data: { text: 'Hi Ann' } }]), 'has no annotation'],
  [jsonl([{ data: { text: 'Hi Ann' }, annotations: [ANN, { result: [] }] }]), 'annotations differ'],
  [jsonl([{ data: { a: 'x', b: 'y' }, annotations: [] }]), 'cannot tell which key is the text'],
])('refuses %j', async (content, cause) => {
  await expect(documentsIn(scratchFile('a', content))).rejects.toThrow(cause);
});

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' && value ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest], junk) {
  if (key === undefined) return junk;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, junk),
  });
}

test('junk anywhere in a record of any format gives a document or a clean error', () => {
  const damaged = fc
    .constantFrom(LETTER, ...RECORDS.map(([, record]) => record))
    .chain((record) =>
      fc
        .tuple(fc.constantFrom(...pathsIn(record)), fc.jsonValue({ maxDepth: 2 }))
        .map(([path, junk]) => replaced(record, path, junk)),
    );
  const place = { file: 'f', line: 1 };
  const reads = (record) => {
    for (const format of FORMATS.filter(({ container }) => !container)) {
      try {
        const { document } = readDocument(format.read?.(record, place, new Remarks()) ?? record, place, {
          id: '1',
          set: 's',
        });
        format.unreadKeys(record);
        expect(document.text).toBeTypeOf('string');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  };
  fc.assert(fc.property(damaged, reads), { seed: 1, numRuns: 500 });
});

test.each(['conll', 'parquet'])(
  'a %s file that is cut short gives documents or a clean error',
  async (format) => {
    const { out } = await converted([LETTER], format);
    const bytes = readFileSync(out);
    const reads = async (length) => {
      writeFileSync(out, bytes.subarray(0, length));
      const result = await documentsIn(out, { from: format }).catch((error) => error);
      return Array.isArray(result) || result instanceof InputError;
    };
    await fc.assert(fc.asyncProperty(fc.nat(bytes.length), reads), { seed: 1, numRuns: 40 });
  },
);

test.each([
  ['ends early', 15, 0],
  ['lacks the lengths of its levels', 19, 0],
  ['counts fewer than no values', 12, 1],
])('a Parquet page header that %s is refused', async (_, offset, byte) => {
  const { out } = await converted([{ text: 'Hi', spans: [] }], 'parquet');
  writeFileSync(out, readFileSync(out).fill(byte, offset, offset + 1));
  await expect(documentsIn(out)).rejects.toThrow('column id is damaged');
});
