import { constants } from 'node:os';
import { tell } from './output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a build that Ctrl-C stops cleanly. The result is missing if it was stopped. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
  const controller = new AbortController();
  const stop = (signal: (typeof SIGNALS)[number]): void => controller.abort(signal);
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    return await work(controller.signal);
  } catch (error) {
    const { aborted, reason } = controller.signal;
    if (!aborted) throw error;
    tell('interrupted: the previous output is as it was');
    process.exitCode = 128 + constants.signals[reason as (typeof SIGNALS)[number]];
    return undefined;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
