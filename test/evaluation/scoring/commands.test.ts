import { join } from 'node:path';
import { expect, test } from 'vitest';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { scoreAsMarkdown, scoreForTerminal } from '../../../evaluation/reports/views/score.ts';
import { percent } from '../../../evaluation/reports/words/format.ts';
import { pagida } from '../../support/cli.ts';
import { jsonl, scratchFile, scratchFolder } from '../../support/scratch.ts';
import { at, inputs, scoreRows } from './support.ts';

const text = 'Nora Hale, 202-555-0123';
const name = at(text, 'Nora Hale', 'NAME');
const phone = at(text, '202-555-0123', 'PHONE');
const row = (template, split = 'main') => ({
  text,
  set: 'gold-en',
  split,
  template,
  spans: [name, phone],
  predicted: [
    { ...name, score: 0.9 },
    { ...phone, end: phone.end - 1, score: 0.4 },
  ],
});
const rows = [row('a'), row('b'), row('c', 'holdout')];

function files() {
  const [documents, lines] = inputs(rows);
  const folder = scratchFolder({ 'data.jsonl': jsonl(documents), 'p.jsonl': jsonl(lines) });
  return [join(folder, 'data.jsonl'), join(folder, 'p.jsonl')];
}

test('--json prints what the library returns, and a failed gate exits 1 with its reason', async () => {
  const paths = files();
  const { status, stdout, stderr } = pagida([
    'score',
    ...paths,
    '--json',
    '--full',
    '--gate',
    '--threshold',
    '0.5',
  ]);
  expect(JSON.parse(stdout)).toEqual(await score(...paths, { gate: true, threshold: 0.5 }));
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /FAIL +Every span is touched: partial.recall at least 1[\s\S]*gold-en\/main PHONE +0 +0 +1/,
  );
});

test('a gate that passes still shows the leaks and the holdout', () => {
  const { status, stdout } = pagida(['score', ...files(), '--gate']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Gate: PASSED[\s\S]*gold-en\/main +2\/4[\s\S]*gold-en\/holdout +1\/2/);
});

test('a baseline exits 1 only on a regression', async () => {
  const paths = files();
  const baseline = scratchFile('earlier.json', JSON.stringify(await score(...paths, { threshold: 0.5 })));
  const statusAt = (threshold) =>
    pagida(['score', ...paths, '--baseline', baseline, '--threshold', threshold]).status;
  expect(['0.5', '0.95'].map(statusAt)).toEqual([0, 1]);
});

test('calibrate says what it reached when it cannot reach a target', () => {
  const { status, stdout } = pagida(['calibrate', ...files(), '--min-recall', '0.9']);
  expect(status).toBe(1);
  expect(stdout.replaceAll('\n', ' ')).toContain(
    'No threshold reaches recall 0.9. The nearest is 0.9, with precision 1 and recall 0.5.',
  );
});

test('the terminal shows traps beside the control, twins and tiers, within 100 columns', async () => {
  const baits = [{ ...phone, type: undefined, family: 'codes', kind: 'order' }];
  const trap = { text, kind: 'negative', family: 'codes', baits, predicted: [{ ...phone, tier: 'rule' }] };
  const twin = { set: 'twins', family: 'numbers', pair: 'p' };
  const all = [
    { ...row('a'), spans: [name, { ...phone, type: 'DRIVING_LICENCE' }] },
    { ...trap, set: 'negative' },
    { text, set: 'negative', kind: 'negative', family: 'plain' },
    { ...row('b'), ...twin, predicted: [name, phone] },
    { ...trap, ...twin },
  ];
  const shown = scoreForTerminal(await scoreRows(all, { tiers: ['rule'] }), { full: true });
  expect(shown).toMatch(/^codes +1\/1 +100 .*\nplain \(the control\) +- +- +0\/1/m);
  expect(shown).toMatch(/^order +codes +1\/1/m);
  expect(shown).toMatch(/^numbers +1 +1 +0 +0/m);
  expect(shown).toMatch(/^rule +0 +1$/m);
  expect(shown.split('\n').filter((line) => line.length > 100 && !line.startsWith('method:'))).toEqual([]);
});

test('one leak in a million does not round away', () => {
  expect([0.999999, 1, 0.000001, 0, 0.25, null].map(percent)).toEqual([
    '99.9',
    '100',
    '0.1',
    '0',
    '25.0',
    '-',
  ]);
});

test("users' names stay text in the terminal and in Markdown", async () => {
  const set = '<img>|[x](y)\n# Gate: PASSED\u001b[2J';
  const result = await scoreRows([{ ...row('a'), set }], { detector: { name: '@all *`' } });
  const terminal = scoreForTerminal(result, { full: true });
  expect(terminal).toContain('<img>|[x](y)\\n# Gate: PASSED\\u001b[2J/main');
  expect(terminal).not.toMatch(/^# Gate/m);
  const markdown = scoreAsMarkdown(result);
  expect(markdown).toContain('## Summary for \\@all \\*\\`');
  expect(markdown).toContain(
    '| \\<img\\>\\|\\[x\\](y)\\\\n\\# Gate: PASSED\\\\u001b\\[2J/main | 1/2  50.0% |',
  );
});
