import { constants } from 'node:os';
import type { OnProgress } from '../core/progress.ts';
import { tell } from './output.ts';
import { withProgress } from './progress.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const NO_VERDICT = 'interrupted: there is no result';

type StoppingSignal = (typeof SIGNALS)[number];

/**
 * Runs long work under a progress bar, so that Ctrl-C stops it at its next step and lets it
 * clean up. The result is missing if it was stopped. A second Ctrl-C ends the process at once.
 */
export async function untilInterrupted<T>(
  label: string,
  work: (controls: { onProgress: OnProgress; signal: AbortSignal }) => Promise<T>,
  farewell = 'interrupted: the previous output is as it was',
): Promise<T | undefined> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (name: StoppingSignal): void => controller.abort(name);
  for (const name of SIGNALS) process.once(name, stop);
  try {
    return await withProgress(label, (show) => work({ onProgress: show, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
    tell(farewell);
    process.exitCode = 128 + constants.signals[signal.reason as StoppingSignal];
    return undefined;
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}
