import { paragraph } from '../../../core/text/blocks.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { Difference } from '../../scoring/comparison.ts';
import type { SetResult } from '../../scoring/result.ts';
import {
  EXPOSED,
  FLAGGED,
  LEAKED,
  type Measure,
  OVER_MASKED,
  resultOf,
  SPRUNG,
  shareCell,
  wrongTwins,
} from '../measures.ts';
import { fold, grid, type PagePart } from '../page.ts';
import type { ScoredDetectors } from '../scored-detectors.ts';
import { headlineResults, leadingResults } from '../words/parts.ts';
import { fullName, setName } from '../words/sets.ts';

const WRONG_TWINS: Measure = { title: 'Twins not told apart', of: wrongTwins };

type Pair = Difference & { first: string; second: string };

function measuresFor({ leak, twins, negatives, baits }: SetResult): Measure[] {
  if (leak.gold > 0) return [LEAKED, twins ? WRONG_TWINS : EXPOSED, OVER_MASKED];
  return [...(negatives.total > 0 ? [FLAGGED] : []), ...(baits.total > 0 ? [SPRUNG] : [])];
}

/** Each difference is of harm: the first detector's less the second's. */
function pairsOf(detectors: ScoredDetectors, result: SetResult, { paired }: Measure): Pair[] {
  if (!paired) return [];
  return detectors.flatMap((first, index) =>
    detectors.slice(index + 1).flatMap((second) => {
      const [a, b] = paired.ofSuccess ? [second, first] : [first, second];
      const difference = a.templates.compare(b.templates, result, paired.ratio);
      return difference ? [{ first: first.name, second: second.name, ...difference }] : [];
    }),
  );
}

function points(share: number): string {
  return `${share < 0 ? '−' : share > 0 ? '+' : ''}${Math.abs(share * 100).toFixed(1)}`;
}

function differences(detectors: ScoredDetectors, result: SetResult, measure: Measure): PagePart[] {
  const pairs = pairsOf(detectors, result, measure);
  if (pairs.length === 0) return [];
  const alike = detectors.flatMap(({ name }) => {
    const others = pairs.filter(({ first, beyondNoise }) => first === name && !beyondNoise);
    return others.length > 0 ? `${name} from ${listOf(others.map(({ second }) => second))}` : [];
  });
  const subject = `In ${measure.title.toLowerCase()} (${result.split})`;
  const rows = pairs.map(({ first, second, difference, interval, templates, beyondNoise }) => [
    { text: `${first} less ${second}` },
    { text: points(difference), note: interval.map(points).join(' to ') },
    { text: beyondNoise ? (difference < 0 ? first : second) : 'Neither, beyond noise' },
    { text: `${count(templates[1])} and ${count(templates[0])}` },
  ]);
  const columns = [
    { text: 'Pair' },
    { text: 'Percentage points' },
    { text: 'Which does better' },
    { text: 'Templates on which each does better' },
  ];
  return [
    paragraph(
      alike.length === 0
        ? `${subject}, ${pairs.length === 1 ? 'the two differ' : 'every pair differs'} beyond statistical noise.`
        : `${subject}, these do not differ beyond statistical noise: ${alike.join('; ')}.`,
      alike.length > 0 && pairs.some(({ beyondNoise }) => beyondNoise) && 'Every other pair does.',
    ),
    ...fold('The differences, pair by pair', grid({ title: measure.title, look: 'plain', columns, rows })),
  ];
}

function oneSet(detectors: ScoredDetectors, result: SetResult): PagePart[] {
  const { set, split, documents } = result;
  const holdout = detectors[0].score.results.filter(
    (it) => it !== result && it.set === set && it.split === 'holdout',
  );
  const measures = measuresFor(result);
  const [chief] = measures;
  if (!chief) return [];
  const figures = measures.flatMap((measure) => [result, ...holdout].map((part) => ({ measure, part })));
  const sizes = holdout.map((part) => `, and ${count(part.documents)} in holdout`).join('');
  return [
    ...grid({
      title: `${setName(set)}: ${plural(documents, 'document')} in ${split}${sizes}`,
      look: 'intervals',
      columns: [
        { text: 'Detector' },
        ...figures.map(({ measure, part }) => ({ text: part.split, group: { text: measure.title } })),
      ],
      rows: detectors.map((scored) => [
        { text: scored.name },
        ...figures.map(({ measure, part }) => shareCell(measure.of(resultOf(scored, part)))),
      ]),
    }),
    ...differences(detectors, result, chief),
  ];
}

export function sideBySide(detectors: ScoredDetectors): PagePart[] {
  const headline = headlineResults(detectors[0].score);
  return [
    paragraph(
      'Less is better in every figure. The small range beside each is its 95% interval: how far it might move on other documents of the same sort.',
      'A person is exposed when any of their data in a document shows.',
      'The holdout split is kept apart from the main one, so a detector that does much worse there may have been tuned on main.',
    ),
    ...leadingResults(detectors[0].score).flatMap((result) =>
      headline.includes(result)
        ? oneSet(detectors, result)
        : fold(fullName(result), oneSet(detectors, result)),
    ),
  ];
}
