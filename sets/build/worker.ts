import { parentPort, workerData } from 'node:worker_threads';
import { PagidaError } from '../../core/errors.ts';
import { BatchMaker } from './batch.ts';
import { Plan, type Stretch } from './plan.ts';
import type { Reply, WorkerData } from './threads.ts';

const { recipe, packs } = workerData as WorkerData;
const maker = new BatchMaker(new Plan(recipe, packs, {}));

parentPort?.on('message', (stretch: Stretch) => {
  try {
    const batch = maker.make(stretch);
    parentPort?.postMessage(batch satisfies Reply, [
      batch.main.lines.buffer,
      batch.holdout.lines.buffer,
    ] as ArrayBuffer[]);
  } catch (error) {
    if (!(error instanceof PagidaError)) throw error;
    // An error loses its class between threads. The main thread makes the stretch again, and meets it whole.
    parentPort?.postMessage(null satisfies Reply);
  }
});
