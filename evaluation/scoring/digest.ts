import { hash } from 'node:crypto';
import type { Document } from '../../core/document.ts';
import type { PredictedSpan } from './predictions.ts';

/** Thirteen hex digits are 52 bits, so two of them add up exactly. */
const WORD_DIGITS = 13;
const WORD_LIMIT = 2 ** 52;
const SHOWN_DIGITS = 16;

export function shortDigest(text: string): string {
  return hash('sha256', text).slice(0, SHOWN_DIGITS);
}

/** A digest of many records that their order cannot change: their own digests are added up. */
export class Digest {
  #high = 0;
  #low = 0;

  add(record: string): void {
    const hex = hash('sha256', record);
    this.#high = (this.#high + Number.parseInt(hex.slice(0, WORD_DIGITS), 16)) % WORD_LIMIT;
    this.#low = (this.#low + Number.parseInt(hex.slice(-WORD_DIGITS), 16)) % WORD_LIMIT;
  }

  toString(): string {
    return shortDigest(`${this.#high} ${this.#low}`);
  }
}

/** All of a document that decides its counts, and nothing of how its file was laid out. */
export function documentRecord({ kind, text, spans, baits }: Document): string {
  let record: string = kind;
  for (const { start, end, type, person } of spans) record += `\n${start} ${end} ${type} ${person}`;
  for (const { start, end, family, allow } of baits) record += `\n${start} ${end} ${family} ${allow}`;
  return `${record}\n\n${text}`;
}

/** For predictions in order. A repeat adds nothing. */
export function predictionsRecord(predicted: readonly PredictedSpan[]): string {
  let record = '';
  let previous = '';
  for (const { start, end, type, score, tier } of predicted) {
    const entry = `\n${start} ${end} ${type} ${score ?? ''} ${tier ?? ''}`;
    if (entry !== previous) record += entry;
    previous = entry;
  }
  return record;
}
