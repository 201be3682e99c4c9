import type { Range } from '../../../core/document.ts';
import type { PredictedSpan, TextAnswer } from '../../scoring/predictions.ts';

/** All that a detector learns of a document. The id is opaque. */
export interface DetectorInput {
  id: string;
  lang: string;
  text: string;
}

/** What a run needs of a document. The id is the real one. */
export interface Task extends DetectorInput {
  /** Where its spans lie. They are never sent, and only help to align a masked text. */
  values: readonly Range[];
}

/** The key under which an answer of pagida's own making says how it is read against its task. */
export const OWN_READING = Symbol('own reading');

/** Spans, found strings or the masked text: alone, or under their key with the milliseconds that the call took. */
export type DetectorAnswer =
  | readonly PredictedSpan[]
  | Extract<TextAnswer, { found: unknown }>['found']
  | string
  | (({ spans: readonly PredictedSpan[] } | TextAnswer) & { ms?: number });

export type DetectorFunction = (input: DetectorInput) => DetectorAnswer | Promise<DetectorAnswer>;

/** A name that pagida knows, a program with its arguments, or a function. */
export type Detector = string | readonly string[] | DetectorFunction;

export interface Program {
  command: readonly string[];
  /** For an adapter: how to install the tool that it wraps. */
  install?: string | undefined;
}

/** In place of an id, for a program that never came to read a document. */
export const NO_DOCUMENT = Symbol('no document');

/** What is wrong with something that a detector did. The run adds the document and the advice. */
export class DetectorFault extends Error {
  /** The opaque id of the document, where the fault itself tells it. */
  readonly id: unknown;

  constructor(message: string, id?: unknown) {
    super(message);
    this.id = id;
  }
}

/** The fault of a user's function that threw this. */
export function faultOfThrowing(error: unknown, id?: string): DetectorFault {
  return Object.assign(new DetectorFault(`it threw ${String(error)}`, id), { cause: error });
}
