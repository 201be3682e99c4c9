import { expect, test } from 'vitest';
import { calibrate } from '../../../evaluation/scoring/calibration/calibrate.ts';
import { fitIsotonic, probabilityAt } from '../../../evaluation/scoring/calibration/isotonic.ts';
import { reliabilityOf } from '../../../evaluation/scoring/calibration/reliability.ts';
import { chooseThreshold } from '../../../evaluation/scoring/calibration/threshold.ts';
import { figures, inputs } from './support.ts';

const trials = (right, wrong) => [
  ...right.map((score) => ({ score, correct: true })),
  ...wrong.map((score) => ({ score, correct: false })),
];

test('the curve pools the scores that are out of order', () => {
  const curve = fitIsotonic(trials([0.2, 0.8, 0.8], [0.1, 0.4, 0.6]));
  expect([0, 0.1, 0.2, 0.5, 0.7, 0.8, 5].map((score) => probabilityAt(curve, score))).toEqual(
    [0, 0, 1 / 3, 1 / 3, 2 / 3, 1, 1].map((value) => expect.closeTo(value, 9)),
  );
});

test('Brier and ECE, with a score of 1 in the last bin', () => {
  expect(reliabilityOf(trials([0.9, 0.2], [1, 0.25]))).toEqual({
    brier: expect.closeTo((0.01 + 0.64 + 1 + 0.0625) / 4, 9),
    ece: expect.closeTo((0.9 + 0.55) / 4, 9),
  });
});

test.each([
  ['recall breaks a tie in F1', 2, trials([0.9, 0.3], [0.5, 0.4]), 0.3],
  ['then the higher threshold', 2, trials([], [0.2, 0.7]), 0.7],
  ['predictions with no score may be best alone', 1, trials([Number.POSITIVE_INFINITY], [0.7]), 1],
])('%s', (_, gold, trials, threshold) => {
  expect(chooseThreshold({ documents: 1, gold, trials }, {}).threshold).toBe(threshold);
});

const word = (index, score) => ({ start: index * 2, end: index * 2 + 1, type: 'NAME', score });

/** Of four spans, one is found with no score, one at 0.9 and one at 0.6. One wrong guess scores 0.6, and three 0.3. */
function row(template, split = 'main') {
  const predicted = [
    word(0),
    word(1, 0.9),
    word(2, 0.6),
    word(4, 0.6),
    word(5, 0.3),
    word(6, 0.3),
    word(7, 0.3),
  ];
  return {
    text: 'a b c d e f g h',
    template,
    split,
    spans: [0, 1, 2, 3].map((index) => word(index)),
    predicted,
  };
}

const rows = [row('a'), row('a'), row('a'), row('b'), row('c', 'holdout')];

test('it fits, chooses and reports on three parts that share no template', async () => {
  const { fit, choice, best, holdout, targets } = await calibrate(...inputs(rows));
  expect([fit.documents, choice.documents].sort()).toEqual([1, 3]);
  expect(best).toEqual({ threshold: 0.6, probability: 0.5 });
  expect(targets).toBeNull();
  expect(holdout).toMatchObject({
    scored: 6,
    unscored: 1,
    before: { precision: 3 / 7 },
    raw: { brier: expect.closeTo(0.8 / 6, 9), ece: expect.closeTo(1.2 / 6, 9) },
    calibrated: { brier: expect.closeTo(0.5 / 6, 9), ece: 0 },
  });
  expect((await figures([rows[4]], { threshold: best.threshold })).exact).toMatchObject(holdout.after);
});

test('holdout has no say in the curve or the threshold', async () => {
  const { fit, best } = await calibrate(...inputs(rows));
  const other = [...rows.slice(0, 4), ...Array(9).fill({ ...row('c', 'holdout'), spans: [word(5)] })];
  expect(await calibrate(...inputs(other))).toMatchObject({ fit, best });
  expect(await calibrate(...inputs(rows.slice(0, 4)))).toMatchObject({ fit, best, holdout: null });
});

test('a target moves the threshold, and one out of reach gives the nearest', async () => {
  expect(await calibrate(...inputs(rows), { minPrecision: 0.9 })).toMatchObject({
    best: { threshold: 0.9 },
    targets: { reached: true },
  });
  expect(await calibrate(...inputs(rows), { minRecall: 0.9 })).toMatchObject({
    best: { threshold: 0.6 },
    choice: { after: { recall: 0.75 } },
    targets: { reached: false },
  });
});

test.each([
  [rows.map((each) => ({ ...each, predicted: [word(0)] })), 'nothing to calibrate'],
  [[row('a'), row('a')], 'two templates'],
  [[row('c', 'holdout')], 'needs the main split'],
])('it says when it has too little to go on', async (rows, message) => {
  await expect(calibrate(...inputs(rows))).rejects.toThrow(message);
});
