import { describe, expect, test } from 'vitest';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { readLines } from '../../support/scratch.ts';
import { at, counts, figures, scoreRows } from './support.ts';

const cases = readLines(new URL('cases.jsonl', import.meta.url));

test.each(cases)('$name', async ({ documents, predictions, expected }) => {
  expect((await score(documents, predictions)).results).toMatchObject([expected]);
});

const text = 'ΑΦΜ 402403111, ΑΜΚΑ 01019012345, τηλ. 6971234567, στην Πάτρα';
const afm = at(text, '402403111', 'AFM');
const amka = at(text, '01019012345', 'AMKA');
const phone = at(text, '6971234567', 'PHONE');
const spans = [afm, amka, phone];
const as = (span, type, more = {}) => ({ ...span, type, ...more });

test('precision, recall and F1 are not swapped, and are null with nothing under them', async () => {
  const wrong = ['ΑΦΜ', 'τηλ', 'στην'].map((piece) => at(text, piece, 'AFM'));
  const { exact } = await figures([{ text, spans: [afm, phone], predicted: [afm, ...wrong] }]);
  expect(exact).toMatchObject({ precision: 0.25, recall: 0.5, f1: 1 / 3 });
  expect((await figures([{ text, spans }])).exact).toMatchObject({ precision: null, recall: 0, f1: 0 });
  expect((await figures([{ text }])).exact).toMatchObject({
    precision: null,
    recall: null,
    f1: null,
    recallInterval: null,
  });
});

test('the threshold keeps a score that equals it and a prediction with none', async () => {
  const predicted = [{ ...afm, score: 0.5 }, { ...amka, score: 0.49 }, phone];
  const { leak, byType } = await figures([{ text, spans, predicted }], { threshold: 0.5 });
  expect(leak.found).toBe(2);
  expect(byType.find(({ leak }) => leak.found === 0).type).toBe('AMKA');
});

describe('a broad label', () => {
  test('takes the type of the span that it touches, and then merges with its equal', async () => {
    const result = await scoreRows([
      { text, spans, predicted: [as(afm, 'taxnum'), afm, as(amka, 'SOCIALNUM')] },
    ]);
    expect(counts(result.results[0].exact)).toEqual([2, 3, 2, 2]);
    expect(result.duplicates).toBe(1);
  });

  test.each([
    ['overlaps most', afm.end - 2, amka.start + 3, 'AMKA'],
    ['comes first, on a tie', afm.end - 3, amka.start + 3, 'AFM'],
  ])('takes the type that %s', async (_, start, end, type) => {
    const { byType } = await figures([{ text, spans, predicted: [{ start, end, type: 'NATIONAL_ID' }] }]);
    expect(byType.filter(({ partial }) => partial.found).map((row) => row.type)).toEqual([type]);
  });

  test('keeps its label on a span of another type, and counts if one of its types is in scope', async () => {
    const predicted = [as(phone, 'TAX_ID'), at(text, 'Πάτρα', 'GPE')];
    const result = await figures([{ text, spans, predicted }]);
    expect(result.falsePositives).toEqual({ boundary: 0, confused: 1, bait: 0, spurious: 0 });
    expect(result.confusions).toEqual([{ gold: 'PHONE', predicted: 'TAX_ID', count: 1 }]);
    expect(result.outOfScope).toEqual([{ label: 'LOCATION', count: 1 }]);
  });

  test('is allowed by a bait that allows it under another name', async () => {
    const baits = [{ ...at(text, 'Πάτρα'), allow: ['LOC'] }];
    const result = await figures([{ text, kind: 'negative', baits, predicted: [at(text, 'Πάτρα', 'GPE')] }]);
    expect([result.baits.sprung, result.negatives.flagged]).toEqual([0, 0]);
  });
});

test('a prediction that a bait allows still counts if it touches a span', async () => {
  const baits = [{ ...at(text, 'ΑΦΜ'), allow: ['AFM'] }];
  const result = await figures([{ text, spans, baits, predicted: [{ ...afm, start: 0 }] }]);
  expect([result.contained.found, result.baits.sprung]).toEqual([1, 1]);
});

