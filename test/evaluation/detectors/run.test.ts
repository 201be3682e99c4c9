import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DetectorError, InputError } from '../../../core/errors.ts';
import { interleave } from '../../../evaluation/detectors/run/interleave.ts';
import { run } from '../../../evaluation/detectors/run/run.ts';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { manifestOf } from '../../support/manifest.ts';
import { jsonl, scratchFolder } from '../../support/scratch.ts';
import { documents, found, readPredictions, workspace } from './support.ts';

const nothing = async () => [];
const ids = (file) => readPredictions(file).answers.map(({ id }) => id);

describe('a function', () => {
  test('gets opaque ids in a mixed order, and the file gets the real ones', async () => {
    const records = documents(40);
    const { data, out } = workspace(records);
    const inputs = [];
    const progress = [];
    const detector = async (input) => {
      inputs.push(input);
      return [];
    };
    const result = await run(data, { out, detector, onProgress: (...counts) => progress.push(counts) });
    expect(inputs.map((input) => Object.keys(input).join())).toEqual(Array(41).fill('id,lang,text'));
    expect(inputs.map(({ id }) => id)).toEqual(inputs.map((_, index) => `d${index}`));
    expect(new Set(inputs.map(({ lang }) => lang))).toEqual(new Set(['el']));
    expect(inputs[0].text).toBe(inputs[1].text);
    expect(ids(out)).not.toEqual(records.map(({ id }) => id));
    expect(ids(out).sort()).toEqual(records.map(({ id }) => id).sort());
    expect(progress.at(-1)).toEqual([40, 40]);
    expect(result).toMatchObject({ documents: 40, resumed: 0, detector: { timing: 'round-trip' } });
  });

  test('has its own time reported, with the warm-up apart', async () => {
    const { data, out } = workspace([...'abcd'].map((id) => ({ id, text: 'α'.repeat(200), spans: [] })));
    const times = [900, 1, 2, 3, 4];
    const result = await run(data, { out, detector: () => ({ spans: [], ms: times.shift() }) });
    expect(result).toMatchObject({ warmUpMs: 900, detector: { timing: 'detector' } });
    expect(result.speed).toMatchObject({ documentsPerSecond: 400, bytesPerSecond: 160_000 });
  });

  test('is described by meta', async () => {
    const { data, out } = workspace(documents(1));
    const meta = JSON.parse('{"name":"mine","level":"deep","tiers":"a,b","commit":"abc","__proto__":"x"}');
    await run(data, { out, detector: nothing, meta });
    expect(readFileSync(out, 'utf8').split('\n')[0]).toBe(
      '{"detector":{"name":"mine","level":"deep","tiers":["a","b"],"offsets":"codepoints","meta":{"__proto__":"x","commit":"abc"},"timing":"round-trip"}}',
    );
  });

  test('gets NFD, and its offsets come back to a text of any form', async () => {
    const records = ['😀 ΐ Ελένη', 'ε\u0301 ά Ελένη'].map((text, id) => ({ id: `${id}`, text, spans: [] }));
    const { data, out } = workspace(records);
    const detector = ({ text }) => {
      const start = text.indexOf('Ελε\u0301νη');
      return [6, 3].map((length) => ({ start, end: start + length, type: 'NAME' }));
    };
    const result = await run(data, { out, detector, send: 'nfd', offsets: 'utf16' });
    expect(found(records, out)).toEqual(Array(2).fill(['NAME Ελένη', 'NAME Ελέ']));
    expect(result.detector.meta).toEqual({ send: 'nfd' });
  });

  test.each([
    [() => Promise.reject(new Error('no')), 'it threw Error: no'],
    [() => new Promise(() => {}), 'no answer for 0.05 s'],
    [() => undefined, '"spans" is missing'],
    [() => [{ start: 0, end: 99, type: 'X' }], 'out of bounds'],
    [() => [{ start: 2, end: 2, type: 'X' }], 'is empty'],
    [() => [{ start: 0, end: 1, type: 'X', text: 'other' }], 'but its text is'],
  ])('fails as a detector: %#', async (detector, cause) => {
    const { data, out } = workspace(documents(1));
    const error = await run(data, { out, detector, timeout: 0.05 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DetectorError);
    expect(error.message).toContain('on document "doc/1"');
    expect(error.message).toContain(cause);
    expect(existsSync(out)).toBe(false);
  });
});

test('sources of different sizes are mixed from start to end', async () => {
  async function* repeat(item, size) {
    for (let count = 0; count < size; count++) yield item;
  }
  const order = [];
  const sources = Object.entries({ a: 15_000, b: 5000 }).map(([name, size]) => ({
    items: repeat(name, size),
    size,
  }));
  for await (const item of interleave(sources)) order.push(item);
  const shareOfB = (items) => items.filter((item) => item === 'b').length / items.length;
  expect(shareOfB(order)).toBe(0.25);
  expect(shareOfB(order.slice(0, 2000))).toBeCloseTo(0.25, 1);
  expect(shareOfB(order.slice(-2000))).toBeCloseTo(0.25, 1);
});

test('shards share one header, and answer each document once', async () => {
  const records = documents(3);
  const { folder, data } = workspace(records);
  const files = [1, 2, 3, 4].map((index) => join(folder, `${index}.jsonl`));
  for (const [index, out] of files.entries())
    await run(data, { out, detector: 'rules', shard: `${index + 1}/4` });
  expect(files.flatMap(ids)).toEqual(records.map(({ id }) => id));
  expect(new Set(files.map((file) => readFileSync(file, 'utf8').split('\n')[0])).size).toBe(1);
});

describe('a file that is already there', () => {
  async function answered(count) {
    const space = workspace(documents(count));
    await run(space.data, { out: space.out, detector: nothing });
    return { ...space, before: readFileSync(space.out, 'utf8') };
  }

  test('is moved aside by each plain run, and dropped only on request', async () => {
    const { data, out, before } = await answered(2);
    expect((await run(data, { out, detector: 'shapes' })).backup).toBe(`${out}.1.bak`);
    expect((await run(data, { out, detector: 'rules' })).backup).toBe(`${out}.2.bak`);
    expect((await run(data, { out, detector: 'rules', overwrite: true })).backup).toBe(null);
    expect(readFileSync(`${out}.1.bak`, 'utf8')).toBe(before);
    expect(ids(out)).toHaveLength(2);
  });

  test('stays when the detector never answers', async () => {
    const { data, out, before } = await answered(2);
    await expect(run(data, { out, detector: () => 7, overwrite: true })).rejects.toThrow(DetectorError);
    expect(readFileSync(out, 'utf8')).toBe(before);
  });

  test('is refused when it is the data, or not ours', async () => {
    const { folder, data, out } = workspace(documents(1));
    symlinkSync(data, out);
    await expect(run(data, { out, detector: nothing, overwrite: true })).rejects.toThrow('part of the data');
    await expect(run(data, { out: folder, detector: nothing })).rejects.toThrow('not a plain file');
    const notes = join(folder, 'notes.txt');
    writeFileSync(notes, 'mine');
    await expect(run(data, { out: notes, detector: nothing, resume: true })).rejects.toThrow('did not write');
    expect(readFileSync(notes, 'utf8')).toBe('mine');
  });

  test('resumes from wherever it was cut', async () => {
    const { data, out, before } = await answered(3);
    for (let length = 0; length <= before.length; length += 11) {
      writeFileSync(out, before.slice(0, length));
      const wholeLines = before.slice(0, before.lastIndexOf('\n', length - 1) + 1);
      const { resumed } = await run(data, { out, detector: nothing, resume: true });
      expect(resumed).toBe(Math.max(0, wholeLines.split('\n').length - 2));
      expect(readFileSync(out, 'utf8').startsWith(wholeLines)).toBe(true);
      expect(ids(out).sort()).toEqual(['doc/1', 'doc/2', 'doc/3']);
    }
  });

  test('resumes after lines that have more bytes than characters', async () => {
    const records = ['αίτηση', 'δήλωση'].map((id) => ({ id, text: id, spans: [] }));
    const { data, out } = workspace(records.slice(0, 1));
    await run(data, { out, detector: nothing });
    appendFileSync(data, jsonl(records.slice(1)));
    await run(data, { out, detector: nothing, resume: true });
    expect(ids(out)).toEqual(['αίτηση', 'δήλωση']);
  });

  test('resumes with data that has only grown', async () => {
    const { data, out } = await answered(2);
    appendFileSync(data, jsonl(documents(5).slice(2)));
    expect(await run(data, { out, detector: nothing, resume: true })).toMatchObject({
      documents: 5,
      resumed: 2,
    });
  });

  test.each([
    [{ detector: 'rules' }, documents(2), 'its name was "nothing" and is now "rules"'],
    [{ meta: { commit: 'b' } }, documents(2), 'its meta.commit was not given and is now "b"'],
    [{ send: 'nfd' }, documents(2), 'meta.send'],
    [{}, documents(1), '"doc/2" is answered here, and is not among'],
    [{}, documents(2).map((each) => ({ ...each, text: 'new' })), 'has changed since'],
  ])('is not resumed after a change: %#', async (change, records, cause) => {
    const { data, out, before } = await answered(2);
    writeFileSync(data, jsonl(records));
    await expect(run(data, { out, detector: nothing, resume: true, ...change })).rejects.toThrow(cause);
    expect(readFileSync(out, 'utf8')).toBe(before);
  });
});

test.each([
  [{ detector: 'presido' }, 'did you mean "presidio"'],
  [{ detector: 'presidio-rest' }, 'no default url'],
  [{ detector: 'huggingface' }, 'no default model'],
  [{ detector: 'presidio', options: { modle: 'x' } }, 'did you mean "model"'],
  [{ options: { model: 'x' } }, 'takes no options'],
  [{ detector: [] }, 'give a name, a function'],
  [{ timeout: Number.NaN }, 'number of seconds'],
  [{ send: 'nfkc' }, 'unknown form'],
  [{ shard: { index: 3, of: 2 } }, 'past the last shard'],
  [{ resume: true, overwrite: true }, 'give one'],
  [{ meta: { offsets: 'utf16' } }, 'use --offsets'],
  [{ out: '-' }, 'must name a file'],
  [{ records: [] }, 'no documents'],
  [{ records: [...documents(1), ...documents(1)] }, 'data.jsonl:2: the id "doc/1" is used twice'],
])('refuses %j', async ({ records = documents(1), ...options }, cause) => {
  const { data, out } = workspace(records);
  const error = await run(data, { out, detector: 'rules', ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
});

test('answers cannot be scored against a text that has changed since', async () => {
  const { data, out } = workspace([{ text: 'Ann', spans: [[0, 3, 'NAME']] }]);
  await run(data, { out, detector: () => [{ start: 0, end: 3, type: 'NAME' }] });
  expect((await score(data, out)).results[0].leak.found).toBe(1);
  writeFileSync(data, jsonl([{ text: 'Bob', spans: [[0, 3, 'NAME']] }]));
  await expect(score(data, out)).rejects.toThrow('answers another text than that of document "1"');
  expect((await score(data, [{ id: '1', spans: [], digest: 'of my own' }])).results).toHaveLength(1);
});

test('no file of the dataset is written over, chosen or not', async () => {
  const lines = jsonl(documents(1));
  const manifest = JSON.stringify(manifestOf({ 'a/main.jsonl': 1, 'b/main.jsonl': 1 }));
  const folder = scratchFolder({ 'manifest.json': manifest, 'a/main.jsonl': lines, 'b/main.jsonl': lines });
  const options = { detector: nothing, overwrite: true };
  await expect(run(folder, { ...options, sets: ['a'], out: join(folder, 'b/main.jsonl') })).rejects.toThrow(
    'part of the data',
  );
  await expect(
    run(join(folder, 'a/main.jsonl'), { ...options, out: join(folder, 'manifest.json') }),
  ).rejects.toThrow('part of the data');
});

test('a name that promises gzip is refused', async () => {
  const { data, out } = workspace(documents(1));
  await expect(run(data, { out: `${out}.gz`, detector: nothing })).rejects.toThrow('leave .gz off');
});
