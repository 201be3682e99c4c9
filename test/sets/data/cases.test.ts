import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { audit, calibrate, convert, diff, draft, report, run, score, show } from '../../../index.ts';
import { FORMATS } from '../../../sets/data/formats/registry.ts';
import { openDataset, warningsOn } from '../../../sets/data/read/dataset.ts';
import { pagida } from '../../support/cli.ts';
import { jsonl, scratchFile, scratchFolder } from '../../support/scratch.ts';

const caseFile = (name) => packagePath(`test/sets/data/cases/${name}`);

/** Each document's spans as `TYPE text`, by the offsets alone. */
async function read(path, options) {
  const dataset = await openDataset(path, options);
  const spans = [];
  for await (const { document } of dataset.documents())
    spans.push(
      document.spans.map(
        ({ start, end, type }) => `${type} ${[...document.text].slice(start, end).join('')}`,
      ),
    );
  return { spans, format: dataset.format, said: warningsOn(dataset).join('\n') };
}

const NORA = 'PERSON Nora Brindlemere';

it.each([
  ['label-studio-taxonomy.json', [[NORA, 'PHONE 202-555-0142']], ''],
  ['label-studio-hypertext.json', [[NORA]], ''],
  ['label-studio-utf16.json', [['PERSON Άννα']], 'UTF-16'],
  ['label-studio-double-space.json', [['PERSON Nora  Brindlemere']], 'only in blanks'],
  ['label-studio-min.json', [[NORA], []], ''],
  ['prodigy-answers.jsonl', [[NORA]], 'rejected or ignored: 2'],
  ['prodigy-no-spans.jsonl', [[NORA], []], ''],
  [
    'conll-two-tag-columns.tsv',
    [['PER Nora Brindlemere', 'ORG Testbury Dental']],
    'further column of tags: 1',
  ],
  ['conll-space-in-token.conll', [['PER Nora van Brindlemere']], 'holding a space: 1'],
  ['conll-numbered.iob2', [['PER Nora Brindlemere']], ''],
  ['brat.txt', [['PERSON Nora', 'PERSON Brindlemere']], ''],
  ['brat.ann', [['PERSON Nora', 'PERSON Brindlemere']], ''],
  ['doccano-data-key.jsonl', [['PER Άννα Δοκιμαστού']], ''],
  ['tokens-and-tags.jsonl', [['PER Nora Brindlemere']], ''],
  ['nemotron-repeats.jsonl', [['first_name Ann'], ['race_ethnicity Spanish']], 'repeat an id'],
  ['spreadsheet.csv', [['NAME Άννα', 'PHONE 6970000123'], []], ''],
])('reads %s, audits it and converts it', async (name, spans, said) => {
  expect(await read(caseFile(name))).toMatchObject({
    spans,
    said: said ? expect.stringContaining(said) : '',
  });
  expect((await audit(caseFile(name))).ok).toBe(true);
  const out = `${scratchFolder()}/out.jsonl`;
  await convert(caseFile(name), { to: 'pagida', out });
  expect((await read(out)).spans).toEqual(spans);
});

it.each([
  ['pipeline', 'leak', 1],
  ['vendor-labels', 'exact', 5],
  ['broad-gold', 'exact', 1],
])('scores %s in full', async (name, view, spans) => {
  const paths = ['data', 'predictions'].map((part) => caseFile(`${name}.${part}.jsonl`));
  const { results, unmapped } = await score(...paths);
  expect([results[0][view], results[0].partial.precision, unmapped]).toMatchObject([
    { gold: spans, found: spans },
    1,
    [],
  ]);
});

it('warns of a text that is not NFC, with the character and its place', async () => {
  expect(await audit(caseFile('not-nfc.jsonl'))).toMatchObject({
    ok: true,
    warnings: [
      { rule: 'unicode', examples: [{ message: expect.stringMatching(/U\+[\dA-F]{4}\) at offset \d+/) }] },
    ],
  });
});

