import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Labels } from '../../../core/labels/labels.ts';
import { TOOLS } from '../../../core/labels/taxonomy.ts';
import { scoreAsMarkdown, scoreForTerminal } from '../../../evaluation/reports/views/score.ts';
import { openData } from '../../../evaluation/scoring/input/data.ts';
import { findScope } from '../../../evaluation/scoring/input/scope.ts';
import { scoreObserving } from '../../../evaluation/scoring/score.ts';
import { audit, diff, generate, run, score } from '../../../index.ts';
import { TOOL_LABELS } from '../../../sets/data/tool-labels.ts';
import { pagida } from '../../support/cli.ts';
import { readDataset } from '../../support/release.ts';
import { jsonl, scratchFile, scratchFolder } from '../../support/scratch.ts';
import { at, figures, inputs, scoreRows } from './support.ts';

const text = 'Ann met Bob in Leeds on Monday';
const [ann, bob] = ['Ann', 'Bob'].map((name) => at(text, name, 'NAME', { tags: [`who:${name}`] }));
const row = (predicted, more) => ({ text, spans: [ann, bob], predicted, ...more });

describe('a dataset that is not as its manifest says', () => {
  async function dataset(change) {
    const out = scratchFolder();
    const recipe = { out, sets: ['gold-el', 'gold-en'], count: 20 };
    await generate(recipe);
    const perfect = readDataset(out).map(({ id, spans }) => ({ id, spans }));
    const file = `${out}/gold-en/main.jsonl`;
    const edited = change(fs.readFileSync(file, 'utf8'));
    fs.writeFileSync(file, edited);
    return { out, file, perfect, recipe, edited };
  }

  it.each([() => '', (lines) => lines.replace(/.*\n/, '')])(
    'is refused if it has lost documents',
    async (change) => {
      const { out, file, perfect } = await dataset(change);
      for (const path of [out, file]) {
        const commands = [
          score(path, perfect, { gate: true }),
          audit(path),
          run(path, { detector: 'rules', out: `${out}/p` }),
        ];
        const causes = await Promise.all(commands.map((command) => command.catch(({ message }) => message)));
        expect(causes).toEqual(commands.map(() => expect.stringContaining('its manifest lists 20')));
      }
    },
  );

  it('gets a warning otherwise, claims no seed, and is kept by the next build', async () => {
    const { out, file, perfect, recipe, edited } = await dataset((lines) => lines.replace('genre:', 'kind:'));
    expect(await score(out, perfect)).toMatchObject({
      signature: expect.stringContaining('|seed:-|'),
      warnings: [expect.stringContaining(file)],
    });
    expect((await generate({ ...recipe, sets: ['gold-el'] })).notes.at(-1)).toContain(`${file}.1.bak`);
    expect(fs.readFileSync(`${file}.1.bak`, 'utf8')).toBe(edited);
  });

  it('is as good as ever with CRLF', async () => {
    const { out, perfect, recipe } = await dataset((lines) => lines.replaceAll('\n', '\r\n'));
    expect(await score(out, perfect)).toMatchObject({ data: { seed: 'pagida' }, warnings: [] });
    expect((await generate(recipe)).notes).toEqual([]);
  });

  it('has the parts that no rule checked named, scored or not', async () => {
    const { out, perfect } = await dataset((lines) => lines);
    const result = await score(out, perfect, { gate: true, sets: ['gold-el'] });
    expect(result.gate).toMatchObject({ passed: true, unchecked: [{ set: 'gold-en', split: 'main' }] });
  });
});

