import { isDeepStrictEqual } from 'node:util';
import { InputError, type Place } from '../../../core/errors.ts';
import { nameOfInput } from '../../../core/input/bytes.ts';
import { type PlacedRecord, readRecords } from '../../../core/input/records.ts';
import { quote } from '../../../core/text/printable.ts';
import type { PredictionsInput } from '../options.ts';
import { type DetectorInfo, isHeader, readDataEdition, readHeader } from '../predictions.ts';
import type { ReadLine } from './prediction-line.ts';
import { readPredictionLine } from './prediction-line.ts';

export interface Answer {
  line: ReadLine;
  place: Place;
}

const IN_MEMORY = 'predictions';

async function* placed(records: Exclude<PredictionsInput, string>): AsyncGenerator<PlacedRecord> {
  let line = 0;
  for await (const value of records) yield { value, place: { file: IN_MEMORY, line: ++line } };
}

/** A detector's answers by id. It reads only as far as it must, so answers in the data's order are never held. */
export class Answers {
  readonly name: string;
  detector: DetectorInfo | null = null;
  /** The edition of the data that was answered, where the header says. */
  edition: number | undefined;
  readonly #records: AsyncGenerator<PlacedRecord>;
  /** Each answer until it is taken; after that, only its line. */
  readonly #read = new Map<string, Answer | number>();

  private constructor(input: PredictionsInput) {
    this.name = typeof input === 'string' ? nameOfInput(input) : IN_MEMORY;
    this.#records = typeof input === 'string' ? readRecords(input) : placed(input);
  }

  /** Reads the first line, so that the header is known. */
  static async open(input: PredictionsInput): Promise<Answers> {
    const answers = new Answers(input);
    try {
      const { value: first, done } = await answers.#records.next();
      if (done) return answers;
      if (isHeader(first.value)) {
        answers.detector = readHeader(first.value, first.place);
        answers.edition = readDataEdition(first.value);
      } else answers.#keep(answers.#answerIn(first));
      return answers;
    } catch (error) {
      await answers.close();
      throw error;
    }
  }

  /** The answer for the document that stands at this place. Only one document may ask for an id. */
  async take(id: string, place: Place): Promise<Answer | undefined> {
    let answer = this.#read.get(id);
    if (typeof answer === 'number') {
      throw new InputError(`the id ${quote(id)} is repeated; give each document its own`, place);
    }
    while (answer === undefined) {
      const { value, done } = await this.#records.next();
      if (done) break;
      const next = this.#answerIn(value);
      if (next?.line.id === id) answer = next;
      else this.#keep(next);
    }
    this.#read.set(id, answer?.place.line ?? 0);
    return answer;
  }

  /** Reads to the end, and gives where each answer that nobody took stands. */
  async untaken(): Promise<Map<string, Place>> {
    for await (const record of this.#records) this.#keep(this.#answerIn(record));
    const places = new Map<string, Place>();
    for (const [id, answer] of this.#read) if (typeof answer !== 'number') places.set(id, answer.place);
    return places;
  }

  async close(): Promise<void> {
    await this.#records.return(undefined);
  }

  #answerIn({ value, place }: PlacedRecord): Answer | undefined {
    if (isHeader(value)) {
      if (isDeepStrictEqual(readHeader(value, place), this.detector)) return undefined;
      const cause = this.detector
        ? 'this header differs from the first; join only files that one detector made with one setting'
        : 'a header must be the first line; move it there';
      throw new InputError(cause, place);
    }
    return { line: readPredictionLine(value, place), place };
  }

  #keep(answer: Answer | undefined): void {
    if (!answer) return;
    const { id } = answer.line;
    const earlier = this.#read.get(id);
    if (earlier !== undefined) {
      const line = typeof earlier === 'number' ? earlier : earlier.place.line;
      throw new InputError(
        `the id ${quote(id)} is repeated from line ${line}; give each document one line, with all its spans`,
        answer.place,
      );
    }
    this.#read.set(id, answer);
  }
}