describe('every annotation becomes a span or a reported loss, in', () => {
  const text = 'Ring Ann now';
  const ann = { start: 5, end: 8, label: 'PER' };
  const region = (type, value, more) => ({ id: 'r', type, value: { start: 5, end: 8, ...value }, ...more });
  const task = (result, data = { text }) => jsonl([{ data, annotations: [{ result }] }]);
  const labelled = region('labels', { labels: ['PER'] });
  // Each file has Ann, and so many more annotations that no span can hold.
  const FILES = [
    ['pagida', 1, jsonl([{ text, spans: [ann], label: [[0, 4, 'ACT']] }])],
    [
      'pagida',
      1,
      jsonl([{ text, spans: [{ offset: 5, length: 3, category: 'PER' }], other: { found: [ann] } }]),
    ],
    ['presidio', 1, jsonl([{ full_text: text, spans: [ann], more_spans: [ann] }])],
    ['ai4privacy', 1, jsonl([{ source_text: text, privacy_mask: [ann], second_pass: [ann] }])],
    ['nemotron', 0, jsonl([{ text, spans: JSON.stringify([ann]) }])],
    ['spacy', 2, jsonl([{ text, ents: [ann], spans: { sc: [ann, ann] }, tokens: [{ start: 0, end: 4 }] }])],
    ['spacy', 0, jsonl([{ text, ents: [], spans: { sc: [ann] } }])],
    ['spacy', 1, jsonl([{ text, entities: [ann], relations: [{ from_id: 1, to_id: 2 }] }])],
    ['piibench', 1, jsonl([{ tokens: ['Ann'], tags: ['B-PER'], entities: [ann] }])],
    ['prodigy', 1, jsonl([{ text, answer: 'accept', spans: [ann, { ...ann, answer: 'reject' }] }])],
    [
      'doccano',
      0,
      jsonl([
        { text, annotations: [1, 2].map((user) => ({ start_offset: 5, end_offset: 8, label: 'PER', user })) },
      ]),
    ],
    [
      'label-studio',
      2,
      task([labelled, { type: 'relation' }, { type: 'choices', value: { choices: ['spam'] } }]),
    ],
    ['label-studio', 1, task([region('textarea', { text: ['a note'] }), labelled])],
    ['label-studio', 0, task([region('choices', { choices: ['PER'] })])],
    ['label-studio', 0, task([{ ...labelled, to_name: 'body' }], { title: 'Hi', body: text })],
    [
      'label-studio',
      0,
      task(
        [
          region('paragraphlabels', {
            start: '1',
            end: '1',
            startOffset: 5,
            endOffset: 8,
            paragraphlabels: ['PER'],
          }),
        ],
        {
          dialogue: [{ text: '😀' }, { text }],
        },
      ),
    ],
    ['label-studio', 0, jsonl([{ task: { data: { text } }, result: [labelled] }])],
    [
      'label-studio',
      0,
      `annotation_id,annotator,id,ner,text\n1,1,1,"[{""start"":5,""end"":8,""labels"":[""PER""]}]",${text}`,
    ],
    ['pagida', 1, jsonl([{ text, spans: [ann], pii_spans: JSON.stringify([ann]) }])],
    ['pagida', 1, jsonl([{ text, spans: [ann, { ...ann, answer: 'reject' }] }])],
    [
      'pagida',
      0,
      jsonl([{ text: '😀 Ann x', spans: [{ start: 3, end: 6, label: 'PER', span_text: 'Ann' }] }]),
    ],
    [
      'piibench',
      1,
      jsonl([{ tokens: ['Ann', 'x'], ner_tags: ['B-PER', 'O'], nested_ner_tags: ['O', 'B-LOC'] }]),
    ],
    ['piibench', 0, jsonl([{ full_text: 'Ann', tokens: ['Ann'], labels: ['B-PER'] }])],
    ['spacy', 0, jsonl([{ text, spans: { start: [5], end: [8], label: ['PER'] } }])],
    [
      'label-studio',
      1,
      jsonl([{ data: { text }, annotations: [{ result: [labelled] }], drafts: [{ result: [labelled] }] }]),
    ],
    ['conll', 0, 'Ann B-PROPN B-PER\nran B-VERB O\n'],
    ['conll', 1, 'Hi\tO\tO\nAnn\tB-PER\tPER\nRome\tO\tLOC\n'],
    ['conll', 0, 'Ring VB B-VP O\nAnn NNP B-NP B-PER\n'],
    ['conll', 0, 'token\ttag\n# a comment\nRing\tO\nAnn\tB-PER\n'],
    ['conll', 1, 'Ring\tO\tB-ACT\nAnn\tB-PER\tB-PER\n'],
    ['csv', 0, `sep=,\r\nText,Start,End,Label\r\n"😀\nAnn",2,5,PER\r\n,,,\r\n`],
    ['csv', 0, `text\tstart\tend\ttype\tvalue\nΝαι Ann\t7.0\t10.0\tPER\tAnn\n`],
    ['csv', 0, `,text,label\n0,${text},"[(5, 8, 'PER')]"\n`],
    ['csv', 0, `Export of May\n\ntext;start;end;type\n${text}; 5;8E+00;PER\n`],
    [
      'brat',
      2,
      { 'a.txt': 'Ring\r\nAnn', 'a.ann': 'T1\tPER 5 8\tAnn\nA1\tSure T1\n#1\tAnnotatorNotes T1\tok\n' },
    ],
  ];

  it.each(FILES)('%s, with %i lost: %j', async (format, lost, content) => {
    const path = typeof content === 'string' ? scratchFile('a', content) : `${scratchFolder(content)}/a.txt`;
    const found = await read(path);
    const losses = [...found.said.matchAll(/left out: .*: (\d+)$/gm)].reduce(
      (sum, [, count]) => sum + Number(count),
      0,
    );
    expect([found.format, found.spans, losses]).toEqual([format, [['PER Ann']], lost]);
  });

  it('every format that can hold an annotation of its own', () => {
    const untested = FORMATS.map(({ name }) => name).filter(
      (name) => !FILES.some(([format]) => format === name),
    );
    expect(untested).toEqual(['parquet', 'text']);
  });
});

