import { isObject } from '../../../core/input/json.ts';
import { LineSplitter } from '../../../core/input/lines.ts';
import { toLine } from '../../../core/output/jsonl.ts';
import { DetectorFault, type Program } from '../../detectors/answers/detector.ts';
import { asFault } from '../../detectors/answers/exchange.ts';
import type { ProcessGroup } from '../../detectors/reach/process-group.ts';
import {
  faultOfEnding,
  OUTPUT,
  parseLine,
  startProgram,
  withErrorTail,
} from '../../detectors/reach/program.ts';
import { isHeader } from '../../scoring/predictions.ts';

/** A program that answers each line of JSON with one. It is started by the first question. */
export class LineProgram {
  readonly #program: Program;
  readonly #waiting = new Map<unknown, (answer: unknown) => void>();
  #running: { group: ProcessGroup; failed: Promise<never> } | undefined;
  #asked = 0;

  constructor(program: Program) {
    this.#program = program;
  }

  ask({ op, ...rest }: { op: string }): Promise<unknown> {
    this.#running ??= this.#start();
    const { group, failed } = this.#running;
    const id = `q${++this.#asked}`;
    group.child.stdin.write(toLine({ op, id, ...rest }));
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, resolve);
      failed.catch(reject);
    });
  }

  async stop(): Promise<void> {
    await this.#running?.group.stop();
  }

  #start(): { group: ProcessGroup; failed: Promise<never> } {
    const group = startProgram(this.#program);
    const failed = this.#listen(group).catch((error: unknown) => {
      throw withErrorTail(error, group);
    });
    return { group, failed };
  }

  async #listen(group: ProcessGroup): Promise<never> {
    const splitter = new LineSplitter(OUTPUT);
    for await (const chunk of group.child.stdout) {
      for (const line of asFault(() => splitter.push(chunk)).filter(({ text }) => text.trim() !== '')) {
        const answer = parseLine(line);
        if (isHeader(answer)) continue;
        const id = isObject(answer) ? answer.id : undefined;
        const resolve = this.#waiting.get(id);
        if (!resolve)
          throw new DetectorFault(`${OUTPUT}:${line.line}: this line has no "id" of a question that is open`);
        this.#waiting.delete(id);
        resolve(answer);
      }
    }
    throw faultOfEnding(await group.ended, this.#program);
  }
}
