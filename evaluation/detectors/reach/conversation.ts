import { z } from 'zod';
import type { Task } from '../answers/detector.ts';
import { DetectorFault } from '../answers/detector.ts';
import type { Exchange } from '../answers/exchange.ts';

const DEFAULT_TIMEOUT = 120;
/** Timers cannot count much further than this many seconds. */
const LONGEST_TIMEOUT = 2_000_000;
const TIMEOUT_RULE = `give a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}`;

export const timeoutSchema = z
  .number(TIMEOUT_RULE)
  .positive(TIMEOUT_RULE)
  .max(LONGEST_TIMEOUT, TIMEOUT_RULE)
  .default(DEFAULT_TIMEOUT);

/** What a program or a function is given to work through. */
export interface Conversation {
  exchange: Exchange;
  tasks: AsyncIterable<Task>;
  /** Seconds. */
  timeout: number;
  signal: AbortSignal | undefined;
}

/** Watches work that may never end by itself, for the first reason to give up on it. */
export class Watch {
  /** True once `race` has settled. Work that is still going should drop what it has. */
  over = false;
  fail: (reason: unknown) => void = () => {};
  readonly #conversation: Conversation;
  #timer: NodeJS.Timeout | undefined;

  constructor(conversation: Conversation) {
    this.#conversation = conversation;
  }

  /** Starts the wait for the next answer anew. */
  rewind(): void {
    this.#timer?.refresh();
  }

  async race(work: () => Promise<unknown>, adviceOnTimeout: string): Promise<void> {
    const { exchange, timeout, signal } = this.#conversation;
    signal?.throwIfAborted();
    const abort = (): void => this.fail(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#timer = setTimeout(() => {
      if (exchange.unanswered === 0) this.rewind();
      else this.fail(new DetectorFault(`it gave no answer for ${timeout} s; ${adviceOnTimeout}`));
    }, timeout * 1000);
    try {
      await new Promise((resolve, reject) => {
        this.fail = reject;
        work().then(resolve, reject);
      });
    } finally {
      this.over = true;
      clearTimeout(this.#timer);
      this.#timer = undefined;
      signal?.removeEventListener('abort', abort);
    }
  }
}
