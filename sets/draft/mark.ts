import type { Range } from '../../core/document.ts';
import type { PlainMeaning } from './meanings.ts';

/** Somebody's value. */
export interface ValueMark extends Range {
  type: string;
  slot: string;
  /** The same for two mentions of one value. */
  key: string;
  /** What says whose it is: a span's person, or a placeholder's number. */
  owner: string | undefined;
  /** For a span: its text, which must reach no file. */
  real?: string;
  tags?: readonly string[];
  /** For a type that the pack must declare. */
  pattern?: string;
  doubt?: string | undefined;
}

/** A stretch whose template is already known. */
export interface WrittenMark extends Range {
  written: string;
  /** For what is nobody's data: its label, and what is the same for two mentions of one thing. */
  plain?: PlainMeaning['plain'];
  key?: string | undefined;
  /** The kind of bait that it is. */
  bait?: string;
  doubt?: string | undefined;
}

export type DraftMark = ValueMark | WrittenMark;

export function isValue(mark: DraftMark): mark is ValueMark {
  return 'slot' in mark;
}

/** Whether it names its person, and not a parent of theirs. */
export function isOwnName({ type, slot }: ValueMark): boolean {
  return type === 'NAME' && slot !== 'father' && slot !== 'mother';
}

export function zone(kind: string, body: string): string {
  return `{{neutral ${kind}}}${body}{{/neutral}}`;
}
