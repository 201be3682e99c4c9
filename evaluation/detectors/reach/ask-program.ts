import type { Writable } from 'node:stream';
import { LineSplitter, type NumberedText } from '../../../core/input/lines.ts';
import { toLine } from '../../../core/output/jsonl.ts';
import { DetectorFault, type Program } from '../answers/detector.ts';
import { asFault } from '../answers/exchange.ts';
import { type Conversation, Watch } from './conversation.ts';
import { type ProcessGroup, within } from './process-group.ts';
import { faultOfEnding, OUTPUT, parseLine, startProgram, withErrorTail } from './program.ts';

/** How long the warm-up is given by itself. A detector that answers in batches is waiting for more. */
const WARM_UP_ALONE_MS = 500;
/** How long a program may go on after its last answer, or after closing its output. */
const EXIT_MS = 2000;

/** Lines that are ready together go in one system call. False when the program must read first. */
function writeSoon(stream: Writable, line: string): boolean {
  if (!stream.writableCorked) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return stream.write(line);
}

function drained(stream: Writable): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stream.off('drain', done).off('close', done);
      resolve();
    };
    stream.on('drain', done).on('close', done);
  });
}

/** Sends documents as fast as the program takes them, and reads answers as they come, in any order. */
class Dialogue {
  readonly #group: ProcessGroup;
  readonly #conversation: Conversation;
  readonly #watch: Watch;
  /** Whether its output has ended, or has broken the protocol. */
  #silent = false;
  /** Whether it has written a line, which is the only sign that its start-up is over. */
  #started = false;
  /** When the program last had something to work on and nothing before it. */
  #freeSince = 0;
  #onIdle = (): void => {};

  constructor(group: ProcessGroup, conversation: Conversation) {
    this.#group = group;
    this.#conversation = conversation;
    this.#watch = new Watch(conversation);
  }

  async hold(program: Program): Promise<void> {
    await this.#watch.race(async () => {
      const heardAll = this.#listen();
      const sentAll = this.#send();
      // A fault in either half ends the race, whatever this function is waiting for.
      Promise.all([heardAll, sentAll]).catch(this.#watch.fail);
      await Promise.race([heardAll, sentAll.then(() => this.#idle())]);
      const gone = heardAll.then(() => this.#group.ended);
      const ending = await within(EXIT_MS, gone);
      if (ending && ending.code !== 0) throw faultOfEnding(ending, program);
      const { exchange } = this.#conversation;
      // With its output closed, it has done its work only if there is nothing more to send.
      if (exchange.unanswered === 0) await sentAll;
      if (exchange.unanswered === 0) return;
      throw new DetectorFault(`it ${ending ? 'exited' : 'closed its output'} without answering`);
    }, 'flush its output after each answer, or raise --timeout');
  }

  #idle(): Promise<void> {
    if (this.#conversation.exchange.unanswered === 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#onIdle = resolve;
    });
  }

  async #send(): Promise<void> {
    const { exchange, tasks } = this.#conversation;
    const { stdin } = this.#group.child;
    let warm = false;
    for await (const task of tasks) {
      if (this.#watch.over) return;
      if (exchange.unanswered === 0) {
        this.#freeSince = performance.now();
        this.#watch.rewind();
      }
      const line = toLine(exchange.ask(task));
      if (this.#silent || stdin.destroyed) return;
      if (!writeSoon(stdin, line)) await drained(stdin);
      if (!warm) await within(WARM_UP_ALONE_MS, this.#idle());
      warm = true;
    }
    stdin.end();
  }

  #listen(): Promise<void> {
    const { stdout } = this.#group.child;
    const splitter = new LineSplitter(OUTPUT);
    return new Promise((resolve, reject) => {
      const take = (split: () => NumberedText[]): void => {
        if (this.#watch.over || this.#silent) return;
        try {
          this.#hear(asFault(split).filter(({ text }) => text.trim() !== ''));
        } catch (error) {
          this.#silent = true;
          reject(error);
        }
      };
      stdout.on('data', (chunk: Buffer) => take(() => splitter.push(chunk))).on('error', reject);
      stdout.on('close', () => {
        take(() => splitter.end());
        this.#silent = true;
        resolve();
      });
    });
  }

  #hear(lines: readonly NumberedText[]): void {
    if (lines.length === 0) return;
    const { exchange } = this.#conversation;
    const now = performance.now();
    // Time spent in the queue is not the document's own. Answers that come together share the wait.
    const roundTripMs = this.#started ? (now - this.#freeSince) / lines.length : undefined;
    this.#started = true;
    this.#freeSince = now;
    const before = exchange.unanswered;
    for (const piece of lines) {
      exchange.hear(parseLine(piece), { file: OUTPUT, line: piece.line }, roundTripMs);
    }
    if (exchange.unanswered < before) this.#watch.rewind();
    if (exchange.unanswered === 0) this.#onIdle();
  }
}

/** Runs a program over the documents. However that ends, none of its processes is left. */
export async function askProgram(program: Program, conversation: Conversation): Promise<void> {
  const group = startProgram(program);
  try {
    await new Dialogue(group, conversation).hold(program).finally(() => group.stop());
  } catch (error) {
    throw withErrorTail(error, group);
  }
}
