import type { Block } from '../../../core/text/blocks.ts';
import { heading, paragraph, table } from '../../../core/text/blocks.ts';
import { count, plural } from '../../../core/text/words.ts';
import type { Speed } from '../../scoring/result.ts';
import { band, milliseconds, rate, TIMED_BY } from '../words/format.ts';

export function speedBlocks(speed: Speed | null): Block[] {
  if (!speed) return [];
  const { documentsPerSecond, bytesPerSecond } = speed;
  const rates =
    documentsPerSecond !== null &&
    `: ${rate(documentsPerSecond)} documents and ${rate(bytesPerSecond ?? 0)} bytes a second`;
  return [
    heading('Speed'),
    paragraph(`${plural(speed.documents, 'document')}, timed ${TIMED_BY[speed.timing]}${rates || ''}.`),
    ...table(
      ['size in bytes', 'documents', 'p50 ms', 'p95 ms', 'p99 ms'],
      speed.bySize.map((row) => [
        band(row),
        count(row.documents),
        ...[row.p50, row.p95, row.p99].map(milliseconds),
      ]),
    ),
  ];
}
