import { expect, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { TemplateCounts } from '../../../evaluation/scoring/comparison.ts';
import { ClusteredRatio } from '../../../evaluation/scoring/counting/interval.ts';
import { scoreObserving } from '../../../evaluation/scoring/score.ts';
import { figures, inputs } from './support.ts';

const span = { start: 0, end: 4, type: 'NAME' };

function rows(count, isFound, template = (index) => `t${index % 12}`) {
  return Array.from({ length: count }, (_, index) => ({
    text: `Anna ${index}`,
    template: template(index),
    spans: [span],
    predicted: isFound(index) ? [span] : [],
  }));
}

test("with independent documents it is Agresti and Coull's interval", async () => {
  const { leak } = await figures(
    rows(
      100,
      (index) => index < 80,
      () => '',
    ),
  );
  expect(leak.recallInterval).toEqual([expect.closeTo(0.7104, 4), expect.closeTo(0.8674, 4)]);
});

test.each([
  ['all found', rows(48, () => true)],
  ['none found', rows(48, () => false)],
  ['templates that are all alike', rows(48, (index) => index < 24)],
  ['templates that differ', rows(48, (index) => index % 12 < 9)],
  [
    'one template',
    rows(
      48,
      (index) => index < 24,
      () => 'only',
    ),
  ],
  [
    'no templates',
    rows(
      48,
      (index) => index < 40,
      () => '',
    ),
  ],
])('%s: it has width, and repeating each document does not narrow it', async (_, once) => {
  const [low, high] = (await figures(once)).leak.recallInterval;
  expect(high - low).toBeGreaterThan(0.1);
  expect((await figures(Array(10).fill(once).flat())).leak.recallInterval).toEqual([low, high]);
});

/** Ways for a template to draw its own chance of a hit, all with the same mean. */
const TEMPLATES = {
  alike: (_, mean) => mean,
  spread: (random, mean) => random.fraction() ** (1 / mean - 1),
  'all or nothing': (random, mean) => Number(random.fraction() < mean),
};

function simulate(name, templates, addTemplate, isCovered, least = 0) {
  const random = new Random(`${name} ${templates}`);
  const trials = 1000;
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    const ratio = new ClusteredRatio();
    for (let template = 0; template < templates; template++) {
      const size = random.between(1, 20);
      const hits = (chance) => {
        let count = 0;
        for (let span = 0; span < size; span++) if (random.fraction() < chance) count++;
        return count;
      };
      ratio.add(addTemplate(random, hits), size);
    }
    covered += Number(isCovered(ratio.interval(least)));
  }
  return covered / trials;
}

test.each(Object.entries(TEMPLATES))('it covers the truth where templates are %s', (name, draw) => {
  const coverages = [5, 20, 60].flatMap((templates) =>
    [0.5, 0.9, 0.99].map((mean) =>
      simulate(
        name,
        templates,
        (random, hits) => hits(draw(random, mean)),
        ([low, high]) => low <= mean && mean <= high,
      ),
    ),
  );
  expect(Math.min(...coverages)).toBeGreaterThanOrEqual(0.93);
  // An interval from 0 to 1 would cover too.
  if (name === 'all or nothing') expect(Math.min(...coverages)).toBeLessThan(0.97);
});

test.each([5, 20, 60])('two equal detectors rarely seem to differ over %i templates', (templates) => {
  const draw = TEMPLATES['all or nothing'];
  const lead = (random, hits) => hits(draw(random, 0.5)) - hits(draw(random, 0.5));
  expect(
    simulate('paired', templates, lead, ([low, high]) => low <= 0 && 0 <= high, -1),
  ).toBeGreaterThanOrEqual(0.93);
});

test('a paired comparison tells a steady lead from a lead in one template', async () => {
  const detector = async (isFound) => {
    const counts = new TemplateCounts();
    await scoreObserving(...inputs(rows(120, isFound)), {}, counts.observe);
    return counts;
  };
  const all = await detector(() => true);
  const compare = async (isFound) =>
    all.compare(await detector(isFound), { set: 'documents', split: 'main' }, 'leak');
  expect(await compare((index) => index < 60)).toMatchObject({ difference: 0.5, beyondNoise: true });
  expect(await compare((index) => index % 12 > 0)).toMatchObject({ difference: 1 / 12, beyondNoise: false });
});
