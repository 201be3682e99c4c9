import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { verdictsForTerminal } from '../../../evaluation/reports/views/score.ts';
import { scratchFile } from '../../support/scratch.ts';
import { at, scoreRows } from './support.ts';

const text = 'Ελένη Ράπτη, ΑΦΜ 402403111';
const name = at(text, 'Ελένη Ράπτη', 'NAME');
const afm = at(text, '402403111', 'AFM');
const stray = at(text, 'ΑΦΜ', 'AFM');
const clipped = { ...afm, end: afm.end - 1 };
const gold = (set, predicted, split = 'main') => ({ text, set, split, spans: [name, afm], predicted });
const trap = (predicted) => ({
  text,
  set: 'negative',
  kind: 'negative',
  family: 'codes',
  baits: [at(text, '402403111')],
  predicted,
});
const failures = ({ gate }) => gate.checks.filter(({ passed }) => !passed);

describe('the built-in gate', () => {
  test('passes a figure that is exactly at its floor, and reads only main', async () => {
    const rows = [
      ...Array(8).fill(gold('gold-en', [name, afm])),
      gold('gold-en', [name, afm, stray]),
      gold('gold-en', [], 'holdout'),
    ];
    const { gate } = await scoreRows([...rows, { ...gold('gold-en', [name]), spans: [name] }], {
      gate: true,
    });
    expect(gate.passed).toBe(true);
    expect(gate.checks.at(-1)).toMatchObject({ figure: 'partial.precision', value: 0.95, min: 0.95 });
    expect(gate.checks[0]).toMatchObject({ type: 'NAME', value: 1, holdout: 0 });
  });

  test('says which rule fails, on which figure and by how much', async () => {
    const result = await scoreRows([gold('gold-el', [name, clipped, stray]), gold('gold-en', [name])], {
      gate: true,
    });
    expect(result.gate.passed).toBe(false);
    expect(failures(result)).toMatchObject([
      { set: 'gold-en', type: 'AFM', figure: 'partial.recall', value: 0, by: 1 },
      { set: 'gold-el', type: null, figure: 'partial.precision', by: expect.closeTo(0.9 - 2 / 3) },
      { set: 'gold-el', type: 'AFM', figure: 'exact.f1', value: 0, by: 0.9 },
    ]);
  });

  test('is an error where there is no gold set', async () => {
    await expect(scoreRows([gold('mine', [name, afm])], { gate: true })).rejects.toThrow('use --gate-file');
  });
});

describe('a gate file', () => {
  test('that forbids leaks stops a partly masked value, and a detector that masks everything', async () => {
    const gateFile = packagePath('examples/gates/no-leak.yaml');
    const failed = async (predicted) => {
      const rows = [
        gold('gold-el', [name, afm]),
        { ...gold('gold-en', predicted), text: text.padEnd(200) },
        trap([]),
      ];
      return failures(await scoreRows(rows, { gateFile })).map(({ figure, type }) => [figure, type]);
    };
    expect(await failed([name, { ...afm, type: 'PHONE' }])).toEqual([]);
    expect(await failed([name, clipped])).toEqual([['leak.recall', 'AFM']]);
    expect(await failed([{ start: 0, end: 200, type: 'NAME' }])).toEqual([['bytes.precision', null]]);
  });

  test('for identifiers passes a detector that finds them and nothing else', async () => {
    const spans = [afm, { ...name, type: 'AMKA' }, { ...stray, type: 'IBAN' }];
    const half = (noise) => ({ ...gold('robustness', [afm]), pair: 'p', tags: [`noise:${noise}`] });
    const plain = { ...trap([]), family: 'plain', baits: [] };
    const rows = [{ ...gold('gold-el', spans), spans }, trap([]), plain, half('none'), half('ocr')];
    const { gate } = await scoreRows(rows, { gateFile: packagePath('examples/gates/identifiers.yaml') });
    expect([gate.passed, gate.checks.length]).toEqual([true, 6]);
  });

  test('sets ceilings by family, and a silent detector reaches no floor on precision', async () => {
    const rules = [
      { family: 'codes', figure: 'baits.sprung', max: 1 },
      { figure: 'exact.precision', set: 'gold-el', min: 0.5 },
    ];
    const result = await scoreRows([trap([afm]), trap([afm]), trap([afm]), gold('gold-el', [])], {
      gateFile: { rules },
    });
    expect(failures(result)).toMatchObject([
      { rule: 'baits.sprung at most 1', family: 'codes', value: 3, by: 2 },
      { value: null, by: 0.5 },
    ]);
  });

  test.each([
    ['figure: leak.recal, min: 1', 'did you mean "leak.recall"'],
    ['figure: leak.recall', 'a min, a max or both'],
    ['figure: leak.recall, min: 95', 'write 95% as 0.95'],
    ['figure: leak.recall, minimum: 1', 'minimum'],
    ['figure: leak.recall, min: 1, max: 0.5', 'min is above max'],
    ['figure: baits.rate, max: 0, type: AFM', 'not counted by type'],
    ['figure: leak.recall, min: 1, set: [gold-el, gold-fr]', 'unknown set "gold-fr"'],
    ['figure: leak.recall, min: 1, split: holdout', 'unknown split "holdout"'],
    ['figure: leak.recall, min: 1, type: IBAN', 'unknown type "IBAN"'],
    ['figure: leak.recall, min: 1, set: [gold-el, negative]', 'the set "negative" has no leak.recall'],
    ['figure: twins.rate, min: 1', 'nothing that this rule names'],
  ])('with %s is an error, not a pass', async (rule, message) => {
    const gateFile = scratchFile(
      'gate.yaml',
      `rules:\n  - { figure: leak.recall, min: 1 }\n  - { ${rule} }\n`,
    );
    const error = await scoreRows([gold('gold-el', [name, afm]), trap([])], { gateFile }).catch(
      (error) => error,
    );
    expect(error).toMatchObject({
      exitCode: 2,
      place: { line: 3 },
      message: expect.stringContaining(message),
    });
  });

  test.each(['', 'rules: []'])('with no rules is an error', async (content) => {
    await expect(
      scoreRows([gold('gold-el', [])], { gateFile: scratchFile('gate.yaml', content) }),
    ).rejects.toThrow(/is empty|at least one rule/);
  });
});