test('a label map does not change what a bait allows', async () => {
  const rows = [
    {
      text,
      kind: 'negative',
      baits: [{ ...at(text, 'Πάτρα'), allow: ['ORG'] }],
      predicted: [at(text, 'Πάτρα', 'ORG')],
    },
  ];
  expect((await figures(rows, { labels: { ORG: 'NAME' } })).baits.sprung).toBe(1);
});

describe('--types', () => {
  test('takes other spans out of the typed views and the misses, but not out of the leaks', async () => {
    const result = await figures([{ text, spans, predicted: [afm, phone] }], { types: ['afm'] });
    expect(counts(result.contained)).toEqual([1, 1, 1, 1]);
    expect(result.misses).toEqual({ confused: 0, boundary: 0, blind: 0 });
    expect(result).toMatchObject({ leak: { gold: 3, found: 2 }, bytes: { gold: 30, overlap: 19 } });
    expect(result.outOfScope).toEqual([{ label: 'PHONE', count: 1 }]);
  });

  test('narrows negative documents too', async () => {
    const rows = [{ text, kind: 'negative', baits: [at(text, '6971234567')], predicted: [phone] }];
    expect(await figures(rows)).toMatchObject({ baits: { sprung: 1 }, negatives: { flagged: 1 } });
    expect(await figures(rows, { types: ['AFM'] })).toMatchObject({
      baits: { sprung: 0 },
      negatives: { flagged: 0 },
    });
  });

  test('refuses a name that is no type', async () => {
    await expect(scoreRows([{ text, spans }], { types: ['PHOEN'] })).rejects.toThrow('did you mean "PHONE"');
  });
});

describe("a user's own labels", () => {
  test('go through the aliases, and score when they are not ours', async () => {
    const own = [as(afm, '__proto__'), as(amka, 'Loc'), as(phone, 'tel')];
    const predicted = [as(afm, '__PROTO__'), as(amka, 'GPE'), phone, at(text, 'στην', 'SHOE_SIZE')];
    const result = await scoreRows([{ text, spans: own, predicted }]);
    expect(counts(result.results[0].exact)).toEqual([3, 3, 3, 3]);
    expect(result.scope).toEqual({ source: 'data', types: ['PHONE', 'LOCATION', '__PROTO__'] });
    expect(result.unmapped).toEqual([{ label: 'SHOE_SIZE', count: 1 }]);
  });

  test('can be the target of a map, and a misspelt target is refused', async () => {
    const rows = [{ text, spans: [as(afm, 'Diagnosis')], predicted: [as(afm, 'ICD')] }];
    expect((await figures(rows, { labels: { ICD: 'diagnosis' } })).exact.found).toBe(1);
    await expect(scoreRows(rows, { labels: { ICD: ['AFM', 'DIAGNOSYS'] } })).rejects.toThrow(
      'did you mean "DIAGNOSIS"',
    );
  });

  test('can be mapped, without moving the annotations', async () => {
    const predicted = [as(afm, 'nine'), as(amka, 'Number'), as(phone, 'AFM')];
    const labels = { NINE: 'afm', NUMBER: ['AMKA', 'PHONE'], AFM: 'PHONE' };
    const result = await scoreRows([{ text, spans, predicted }], { labels });
    expect(counts(result.results[0].exact)).toEqual([3, 3, 3, 3]);
    expect(result.unmapped).toEqual([]);
  });
});

test('text that is not NFC scores as its NFC form does', async () => {
  const rows = (form) => {
    const text = 'Καφές με την Άννα Ράπτη'.normalize(form);
    const [name, given] = ['Άννα Ράπτη', 'Άννα'].map((piece) => at(text, piece.normalize(form), 'NAME'));
    return [{ text, spans: [name], predicted: [given] }];
  };
  const decomposed = await scoreRows(rows('NFD'));
  expect(decomposed).toEqual(await scoreRows(rows('NFC')));
  expect(decomposed.results[0].bytes).toMatchObject({ gold: 19, predicted: 8 });
});