describe('a gate', () => {
  const rules = [{ figure: 'leak.recall', min: 1 }];

  it('applies the rules that it is given, and names a split that they pass over', async () => {
    const result = await scoreRows([row([ann, bob]), row([], { split: 'test' })], { gate: { rules } });
    expect(result.gate).toMatchObject({ passed: true, checks: [rules[0]], unchecked: [{ split: 'test' }] });
    expect(scoreAsMarkdown(result)).toContain('Not checked by any rule: documents/test');
  });

  it.each([
    [{ figure: 'leak.recall', max: 0.95 }, 'did you mean min?'],
    [{ figure: 'misses.blind', min: 0 }, 'did you mean max?'],
    [{ figure: 'exact.f1', min: 0 }, 'never below 0'],
    [{ figure: 'withSpans.rate', max: 1 }, 'never above 1'],
  ])('warns of the rule %j', async (rule, warning) => {
    expect((await scoreRows([row([ann])], { gateFile: { rules: [...rules, rule] } })).warnings).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  it('is not passed by a threshold on another scale', async () => {
    const rows = [row([{ ...ann, score: 0.9 }])];
    await expect(scoreRows(rows, { threshold: 50 })).rejects.toThrow('write 50% as 0.5');
    expect((await scoreRows(rows, { threshold: 0.95 })).warnings).toEqual([
      expect.stringContaining('drops every prediction'),
    ]);
    expect((await scoreRows([row([{ ...ann, score: 90 }])], { threshold: 50 })).warnings).toEqual([]);
  });

  it('checks thousands of families within the time of a test', async () => {
    const rows = Array.from({ length: 8000 }, (_, index) => row([ann], { family: `f${index}` }));
    const { gate } = await scoreRows(rows, { gate: { rules: [{ ...rules[0], family: 'each' }] } });
    expect(gate.checks).toHaveLength(8000);
  });
});

describe('a baseline', () => {
  const whole = { start: 0, end: text.length, type: 'PII' };
  const rowsWith = (...more) => [row([ann, ...more]), { text, kind: 'negative', predicted: more }];

  it.each([
    [1, []],
    [2, ['falsePositives', 'negatives.flagged', 'bytes.needless']],
  ])('of method %i holds a detector that now masks whole texts to %j', async (method, held) => {
    const baseline = await scoreRows(rowsWith(), { method });
    const result = await scoreRows(rowsWith(whole), { baseline });
    expect(result.baseline.regressions.map(({ figure }) => figure)).toEqual(held);
    expect(scoreForTerminal(result)).toContain('diff"');
  });

  it('must have been scored with the same ignored labels', async () => {
    await expect(
      scoreRows(rowsWith(), { baseline: await scoreRows(rowsWith()), ignore: ['DATE'] }),
    ).rejects.toThrow('no --ignore');
  });
});

describe('a diff', () => {
  const leeds = at(text, 'Leeds', 'NAME');
  const sides = (predicted) =>
    inputs([row(predicted, { template: 't' }), row(predicted, { split: 'holdout' })]);
  const [[documents, older], [, newer]] = [sides([ann, leeds]), sides([bob])];

  it('shows a new leak that a fixed one hides from a baseline, and quotes no holdout', async () => {
    expect((await score(documents, newer, { baseline: await score(documents, older) })).baseline.passed).toBe(
      true,
    );
    const { results, gate } = await diff(documents, older, newer, { gate: true });
    expect(gate.passed).toBe(false);
    expect(results).toMatchObject([
      {
        leaks: {
          new: 1,
          fixed: 1,
          byType: [{ type: 'NAME', new: 1, fixed: 1 }],
          byTag: [
            { tag: 'who:Ann', new: 1 },
            { tag: 'who:Bob', fixed: 1 },
          ],
          byTemplate: [{ template: 't' }],
          examples: [
            { change: 'new', text: 'Ann' },
            { change: 'fixed', text: 'Bob' },
          ],
        },
        falsePositives: { new: 0, fixed: 1 },
      },
      { split: 'holdout', leaks: { new: 1, examples: [] }, falsePositives: { examples: [] } },
    ]);
  });

  it('exits with 1 only under --gate, and with 2 if either side lacks an answer', () => {
    const cwd = scratchFolder({
      data: jsonl(documents),
      old: jsonl(older),
      new: jsonl(newer),
      cut: jsonl(older.slice(1)),
    });
    const lines = ['old new', 'old new --gate', 'old old --gate', 'cut new', 'old cut'];
    const results = lines.map((line) => pagida(`diff data ${line}`.split(' '), { cwd }));
    expect(results.map(({ status }) => status)).toEqual([0, 1, 0, 2, 2]);
    expect(results[1].stdout).toMatch(/new in 1: ⟦Ann\|NAME⟧ met.*FAILED, with 2 new leaks/s);
  });
});

it('drops an ignored label, under any of its names, only where it touches no span', async () => {
  const predicted = [at(text, 'Leeds', 'GPE'), at(text, 'Monday', 'DATE_TIME'), { ...bob, type: 'LOC' }];
  const result = await scoreRows(
    [row(predicted), { text, kind: 'negative', predicted: predicted.slice(0, 2) }],
    { ignore: ['location', 'DATE'] },
  );
  expect(result.signature).toContain('|ignore:DATE,LOCATION|');
  expect(result.results[0]).toMatchObject({
    leak: { found: 1 },
    bytes: { predicted: 3 },
    negatives: { flagged: 0 },
    ignored: [
      { label: 'DATE', count: 2 },
      { label: 'LOCATION', count: 2 },
    ],
  });
  expect((await scoreRows([row([])], { ignore: ['LOCATON'] })).warnings).toEqual([
    expect.stringContaining('LOCATON'),
  ]);
});

it.each(TOOLS)('maps back every label that is written for %s', (tool) => {
  const strays = Object.entries(TOOL_LABELS[tool]).filter(([key, written]) => {
    const { label, broad } = new Labels().meaningOf(written);
    return ![label, ...broad].includes(key.split('.')[0]);
  });
  expect(strays).toEqual([]);
});

it.each([
  ['GRTaxIdentificationNumber', 'AFM'],
  ["driver's license number", 'DRIVING_LICENCE'],
  ['CREDIT_DEBIT_NUMBER', 'CARD'],
  ['IRELAND_PPSN', 'PPSN'],
  ['private_person', 'NAME'],
])('knows %s from method 2 on', async (label, type) => {
  const rows = [{ text, spans: [{ ...ann, type }], predicted: [{ ...ann, type: label }] }];
  expect([(await figures(rows, { method: 1 })).exact.found, (await figures(rows)).exact.found]).toEqual([
    0, 1,
  ]);
});

it('lets a specific prediction find a broad span from method 2 on, and counts it against the detector elsewhere', async () => {
  const rows = [
    {
      text,
      spans: [{ ...ann, type: 'TAXNUM' }],
      predicted: [ann, bob].map((span) => ({ ...span, type: 'AFM' })),
    },
  ];
  expect((await figures(rows)).exact).toMatchObject({ found: 1, predicted: 2 });
  expect((await figures(rows, { method: 1 })).exact).toMatchObject({ found: 0, predicted: 0 });
});

it('says when the leaks of a general corpus are not all personal data', async () => {
  const result = await scoreRows([{ text, spans: [ann, at(text, 'Leeds', 'ORG')], predicted: [ann] }]);
  expect(scoreAsMarkdown(result)).toContain(
    '1 of them are ORG, which are seldom personal data. Of the other 1, 0 leak.',
  );
});

it('says why it lists no error of holdout', async () => {
  const { warnings } = await scoreRows([row([], { split: 'holdout' })], {
    errors: `${scratchFolder()}/errors`,
  });
  expect(warnings).toEqual([expect.stringContaining('holdout')]);
});

it('does not read data with no manifest again, once it has learnt its scope', async () => {
  const [documents, lines] = inputs([row([ann])]);
  const path = scratchFile('data.jsonl', jsonl(documents));
  const data = await openData(path, {});
  await findScope(data, new Labels());
  fs.rmSync(path);
  expect((await scoreObserving(data, lines, {}, () => {})).result.results[0].leak).toMatchObject({
    gold: 2,
    found: 1,
  });
});

it("keeps a line break in a user's name from starting a line of the terminal", () => {
  const forged = 'x\nFORGED';
  const document = {
    id: forged,
    set: forged,
    template: forged,
    tags: [forged],
    text,
    spans: [{ ...ann, type: forged, text: 'Bo' }],
  };
  const path = scratchFile('data.jsonl', jsonl([document]));
  for (const line of [['audit'], ['show'], ['show', '--set', 'other']]) {
    const { stdout, stderr } = pagida([...line, path]);
    expect(stdout + stderr).toMatch(/FORGED/);
    expect(stdout + stderr).not.toMatch(/^FORGED/m);
  }
});

describe('a verdict that would say too little', () => {
  const data = [{ text: 'Ring Ann about the printer', spans: [{ start: 5, end: 8, type: 'NAME' }] }];
  const answer = (...spans) => [{ id: '1', spans }];

  it('is refused when the threshold leaves nothing to compare, or rules stand outside a gate', async () => {
    const found = answer({ ...data[0].spans[0], score: 0.9 });
    await expect(diff(data, found, answer(), { gate: true, threshold: 0.95 })).rejects.toThrow(
      'nothing could newly leak',
    );
    await expect(score(data, found, { rules: [{ figure: 'leak.recall', min: 1 }] })).rejects.toThrow(
      '{ gate: { rules } }',
    );
  });

  it('comes with a warning when whole texts are masked under a label outside the scope', async () => {
    const { warnings } = await score(data, answer({ start: 0, end: 26, type: 'ORG' }));
    expect(warnings).toEqual([expect.stringContaining('bytes.precision')]);
  });
});
