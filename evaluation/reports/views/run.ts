import { code, paragraph } from '../../../core/text/blocks.ts';
import { toTerminal } from '../../../core/text/terminal.ts';
import { count, plural } from '../../../core/text/words.ts';
import type { RunResult } from '../../detectors/run/run.ts';
import { detectorName, milliseconds, rate } from '../words/format.ts';
import { speedBlocks } from './speed.ts';

/** A finished run, for a terminal. */
export function describeRun(result: RunResult): string {
  const { out, detector, documents, resumed, totalMs, startUpMs, warmUpMs, speed } = result;
  const start =
    warmUpMs === null
      ? `start-up and warm-up ${milliseconds(startUpMs)} ms`
      : `start-up ${milliseconds(startUpMs)} ms, warm-up ${milliseconds(warmUpMs)} ms`;
  return toTerminal([
    code(
      `${detectorName(detector)}: ${plural(documents, 'answer')} in ${out}${resumed > 0 ? `, ${count(resumed)} of them from before` : ''}`,
    ),
    paragraph(`${rate(totalMs / 1000)} s in all; ${start}.`),
    ...speedBlocks(speed),
  ]);
}
