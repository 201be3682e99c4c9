import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../../core/package.ts';
import { pluginNames } from '../plugins.ts';
import { type Batch, BatchMaker, bufferOf } from './batch.ts';
import type { Plan, Stretch } from './plan.ts';

export type WorkerData = Pick<Plan, 'recipe' | 'packs'>;
export type Order = { stretch: Stretch; spare: ArrayBuffer | undefined };
/** Null when the stretch failed. */
export type Reply = Batch | null;

/** A thread must load and warm up the templates for itself, which takes about as long as this many documents. */
const DOCUMENTS_TO_REPAY_A_THREAD = 50_000;
const MOST_THREADS_BY_DEFAULT = 8;
const QUEUED_A_WORKER = 2;
/** How far the main thread may run ahead of a slow worker, which bounds memory. */
const WAITING_A_THREAD = 4;

export function threadsFor(plan: Plan, documents: number, jobs: number | undefined): number {
  // Functions cannot be sent to another thread.
  if (Object.values(pluginNames(plan.plugins)).flat().length > 0) return 1;
  const worthwhile = Math.floor(documents / DOCUMENTS_TO_REPAY_A_THREAD);
  return jobs ?? Math.max(1, Math.min(worthwhile, availableParallelism(), MOST_THREADS_BY_DEFAULT));
}

interface Job {
  stretch: Stretch;
  reply?: Reply;
}

class Thread {
  readonly queue: Job[] = [];
  readonly worker: Worker;
  failure: unknown;

  constructor({ recipe, packs }: Plan, onNews: () => void) {
    const workerData: WorkerData = { recipe, packs };
    this.worker = new Worker(pathToFileURL(packagePath('dist/sets/build/worker.js')), {
      workerData,
      execArgv: [],
    });
    this.worker.on('message', (reply: Reply) => {
      (this.queue.shift() as Job).reply = reply;
      onNews();
    });
    this.worker.on('error', (error) => {
      this.failure = error;
      onNews();
    });
  }

  take(job: Job, spare: ArrayBuffer | undefined): void {
    this.queue.push(job);
    this.worker.postMessage({ stretch: job.stretch, spare } satisfies Order, spare ? [spare] : []);
  }
}

/**
 * The batches of these stretches, in order. Each is good until the next is asked for. The calling thread is one of
 * the threads, and makes batches too.
 */
export async function* makeBatches(
  plan: Plan,
  stretches: Iterator<Stretch>,
  threads: number,
): AsyncGenerator<[Stretch, Batch]> {
  const maker = new BatchMaker(plan);
  let wake = (): void => {};
  const others: Thread[] = [];
  const jobs: Job[] = [];
  const spares: ArrayBuffer[] = [];
  const start = (): Job | undefined => {
    const next = jobs.length < threads * WAITING_A_THREAD ? stretches.next() : undefined;
    if (!next || next.done) return undefined;
    const job = { stretch: next.value };
    jobs.push(job);
    return job;
  };

  try {
    while (others.length < threads - 1) others.push(new Thread(plan, () => wake()));
    for (;;) {
      for (const thread of others) {
        if (thread.failure) throw thread.failure;
        while (thread.queue.length < QUEUED_A_WORKER) {
          const job = start();
          if (!job) break;
          thread.take(job, spares.pop());
        }
      }
      const [first] = jobs;
      if (first?.reply !== undefined) {
        jobs.shift();
        const batch = first.reply ?? maker.make(first.stretch);
        yield [first.stretch, batch];
        spares.push(bufferOf(batch));
        continue;
      }
      const own = start();
      if (!own && !first) return;
      if (own) own.reply = maker.make(own.stretch, spares.pop());
      // Lets replies and signals in.
      await (own
        ? nextTurn()
        : new Promise<void>((resolve) => {
            wake = resolve;
          }));
    }
  } finally {
    await Promise.all(others.map(({ worker }) => worker.terminate()));
  }
}
