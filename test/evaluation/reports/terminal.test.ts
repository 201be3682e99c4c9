import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate, list, run, score, show } from '../../../index.ts';
import { pagida } from '../../support/cli.ts';
import { OUT } from '../../support/release.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';
import { at } from '../scoring/support.ts';
import { AFM, BAIT, DOCUMENTS, files, hostileFiles, numbersOnly, perfect, TEXT } from './support.ts';

const both = () =>
  files([
    [{ name: 'good' }, perfect],
    [{ name: 'numbers' }, numbersOnly],
  ]);

it('prints a score of our sets in 45 lines, verdicts first, and keeps its baseline small', async () => {
  const cwd = scratchFolder();
  for (const detector of ['rules', 'shapes']) await run(OUT, { detector, out: `${cwd}/${detector}` });
  const lines = (...args) =>
    pagida(['score', OUT, ...args], { cwd })
      .stdout.trimEnd()
      .split('\n');
  const [plain, judged] = [
    lines('rules', '--save-baseline', 'b.json'),
    lines('shapes', '--gate', '--baseline', 'b.json'),
  ];
  expect(Math.max(plain.length, judged.length)).toBeLessThanOrEqual(45);
  expect(judged.filter((line) => line.startsWith('━━')).join()).toMatch(
    /Gate: FAILED.*Baseline: FAILED.*Summary.*Worst weaknesses/,
  );
  expect(plain.filter((line) => line.startsWith('- '))).toHaveLength(5);
  expect(plain.join('\n')).toMatch(/Greek: names \(NAME\) are left showing.*--full/s);
  expect(readFileSync(`${cwd}/b.json`, 'utf8').split('\n').length).toBeLessThan(200);
});

