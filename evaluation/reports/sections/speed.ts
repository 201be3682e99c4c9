import { paragraph } from '../../../core/text/blocks.ts';
import { NO_FIGURE } from '../measures.ts';
import { type Cell, grid, type PagePart } from '../page.ts';
import type { ScoredDetectors } from '../scored-detectors.ts';
import { band, milliseconds, rate, TIMED_BY } from '../words/format.ts';

function rateCell(value: number | null): Cell {
  return value === null ? NO_FIGURE : { text: rate(value) };
}

export function speed(detectors: ScoredDetectors): PagePart[] {
  const timed = detectors.flatMap(({ name, score }) => (score.speed ? [{ name, ...score.speed }] : []));
  const untimed = detectors.filter(({ score }) => !score.speed).map(({ name }) => name);
  const bands = [...new Map(timed.flatMap(({ bySize }) => bySize.map((row) => [row.from, row]))).values()];
  bands.sort((a, b) => a.from - b.from);
  const [perSecond, latency] = [{ text: 'In one second' }, { text: 'Milliseconds for a document' }];
  return [
    paragraph(
      timed.length > 0 &&
        'Times cover every scored document that has one. They can be compared only if the detectors ran on the same machine.',
      untimed.length > 0 && `Not measured, as the predictions give no times: ${untimed.join(', ')}.`,
    ),
    ...grid({
      title: 'All sizes',
      look: 'plain',
      columns: [
        { text: 'Detector' },
        ...['Documents', 'Bytes'].map((text) => ({ text, group: perSecond })),
        ...['Median', '95th percentile', '99th percentile'].map((text) => ({ text, group: latency })),
      ],
      rows: timed.map(({ name, timing, documentsPerSecond, bytesPerSecond, latency: { p50, p95, p99 } }) => [
        { text: name, note: `timed ${TIMED_BY[timing]}` },
        ...[documentsPerSecond, bytesPerSecond].map(rateCell),
        ...[p50, p95, p99].map((time) => ({ text: milliseconds(time) })),
      ]),
    }),
    ...grid({
      title: 'Median milliseconds, by the size of the document',
      look: 'plain',
      columns: [{ text: 'Detector' }, ...bands.map((each) => ({ text: `${band(each)} bytes` }))],
      rows: timed.map(({ name, bySize }) => [
        { text: name },
        ...bands.map(({ from }) => {
          const row = bySize.find((each) => each.from === from);
          return row ? { text: milliseconds(row.p50), note: `95th: ${milliseconds(row.p95)}` } : NO_FIGURE;
        }),
      ]),
    }),
  ];
}
