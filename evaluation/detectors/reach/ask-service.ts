import { setImmediate as nextTurn } from 'node:timers/promises';
import { isObject } from '../../../core/input/json.ts';
import { holdsSpans } from '../../../core/input/spans.ts';
import {
  DetectorFault,
  type DetectorInput,
  faultOfThrowing,
  NO_DOCUMENT,
  type Task,
} from '../answers/detector.ts';
import { type Conversation, Watch } from './conversation.ts';
import { within } from './process-group.ts';
import type { Service } from './service.ts';

const PLACE = { file: 'its answer' };
/** A function that never waits would otherwise keep timers and Ctrl-C from being heard. */
const LONGEST_TURN_MS = 50;

async function call(service: Service, input: DetectorInput): Promise<unknown> {
  try {
    return await service.ask({ ...input });
  } catch (error) {
    if (error instanceof DetectorFault) throw new DetectorFault(error.message, error.id ?? input.id);
    throw faultOfThrowing(error, input.id);
  }
}

/** A bare text is the masked one, and a bare list holds spans or found strings. */
function asRecord(answer: unknown): object {
  if (isObject(answer)) return answer;
  if (typeof answer === 'string') return { masked: answer };
  const isFound = (item: unknown): boolean =>
    typeof item === 'string' || (isObject(item) && 'text' in item && !holdsSpans([item]));
  return Array.isArray(answer) && answer.length > 0 && answer.every(isFound)
    ? { found: answer }
    : { spans: answer };
}

export async function startWithin(timeout: number, service: Pick<Service, 'start'>): Promise<void> {
  if (
    service.start &&
    !(await within(
      timeout * 1000,
      service.start().then(() => true),
    ))
  )
    throw new DetectorFault(`it gave no answer for ${timeout} s`, NO_DOCUMENT);
}

/** Asks about the warm-up alone, and then about so many documents at once. */
export async function askService(
  service: Service,
  conversation: Conversation,
  concurrency: number,
): Promise<void> {
  const { exchange, timeout } = conversation;
  const tasks = conversation.tasks[Symbol.asyncIterator]();
  const watch = new Watch(conversation);
  let turnBegan = performance.now();
  async function askNext(): Promise<boolean> {
    const { value, done } = await tasks.next();
    if (done || watch.over) return false;
    if (exchange.unanswered === 0) watch.rewind();
    const input = exchange.ask(value as Task);
    const began = performance.now();
    const answer = await call(service, input);
    const ended = performance.now();
    if (watch.over) return false;
    exchange.hear({ ...asRecord(answer), id: input.id }, PLACE, ended - began);
    watch.rewind();
    if (ended - turnBegan >= LONGEST_TURN_MS) {
      await nextTurn();
      turnBegan = performance.now();
    }
    return true;
  }
  async function askAll(): Promise<void> {
    while (await askNext());
  }
  try {
    await watch.race(async () => {
      await startWithin(timeout, service);
      await askNext();
      await Promise.all(Array.from({ length: concurrency }, askAll));
    }, 'raise the timeout if it is only slow, or if it asks for long waits with status 429');
  } finally {
    await service.stop?.();
  }
}