it('reports a loss in every command, and passes over answers to what was left out', async () => {
  const scored = (id) => ({ id, spans: [{ start: 0, end: 3, type: 'NAME', score: 0.5 }] });
  const accepted = (text) => ({ text, spans: [{ start: 0, end: 3, label: 'PER' }], answer: 'accept' });
  const data = scratchFile(
    'a.jsonl',
    jsonl([accepted('Ann left'), { text: 'x', answer: 'reject' }, accepted('Bob came')]),
  );
  const found = scratchFile('b.jsonl', jsonl(['1', '2', '3'].map(scored)));
  const out = scratchFolder();
  const told = [
    (await audit(data)).notes,
    (await show({ data })).notes,
    (await convert(data, { to: 'conll', out: `${out}/c` })).losses.map(({ what }) => what),
    (await draft(data, { out: `${out}/d.yaml` })).notes,
    (await run(data, { detector: 'rules', out: `${out}/r` })).warnings,
    (await score(data, found)).warnings,
    (await calibrate(data, found)).warnings,
    (await diff(data, found, found)).warnings,
    [(await report(data, found)).content],
  ];
  expect(told.map((lines) => lines.some((line) => line.includes('rejected or ignored')))).toEqual(
    told.map(() => true),
  );
  expect(pagida(['score', data, found, '--json']).stderr).toMatch(/^warning: .*rejected or ignored: 1\n$/);
});

it.each([
  [Buffer.from('PK\x03\x04rest'), 'a zip archive'],
  [Buffer.from('PK\x03\x04 [Content_Types].xml'), 'a spreadsheet'],
  [
    gzipSync(Buffer.concat([Buffer.from('a.jsonl'), Buffer.alloc(250), Buffer.from('ustar\0')])),
    'a tar archive',
  ],
  [Buffer.from('28b52ffd0000', 'hex'), 'zstd'],
  [deflateSync('msgpack'), 'DocBin'],
  ['# text = Hi\n1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n', 'CoNLL-U'],
  ['<?xml version="1.0"?>', 'XML'],
  ['Dear all,\nthe printer works.', '--from text'],
  ['a,b,c\n1,2,3', 'names its columns'],
  ['id,text,start,end,type\na,one,0,1,X\na,two,0,1,X', 'this id with another text'],
  ['text,start,end,type,start.1,end.1,type.1\nAnn,0,1,X,1,2,X', 'a row of its own'],
  ['text,start_idx,end_idx,tag\nAnn,0,1,X', 'call the columns start'],
  ['text\tstart\tend\ttype\n"Ann\t1\t2\tX\nBob"\t0\t1\tX', 'whole rows'],
  ['Call O\nAnn PER\n', 'another scheme'],
  ['#begin document (a)\n', 'CoNLL-2012'],
  ['{"text":"a","spans":[[0,1,"X"]],"spans":[]}', 'twice'],
  ['{"text":{"0":"a"},"spans":{"0":[]}}', 'orient="records"'],
  [jsonl([{ text: 'Ann', pii_spans: '[{"start":0}]' }]), 'if "pii_spans" holds'],
  ['text,spans\n"open,[]', 'quotation mark'],
  [
    jsonl([
      {
        data: { text: '<p>Hi</p>' },
        annotations: [{ result: [{ type: 'hypertextlabels', value: { start: '/p[1]' } }] }],
      },
    ]),
    'hypertextlabels',
  ],
  [jsonl([{ text: 'Ann', _input_hash: 1 }]), 'has no answer'],
  [jsonl([{ text: 'Ann', found: [{ start: 0, end: 3 }] }]), /if "found" holds the annotations(?!.*\[\])/],
  [jsonl([{ text: 'Ann', start: 0, end: 3, type: 'X' }]), 'this record is one span'],
])('names the cause when it refuses file %#', async (content, cause) => {
  await expect(read(scratchFile('a', content))).rejects.toThrow(cause);
});

