import type { RunResult } from '../../evaluation/detectors/run.ts';
import type { Speed } from '../../evaluation/scoring/result.ts';
import { TIMED_BY } from '../../evaluation/scoring/views/format.ts';

const COLUMN = 12;

function figure(value: number | null): string {
  return value === null ? 'unknown' : value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function latencyTable({ bySize }: Speed): string[] {
  const rows = bySize.map(({ from, to, documents, p50, p95, p99 }) => [
    to === null ? `${from}+` : `${from}-${to - 1}`,
    String(documents),
    ...[p50, p95, p99].map(figure),
  ]);
  return [['bytes', 'documents', 'p50 ms', 'p95 ms', 'p99 ms'], ...rows].map((cells) =>
    cells.map((cell) => cell.padStart(COLUMN)).join(''),
  );
}

/** A finished run, for a terminal. */
export function describeRun(result: RunResult): string {
  const { out, detector, documents, resumed, totalMs, startUpMs, warmUpMs, speed } = result;
  const who = [detector.name, detector.version, detector.level]
    .filter(Boolean)
    .join(' ')
    .replaceAll('\n', ' ');
  const lines = [
    `${who}: ${documents} answers in ${out}${resumed > 0 ? `, ${resumed} of them from before` : ''}`,
    warmUpMs === null
      ? `${figure(totalMs / 1000)} s in all; start-up and warm-up ${figure(startUpMs)} ms`
      : `${figure(totalMs / 1000)} s in all; start-up ${figure(startUpMs)} ms, warm-up ${figure(warmUpMs)} ms`,
  ];
  if (speed) {
    const rates = `${figure(speed.documentsPerSecond)} documents/s, ${figure(speed.bytesPerSecond)} bytes/s`;
    lines.push(`${rates} (timed ${TIMED_BY[speed.timing]})`, ...latencyTable(speed));
  }
  return lines.join('\n');
}
