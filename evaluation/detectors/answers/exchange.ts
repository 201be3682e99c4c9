import { isDeepStrictEqual } from 'node:util';
import { InputError, type Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import type { OffsetUnit } from '../../../core/text/offsets.ts';
import { quote } from '../../../core/text/printable.ts';
import type { ReadLine } from '../../scoring/input/prediction-line.ts';
import { readPredictionLine } from '../../scoring/input/prediction-line.ts';
import type { ReadAnswer } from '../../scoring/input/text-answers.ts';
import { readAgainst } from '../../scoring/input/text-answers.ts';
import { type DetectorInfo, isHeader, readHeader, type Timing } from '../../scoring/predictions.ts';
import type { Task } from './detector.ts';
import { DetectorFault, type DetectorInput, NO_DOCUMENT, OWN_READING } from './detector.ts';
import { spansInDocument } from './spans.ts';

export interface ExchangeOptions {
  decompose: boolean;
  /** The unit of the detector's offsets, where its caller knows it. */
  offsets: OffsetUnit | undefined;
  /** Called once, before the first answer is passed on. */
  onReady(declared: DetectorInfo, timing: Timing): void;
  onAnswer(task: Task, answer: ReadAnswer, ms: number | undefined): void;
}

/**
 * The protocol, apart from how its lines travel: it hides ids, checks answers and brings their offsets to
 * code points of the document. The first question is a warm-up, whose answer is checked and dropped.
 */
export class Exchange {
  startUpMs = 0;
  /** Null where it cannot be told from start-up. */
  warmUpMs: number | null = null;
  readonly #options: ExchangeOptions;
  readonly #pending = new Map<unknown, Task>();
  #began = 0;
  #asked = 0;
  #declared: DetectorInfo | undefined;
  #timing: Timing | undefined;

  constructor(options: ExchangeOptions) {
    this.#options = options;
  }

  get unanswered(): number {
    return this.#pending.size;
  }

  /** The document with this opaque id, or else the one that has waited longest. */
  suspect(id: unknown): Task | undefined {
    if (id === NO_DOCUMENT) return undefined;
    return this.#pending.get(id) ?? this.#pending.values().next().value;
  }

  ask(task: Task): DetectorInput {
    if (this.#asked === 0) this.#began = performance.now();
    const id = `d${this.#asked++}`;
    this.#pending.set(id, task);
    return { id, lang: task.lang, text: this.#asSent(task) };
  }

  /** Takes a header or an answer. The round trip is unknown where it would hold the detector's start-up. */
  hear(record: unknown, place: Place, roundTripMs: number | undefined): void {
    const id = isObject(record) ? record.id : undefined;
    if (isHeader(record)) {
      this.#declare(asFault(() => readHeader(record, place), id));
      return;
    }
    const line = asFault(() => readPredictionLine(record, place), id);
    const task = this.#pending.get(line.id);
    if (!task) {
      throw new DetectorFault(
        `it answered for the id ${quote(line.id)}, which is unknown or already answered`,
      );
    }
    const own = (record as { [OWN_READING]?: (task: Task) => ReadAnswer })[OWN_READING];
    const answer = own?.(task) ?? asFault(() => this.#read(line, task, place), id);
    this.#pending.delete(line.id);
    if (!this.#timing) this.#begin(line.ms, roundTripMs);
    if (line.id === 'd0') return;
    this.#options.onAnswer(task, answer, this.#timing === 'detector' ? line.ms : roundTripMs);
  }

  #asSent({ text }: Task): string {
    return this.#options.decompose ? text.normalize('NFD') : text;
  }

  #declare(info: DetectorInfo): void {
    if ((this.#declared || this.#timing) && !isDeepStrictEqual(info, this.#declared)) {
      throw new DetectorFault('it may describe itself only once, before its first answer');
    }
    const { offsets } = this.#options;
    if (offsets && info.offsets && offsets !== info.offsets) {
      throw new InputError(
        `the detector says that it counts ${info.offsets}; leave out --offsets ${offsets}`,
      );
    }
    this.#declared = info;
  }

  #begin(ownMs: number | undefined, roundTripMs: number | undefined): void {
    this.#timing = ownMs === undefined ? 'round-trip' : 'detector';
    this.warmUpMs = ownMs ?? roundTripMs ?? null;
    this.startUpMs = Math.max(0, performance.now() - this.#began - (this.warmUpMs ?? 0));
    this.#options.onReady(this.#declared ?? {}, this.#timing);
  }

  #read(line: ReadLine, task: Task, place: Place): ReadAnswer {
    if (line.given) return readAgainst(line.given, task.text, task.values);
    const unit = this.#options.offsets ?? this.#declared?.offsets ?? 'codepoints';
    const spans = spansInDocument(line.spans, { original: task.text, sent: this.#asSent(task), unit }, place);
    return { spans, counts: undefined };
  }
}

/** The readers of users' files serve here too, but what they refuse is now the detector's doing. */
export function asFault<T>(read: () => T, id?: unknown): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new DetectorFault(error.message, id) : error;
  }
}
