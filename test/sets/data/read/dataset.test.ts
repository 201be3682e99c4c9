import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDataset } from '../../../../sets/data/read/dataset.ts';
import { skimLabels } from '../../../../sets/data/read/skim.ts';
import { manifestOf } from '../../../support/manifest.ts';
import { OUT } from '../../../support/release.ts';
import { jsonl, readLines, scratchFile, scratchFolder } from '../../../support/scratch.ts';
import { documentsIn, LETTER } from '../formats/support.ts';

function datasetFolder() {
  const counts = {
    'negative/main.jsonl': 1,
    'negative/holdout.jsonl': 0,
    'gold-el/main.jsonl': 1,
    'gold-el/holdout.jsonl': 1,
  };
  const files = Object.entries(counts).map(([path, count]) => {
    const [set, split] = path.split(/[/.]/);
    return [path, jsonl(Array(count).fill({ ...LETTER, id: path, set, split }))];
  });
  return scratchFolder({
    ...Object.fromEntries(files),
    'manifest.json': JSON.stringify(manifestOf(counts)),
    'gold-el/mine.jsonl': '',
  });
}

const idsIn = async (path, options) => (await documentsIn(path, options)).map(({ id }) => id);

async function firstOf(record) {
  const documents = (await openDataset(scratchFile('τα δικά μου.jsonl', `\n${jsonl([record])}`))).documents();
  const { value } = await documents.next();
  await documents.return();
  return value;
}

describe('a folder', () => {
  test("is read in the manifest's order, and narrowed by set and split", async () => {
    const folder = datasetFolder();
    expect(await idsIn(folder)).toEqual([
      'negative/main.jsonl',
      'gold-el/main.jsonl',
      'gold-el/holdout.jsonl',
    ]);
    expect(await idsIn(folder, { sets: ['gold-el'], splits: ['main'] })).toEqual(['gold-el/main.jsonl']);
  });

  test.each([
    [{ sets: ['gold-el', 'negatve'] }, 'did you mean "negative"'],
    [{ sets: ['negative'], splits: ['holdout'] }, 'unknown split "holdout"'],
    [{ from: 'conll' }, 'name one file'],
  ])('refuses %j', async (options, cause) => {
    await expect(openDataset(datasetFolder(), options)).rejects.toThrow(cause);
  });
});

describe('one file', () => {
  test('finds the manifest that lists it, and no other', async () => {
    const folder = datasetFolder();
    expect((await openDataset(join(folder, 'gold-el/main.jsonl'))).manifest.types).toEqual(['NAME', 'AFM']);
    expect((await openDataset(join(folder, 'gold-el/mine.jsonl'))).manifest).toBeNull();
    const site = scratchFolder({ 'manifest.json': Buffer.of(0xff), 'a/main.jsonl': '' });
    expect((await openDataset(join(site, 'a/main.jsonl'))).manifest).toBeNull();
  });

  test('is narrowed document by document, and can be read again', async () => {
    const path = scratchFile('a.jsonl', jsonl(['x', 'y', 'x'].map((set) => ({ set, text: '', spans: [] }))));
    expect(await idsIn(path, { sets: ['x'] })).toEqual(['1', '3']);
    await expect(idsIn(path, { splits: ['mian'] })).rejects.toThrow('did you mean "main"');
    const dataset = await openDataset(path);
    const ids = [];
    for (const _ of [1, 2]) for await (const { document } of dataset.documents()) ids.push(document.id);
    expect(ids.join('')).toBe('123123');
  });

  test('that is missing is explained', async () => {
    await expect(openDataset(join(scratchFolder(), 'no.jsonl'))).rejects.toThrow('no such file');
  });
});

describe('a record', () => {
  test('needs only text and spans, which are put in order', async () => {
    const { document, place, full } = await firstOf({
      text: '😀 Άννα',
      spans: [
        [2, 6, 'NAME'],
        [0, 1, 'X'],
      ],
    });
    const plain = { person: null, tags: [], parts: [] };
    expect(document).toEqual({
      id: '1',
      set: 'τα δικά μου',
      split: 'main',
      kind: 'gold',
      lang: 'und',
      family: '',
      template: '',
      pair: null,
      tags: [],
      instruction: null,
      text: '😀 Άννα',
      spans: [
        { start: 0, end: 1, type: 'X', text: '😀', ...plain },
        { start: 2, end: 6, type: 'NAME', text: 'Άννα', ...plain },
      ],
      baits: [],
    });
    expect(Object.keys(document)).toEqual(Object.keys(LETTER));
    expect([place.line, full]).toEqual([2, false]);
  });

  test('is full with every key, and keeps its faults for the audit', async () => {
    const faulty = { ...LETTER, text: 'α\u0301', spans: LETTER.spans.toReversed() };
    expect(await firstOf(faulty)).toMatchObject({ document: faulty, full: true });
    expect(await firstOf({ ...LETTER, id: 7 })).toMatchObject({
      document: { ...LETTER, id: '7' },
      full: true,
    });
    expect((await firstOf({ ...LETTER, spans: [[2, 14, 'NAME']] })).full).toBe(false);
  });

  test.each([
    [{ spans: [] }, ':2: text: missing'],
    [{ text: 'a' }, ':2: "spans" is missing'],
    [{ ...LETTER, kind: 'silver' }, ':2: kind:'],
    [{ ...LETTER, entities: [] }, 'hold different spans'],
    [{ text: 'a', spans: [{ start: 0, end: 1, type: 'A', parts: [{}] }] }, 'spans[0].parts[0].start'],
  ])('is refused: %#', async (record, cause) => {
    await expect(firstOf(record)).rejects.toThrow(cause);
  });
});

test('skims the labels of our own lines, and gives up on a line in any other layout', async () => {
  const path = `${OUT}/gold-el/holdout.jsonl`;
  const documents = readLines(path);
  expect(await skimLabels(path)).toEqual(
    new Set(documents.flatMap(({ spans }) => spans.map(({ type }) => type))),
  );
  const [first] = documents;
  const skimmed = (other) => skimLabels(scratchFile('a.jsonl', jsonl([other])));
  expect(await skimmed({ ...first, kind: 'arguable' })).toEqual(new Set());
  expect(
    await skimmed({ ...first, spans: [...first.spans, { start: 0, end: 1, label: 'X' }] }),
  ).toBeUndefined();
  expect(await skimmed({ text: 'a', spans: [] })).toBeUndefined();
});
