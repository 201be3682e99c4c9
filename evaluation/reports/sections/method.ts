import { packageVersion } from '../../../core/package.ts';
import { code, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { fold, grid, type PagePart } from '../page.ts';
import type { ScoredDetector, ScoredDetectors } from '../scored-detectors.ts';
import { listLabels, percent } from '../words/format.ts';
import { fullName } from '../words/sets.ts';

const MOST_LABELS = 20;

const TERMS = [
  'Left showing: some of a value, blanks aside, is not masked under any label. One digit is enough.',
  'Masked without need: of the bytes that the detector masks, those that lie in no annotated value.',
  'Recall: the share of values found. Precision: the share of predictions that are right. F1 joins the two.',
  'Partial: a prediction of the right type touches the value. Contained: it covers it. Exact: it has the same ends.',
  'In the data and the manual, a value is called a span, a look-alike a bait, and a mask a prediction.',
  'Main and holdout: two parts of each set, made from different templates. Only main may be looked at.',
];

function scorersFigures({ score }: ScoredDetector): PagePart[] {
  const views = ['exact', 'contained', 'partial'] as const;
  const figures = views.flatMap((view) =>
    (['recall', 'precision', 'f1'] as const).map((name) => ({ view, name })),
  );
  return grid({
    title: 'Recall, precision and F1, in per cent',
    look: 'plain',
    columns: [
      { text: 'Set' },
      ...figures.map(({ view, name }) => ({ text: name === 'f1' ? 'F1' : name, group: { text: view } })),
    ],
    rows: score.results
      .filter(({ exact }) => exact.gold > 0)
      .map((result) => [
        { text: fullName(result) },
        ...figures.map(({ view, name }) => ({ text: percent(result[view][name]) })),
      ]),
  });
}

function particulars(scored: ScoredDetector): PagePart[] {
  const { detector, unmapped, signature } = scored.score;
  const { meta, ...header } = detector ?? {};
  const rows = [...Object.entries(header), ...Object.entries(meta ?? {})]
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]);
  const labels = `These labels have no type, which --labels can give them: ${listLabels(unmapped, MOST_LABELS)}.`;
  return [
    ...table(['Setting', 'Value'], rows, 2),
    ...(unmapped.length > 0 ? [paragraph(labels)] : []),
    ...scorersFigures(scored),
    heading('Signature, to quote with any figure'),
    code(signature),
  ];
}

export function method(detectors: ScoredDetectors): PagePart[] {
  const { method: number, scope } = detectors[0].score;
  return [
    paragraph(
      `Made by pagida ${packageVersion()}, with scoring method ${number}.`,
      'Each figure of accuracy belongs to one split of one set; none is pooled.',
      'Intervals and comparisons treat the documents of one template as a single observation.',
      'Each pair of detectors is compared by itself, so among many pairs a few may seem to differ by chance.',
      scope.types.length > 0 && `Types in scope: ${scope.types.join(', ')}.`,
    ),
    { kind: 'notes', notes: [{ title: 'Terms', lines: TERMS }] },
    ...detectors.flatMap((scored) =>
      fold(`${scored.name}: settings, scores and signature`, particulars(scored)),
    ),
  ];
}
