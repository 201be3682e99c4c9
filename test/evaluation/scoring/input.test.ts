import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { jsonl, readLines, scratchFolder } from '../../support/scratch.ts';
import { manifest } from './support.ts';

const text = '😀 Άννα';
const name = { start: 2, end: 6, type: 'NAME' };
const document = { id: 'a', text, spans: [name] };
const line = (span = {}, id = 'a') => ({ id, spans: [{ ...name, ...span }] });
const header = (detector) => ({ detector });

function scoreFiles(documents, lines, options = {}) {
  const folder = scratchFolder({ 'data.jsonl': jsonl(documents), 'p.jsonl': jsonl(lines) });
  return score(join(folder, 'data.jsonl'), join(folder, 'p.jsonl'), options);
}

test.each([
  ['a missing id', [], /data.jsonl:1: document "a" has no line in .*p.jsonl/],
  ['an unknown id', [line(), line({}, 'b')], /p.jsonl:2: unknown id "b"/],
  ['a repeated id', [header({}), line(), line()], /p.jsonl:3: the id "a" is repeated from line 2/],
  ['no id', [{ spans: [] }], /p.jsonl:1: no "id"/],
  [
    'an end out of bounds',
    [line({ start: 3, end: 7 })],
    /p.jsonl:1: .*out of bounds.*--offsets utf16 would fit/,
  ],
  ['a negative start', [line({ start: -1 })], /p.jsonl:1: .*out of bounds.*no --offsets fits/],
  ['a reversed span', [line({ start: 6, end: 2 })], /p.jsonl:1: .*reversed/],
  ['an empty span', [line({ end: 2 })], /p.jsonl:1: .*empty/],
  ['half an emoji', [header({ offsets: 'utf16' }), line({ start: 1 })], /p.jsonl:2: .*inside a character/],
  [
    'half a letter',
    [header({ offsets: 'utf8' }), line({ start: 6, end: 13 })],
    /p.jsonl:2: .*inside a character/,
  ],
  ['a text that differs', [line({ start: 3, end: 5, text: 'Άν' })], /holds "νν".*--offsets utf16 would fit/],
  ['offsets in bytes', [line({ start: 5, end: 13, text: 'Άννα' })], /--offsets utf8 would fit/],
  [
    'a header that changes',
    [header({ name: 'x' }), line(), header({ name: 'y' })],
    /p.jsonl:3: this header differs/,
  ],
  ['a late header', [line(), header({ offsets: 'utf8' })], /p.jsonl:2: a header must be the first line/],
  ['an unknown unit', [header({ offsets: 'bytes' })], /p.jsonl:1: detector.offsets/],
  ['a negative time', [{ ...line(), ms: -1 }], /p.jsonl:1: "ms" must be/],
])('predictions with %s are refused', async (_, lines, message) => {
  await expect(scoreFiles([document], lines)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['a repeated id', [document, document], /data.jsonl:2: the id "a" is repeated/],
  [
    'a span given twice',
    [{ ...document, spans: [name, { ...name, type: 'PER' }] }],
    /data.jsonl:1: .*annotated twice/,
  ],
  ['a span out of bounds', [{ ...document, spans: [{ ...name, end: 7 }] }], /data.jsonl:1: .*out of bounds/],
  [
    'a span that is not its text',
    [{ ...document, spans: [{ ...name, text: 'Anna' }] }],
    /data.jsonl:1: .*holds "Άννα"/,
  ],
  ['no documents', [], /data.jsonl: /],
])('data with %s is refused', async (_, documents, message) => {
  await expect(scoreFiles(documents, [line()])).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(message),
  });
});

test('shards may be joined in any order, and --offsets overrules their header', async () => {
  const shard = (id) => [header({ name: 'x', version: 2, offsets: 'utf8' }), line({ start: 3, end: 7 }, id)];
  const result = await scoreFiles([document, { ...document, id: 'b' }], [...shard('b'), ...shard('a')], {
    offsets: 'utf16',
  });
  expect(result.results).toMatchObject([{ set: 'data', split: 'main', exact: { found: 2 } }]);
  expect(result.detector.version).toBe('2');
});

test('iterators that can be read only once will do', async () => {
  async function* once(record) {
    yield record;
  }
  const { results } = await score(once({ text, spans: [name] }), once(line({}, 1)));
  expect(results[0].exact.f1).toBe(1);
});

describe('a dataset folder', () => {
  function dataset(lines) {
    const parts = ['gold-el/main', 'gold-el/holdout', 'gold-en/main'];
    const files = parts.map((id) => {
      const [set, split] = id.split('/');
      return [`out/${id}.jsonl`, jsonl([{ ...document, id, set, split }])];
    });
    const answers = [
      header({ name: 'my tool', level: 'a|b' }),
      ...parts.map((id) => line({ type: 'AFM' }, id)),
      ...lines,
    ];
    const folder = scratchFolder({
      ...Object.fromEntries(files),
      'out/manifest.json': manifest(parts, ['NAME', 'AFM']),
      'p.jsonl': jsonl(answers),
    });
    return (path) => join(folder, path);
  }

  test("gives the scope, also to one of its files, and other documents' predictions are passed over", async () => {
    const path = dataset([]);
    const narrowed = await score(path('out'), path('p.jsonl'), { sets: ['gold-el'], splits: ['main'] });
    expect(narrowed.results).toMatchObject([
      { set: 'gold-el', split: 'main', falsePositives: { confused: 1 } },
    ]);
    expect(await score(path('out/gold-el/main.jsonl'), path('p.jsonl'))).toEqual(narrowed);
    expect(narrowed.signature).toMatch(
      /^method:2\|edition:1\|seed:-\|scope:NAME,AFM\|labels:built-in\|threshold:-\|detector:my%20tool\|version:-\|level:a%7Cb\|data:\w{16}\|predictions:\w{16}$/,
    );
  });

  test('still refuses an id that is nowhere in it', async () => {
    const path = dataset([line({}, 'stray')]);
    await expect(score(path('out'), path('p.jsonl'), { sets: ['gold-en'] })).rejects.toThrow(
      ':5: unknown id "stray"',
    );
  });

  test('is never written over by --errors, which leaves holdout out', async () => {
    const path = dataset([]);
    for (const input of ['p.jsonl', 'out/manifest.json', 'out/gold-el/main.jsonl']) {
      await expect(
        score(path('out'), path('p.jsonl'), { sets: ['gold-en'], errors: path(input) }),
      ).rejects.toThrow('is an input');
    }
    await score(path('out'), path('p.jsonl'), { errors: path('errors.jsonl') });
    const listed = readLines(path('errors.jsonl'));
    expect(listed.map(({ id }) => id)).toEqual([
      'gold-el/main',
      'gold-el/main',
      'gold-en/main',
      'gold-en/main',
    ]);
  });
});

test('each digest follows its own input', async () => {
  const digests = async (...inputs) => {
    const { data, predictions } = await score(...inputs);
    return [data.digest, predictions.digest];
  };
  const [data, predictions] = await digests([document], [line()]);
  expect(await digests([{ ...document, text: `${text}.` }], [line()])).toEqual([
    expect.not.stringMatching(data),
    predictions,
  ]);
  expect(await digests([{ ...document, spans: [{ ...name, type: 'AFM' }] }], [line()])).toEqual([
    expect.not.stringMatching(data),
    predictions,
  ]);
  expect(await digests([document], [line({ score: 0.5 })])).toEqual([
    data,
    expect.not.stringMatching(predictions),
  ]);
});