it('warns of offsets that a change of the text seems to have shifted', async () => {
  const shifted = { text: 'Γεια σου Άννα'.normalize('NFD'), spans: [[9, 13, 'NAME']] };
  expect((await read(scratchFile('a', jsonl([shifted])))).said).toContain('their offsets may be wrong: 1');
});

it('reads the last column of tags under method 1, as that was released', async () => {
  const path = scratchFile('a', 'Ann\tO\tB-PER\nRome\tB-LOC\tO\n');
  const typesBy = async (method) => (await score(path, [{ id: '1', spans: [] }], { method })).scope.types;
  expect([await typesBy(1), await typesBy(2)]).toEqual([['NAME'], ['LOCATION']]);
});

it('reads a record with no stored text in the unit that earlier ones showed', async () => {
  const ann = { start: 3, end: 6, type: 'PER' };
  const records = [{ ...ann, text: 'Ann' }, ann].map((span) => ({ text: '😀 Ann x', spans: [span] }));
  expect((await read(scratchFile('a', jsonl(records)))).spans).toEqual([['PER Ann'], ['PER Ann']]);
});

it('converts no file whose every span is wrong', async () => {
  const wrong = scratchFile(
    'a',
    jsonl([{ text: 'Hi Ann', spans: [{ start: 0, end: 2, type: 'NAME', text: 'Ann' }] }]),
  );
  await expect(convert(wrong, { to: 'pagida', out: `${wrong}.out` })).rejects.toThrow('not at its offsets');
});

describe('texts with no annotations', () => {
  const files = {
    'a.txt': 'Write to ann@example.org\r\n',
    'in/b.md': 'Message\n{{x}} is down',
    'c.pdf': '%PDF-',
    '.hidden': 'x',
  };

  it('show what a detector flags, in the summary and in the report', async () => {
    const [texts, out] = [scratchFolder(files), `${scratchFolder()}/found.jsonl`];
    const { warnings } = await run(texts, { detector: 'rules', out });
    expect(warnings).toEqual([
      expect.stringContaining('such as c.pdf'),
      expect.stringContaining('no annotations'),
    ]);
    expect(readFileSync(out, 'utf8')).toContain('"id":"in/b.md"');
    expect(pagida(['score', texts, out]).stdout).toMatch(/\/main +- +- +- +1\/2 +50.0%$/m);
    expect((await report(texts, out, { format: 'markdown' })).content).toContain('1 of 2');
    expect((await show({ data: `${texts}/a.txt` })).documents).toMatchObject([
      { id: 'a.txt', text: files['a.txt'], spans: [] },
    ]);
  });

  it('are never what is left of a dataset, or files that hold annotations', async () => {
    await expect(read(scratchFolder({ 'notes.txt': 'x', 'gold-el/main.jsonl': '' }))).rejects.toThrow(
      'no manifest.json',
    );
    await expect(read(scratchFolder({ 'train.txt': 'Ann B-PER\n' }))).rejects.toThrow(
      'seems to hold annotations',
    );
  });
});

it('reads predictions that went through pandas', async () => {
  const lines = `{"detector":{"name":"x"},"id":null,"spans":null,"ms":null}
{"detector":NaN,"id":1.0,"spans":[{"start":0.0,"end":3.0,"type":"NaN","score":NaN}],"ms":NaN}`;
  const result = await score(
    [{ text: 'Ann', spans: [{ start: 0, end: 3, type: 'NAN' }] }],
    scratchFile('p', lines),
  );
  expect(result).toMatchObject({ detector: { name: 'x' }, results: [{ exact: { found: 1 } }] });
});