describe('a baseline', () => {
  const earlier = () => scoreRows([gold('gold-el', [afm]), trap([])]);

  test('fails on a fall in one type that a rise in another would hide, and on a sprung bait', async () => {
    const baseline = scratchFile('earlier.json', JSON.stringify(await earlier(), null, 2));
    const result = await scoreRows([gold('gold-el', [name]), trap([afm])], { baseline });
    expect(result.baseline).toMatchObject({
      passed: false,
      regressions: [
        { set: 'gold-el', type: 'AFM', figure: 'leak.found', was: 1, now: 0 },
        { set: 'gold-el', type: 'AFM', figure: 'contained.found', was: 1, now: 0 },
        { set: 'negative', family: 'codes', figure: 'baits.sprung', was: 0, now: 1 },
        ...['falsePositives', 'negatives.flagged', 'bytes.needless'].map((figure) => ({
          set: 'negative',
          figure,
          was: 0,
        })),
      ],
    });
  });

  test('passes on a rise, and says what it could not compare', async () => {
    const result = await scoreRows([gold('gold-el', [name, afm])], { baseline: await earlier() });
    expect(result.baseline).toMatchObject({
      passed: true,
      notCompared: [{ set: 'negative', split: 'main' }],
    });
  });

  test('holds each split against its own earlier figures', async () => {
    const rows = (held) => [gold('gold-el', [afm]), gold('gold-el', held, 'holdout')];
    const result = await scoreRows(rows([afm]), { baseline: await scoreRows(rows([name, afm])) });
    expect(result.baseline.regressions).toMatchObject(Array(2).fill({ split: 'holdout', type: 'NAME' }));
  });

  test('is refused for other data, another method or scope, or nothing in common', async () => {
    const baseline = await earlier();
    const rows = [gold('gold-el', [afm]), trap([])];
    const changed = [rows[0], { ...rows[1], text: `${text}.` }];
    await expect(scoreRows(changed, { baseline })).rejects.toThrow('other data for negative/main;');
    await expect(scoreRows(rows, { baseline: { ...baseline, method: 0 } })).rejects.toThrow('method 0');
    await expect(scoreRows(rows, { baseline, types: ['AFM'] })).rejects.toThrow('no --types');
    await expect(scoreRows([gold('gold-en', [])], { baseline })).rejects.toThrow('none of which was scored');
    await expect(scoreRows(rows, { baseline: scratchFile('b.json', '{}') })).rejects.toThrow(
      'not the result of a score',
    );
  });
});

test('a verdict says what --types narrows, and what it does not', async () => {
  const documents = [{ set: 'gold-en', text: 'Ann', spans: [[0, 3, 'NAME']] }];
  const verdict = async (options) =>
    verdictsForTerminal(await score(documents, [{ id: '1', spans: [] }], { gate: true, ...options }));
  expect(await verdict({ types: ['NAME'] })).toMatch(
    /--types leaves only NAME.*still\s+counts\s+every\s+type/s,
  );
  expect(await verdict({})).not.toContain('--types');
});

test('a rule for each family, on data with none, does not blame the split', async () => {
  const gateFile = { rules: [{ family: 'each', figure: 'leak.recall', min: 1 }] };
  const scored = score([{ text: 'Ann', spans: [[0, 3, 'NAME']] }], [{ id: '1', spans: [] }], { gateFile });
  await expect(scored).rejects.toThrow('nothing that this rule names has a leak.recall');
});
