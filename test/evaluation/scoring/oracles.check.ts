import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { Random } from '../../../core/random.ts';
import { figures } from './support.ts';

const PYTHON = packagePath('.cache/readers/bin/python');
const TYPES = ['NAME', 'AFM', 'PHONE', 'EMAIL'];
const SLOT = 10;

/** What a detector may do with a span. Nothing leaves the span's slot, so no two predictions overlap. */
const GUESSES = [
  (span) => [span],
  (span) => [span],
  (span) => [span],
  () => [],
  (span, random) => [{ ...span, type: random.pick(TYPES) }],
  (span) => [{ ...span, end: span.end - 1 }],
  (span) => [{ ...span, end: span.end + 1 }],
  (span) => [
    { ...span, end: span.start + 1 },
    { ...span, start: span.start + 1 },
  ],
];

function randomRow(random) {
  const slots = random.between(1, 6);
  const row = { text: random.characters(slots * SLOT, [...'abαβ1 😀']), spans: [], predicted: [] };
  for (let slot = 0; slot < slots; slot++) {
    const start = slot * SLOT + random.below(3);
    const span = { start, end: start + random.between(2, 6), type: random.pick(TYPES) };
    if (random.chance(75)) row.spans.push(span);
    row.predicted.push(...random.pick(GUESSES)(span, random));
  }
  return row;
}

test("exact equals nervaluate's strict and seqeval's figures, overall and by type", async () => {
  expect(existsSync(PYTHON), 'run scripts/setup-readers.sh first').toBe(true);
  const random = new Random('oracles');
  const rows = Array.from({ length: 2000 }, () => randomRow(random));
  const script = packagePath('test/evaluation/scoring/oracles.py');
  const theirs = JSON.parse(
    execFileSync(PYTHON, [script], { input: JSON.stringify(rows), encoding: 'utf8' }),
  );

  const result = await figures(rows);
  const near = ({ precision, recall, f1 }) => ({
    precision: expect.closeTo(precision, 10),
    recall: expect.closeTo(recall, 10),
    f1: expect.closeTo(f1, 10),
  });
  const ours = Object.fromEntries(
    [{ ...result, type: 'all' }, ...result.byType].map(({ type, exact }) => [type, near(exact)]),
  );
  expect(result.exact.precision).toBeLessThan(result.exact.recall);
  expect(theirs).toEqual({ nervaluate: ours, seqeval: ours });
});