describe('a saved baseline', () => {
  it('gives the verdict that the whole result gives, and leads a pull request with before and after', async () => {
    const { data, paths, folder } = both();
    const small = `${folder}/small.json`;
    const whole = await score(data, paths[0], { saveBaseline: small });
    const asFirstReleased = { ...whole, results: whole.results.map(({ held, ...rest }) => rest) };
    const verdicts = [];
    for (const baseline of [small, whole, asFirstReleased])
      verdicts.push((await score(data, paths[1], { baseline })).baseline);
    expect(verdicts).toEqual([verdicts[0], verdicts[0], verdicts[0]]);
    const { stdout } = pagida(['score', data, paths[1], '--baseline', small, '--markdown']);
    expect(stdout).toMatch(/^## Baseline: FAILED.*\| gold-el\/main \| 0 → 40 \(\+40\) \|.*## Summary/s);
  });

  it('is not replaced by a result that fails it', async () => {
    const { data, paths, folder } = both();
    const file = `${folder}/b.json`;
    await score(data, paths[0], { saveBaseline: file });
    const before = readFileSync(file, 'utf8');
    const { warnings } = await score(data, paths[1], { baseline: file, saveBaseline: file });
    expect([readFileSync(file, 'utf8'), warnings]).toEqual([
      before,
      [expect.stringContaining('no new one was saved')],
    ]);
    await expect(score(data, paths[0], { saveBaseline: paths[0] })).rejects.toThrow('is an input');
  });

  it('compares the shared families when a pack was added, and names the others', async () => {
    const folder = scratchFolder();
    const pack = scratchFile(
      'a.yaml',
      'family: ours\nextends: date\nlang: en\ntemplates: [{ id: a, text: "Due on {{bait.day}}." }]\nbaits: { day: { pattern: "{{date}}" } }',
    );
    const scored = async (name, detector, recipe, options) => {
      await generate({
        sets: ['negative'],
        families: ['date', 'quantity'],
        out: `${folder}/${name}`,
        ...recipe,
      });
      await run(`${folder}/${name}`, { detector, out: `${folder}/${name}.jsonl` });
      return score(`${folder}/${name}`, `${folder}/${name}.jsonl`, options);
    };
    const baseline = `${folder}/b.json`;
    await scored('a', 'rules', {}, { saveBaseline: baseline });
    expect((await scored('b', 'rules', { packs: [pack] }, { baseline })).baseline).toMatchObject({
      passed: true,
      familiesNotCompared: ['negative/ours'],
    });
    expect((await scored('c', 'shapes', { packs: [pack] }, { baseline })).baseline.passed).toBe(false);
    await expect(scored('d', 'rules', { seed: 'other' }, { baseline })).rejects.toThrow('other data');
  });
});

it('writes a JUnit case for each check, with hostile names as text', async () => {
  const { data, paths, folder } = both();
  const junit = `${folder}/a.xml`;
  await score(data, paths[1], { gate: true, baseline: await score(data, paths[0]), junit });
  expect(readFileSync(junit, 'utf8')).toMatch(
    /"pagida.gate" tests="5" failures="4".*NAME: 0% of values found.*"pagida.baseline" tests="3" failures="3"/s,
  );
  const hostile = hostileFiles();
  await score(hostile.data, hostile.paths[0], { gateFile: hostile.options.gateFile, junit });
  expect(readFileSync(junit, 'utf8').match(/<[^\s>]+/g)).toEqual([
    '<?xml',
    '<testsuites',
    '<testsuite',
    '<testcase',
    '<failure',
    '</testcase',
    '</testsuite',
    '</testsuites',
  ]);
});

it('holds a tag to a rule, and refuses one that nothing has', async () => {
  const { data, paths } = both();
  const gated = (rule) =>
    score(data, paths[1], { gate: { rules: [{ figure: 'leak.recall', min: 1, ...rule }] } });
  expect((await gated({ tag: 'script:greek' })).gate.checks).toMatchObject([
    { tag: 'script:greek', value: 0, holdout: 0, passed: false },
  ]);
  await expect(gated({ tag: 'script:grek' })).rejects.toThrow('did you mean "script:greek"');
  await expect(gated({ tag: 'script:greek', figure: 'exact.f1' })).rejects.toThrow('not counted by tag');
});

it('scores only the families that are named, and refuses a misspelt one', async () => {
  const { data, paths } = files(
    [[null, perfect]],
    DOCUMENTS.map((document, index) => ({ ...document, family: index < 7 ? 'few' : 'rest' })),
  );
  expect(JSON.parse(pagida(['score', data, paths[0], '--family', 'few', '--json']).stdout)).toMatchObject({
    families: ['few'],
    results: [{ documents: 7 }],
  });
  await expect(score(data, paths[0], { families: ['few', 'rset'] })).rejects.toThrow('unknown family "rset"');
});

it('shows one document with what was masked, missed and masked for nothing', async () => {
  const { data, paths } = files([
    [null, () => [at(TEXT, 'Ελένη', 'NAME'), AFM, BAIT]],
    [null, () => []],
  ]);
  expect(
    pagida(['show', data, '--id', 'd3', '--predictions', paths[0], '--predictions', paths[1]]).stdout,
  ).toMatch(
    /PARTLY MASKED +NAME +Ελένη Ράπτη → █████ Ράπτη\nmasked +AFM +402403111\nmasked for nothing +AFM +202403116.*MISSED +NAME/s,
  );
  await expect(show({ data, id: 'd41' })).rejects.toThrow('held out');
  await expect(show({ data, id: 'd400' })).rejects.toThrow('unknown id');
  await expect(show({ data, predictions: paths[0] })).rejects.toThrow('--id');
});

it('lists templates by the ids that `show` takes', async () => {
  const [{ templateIds }] = list({ sets: ['negative'], families: ['date'], templates: true }).families;
  expect((await show({ template: templateIds.main[0], count: 1 })).documents).toHaveLength(1);
  expect(pagida(['list', '--family', 'date', '--templates']).stdout).toContain(
    `${templateIds.holdout[0]} (holdout)`,
  );
});
