import { unicodeEscape } from './printable.ts';

// JSON allows these three raw, but many line readers split on them.
const LINE_BREAKERS = /[\u0085\u2028\u2029]/g;

/** One line of JSONL, with its line feed. */
export function toLine(record: unknown): string {
  return `${JSON.stringify(record).replace(LINE_BREAKERS, unicodeEscape)}\n`;
}
