import type { Document } from '../../core/document.ts';
import type { CheckName } from './checks.ts';
import { FATES, type Fate, type Judgement } from './judging.ts';
import { isMention, type ReplyScript, spoken } from './script.ts';

/** Short stretches around the first thing that went wrong. */
export interface RoundtripExample {
  id: string;
  fault: Fate | 'damaged-text';
  sent: string;
  said: string;
  back: string;
}

export interface CheckResult {
  check: CheckName;
  passed: boolean;
  /** How many replies the model gave. None means that no document gave it anything to try. */
  replies: number;
  values: Record<Fate, number>;
  /** Replies whose text around the values did not come back as it was. */
  damagedTexts: number;
  /** The shortest document's, and never one of holdout. */
  example: RoundtripExample | null;
}

export interface JudgedTurn {
  document: Document;
  sent: string;
  script: ReplyScript;
  back: string;
  judgement: Judgement;
}

const CONTEXT = 30;
const FAILING: readonly Fate[] = ['unrestored', 'damaged', 'wrong-person'];

function around(text: string, start: number, length: number): string {
  const [from, to] = [Math.max(0, start - CONTEXT), start + Math.min(length, 2 * CONTEXT) + CONTEXT];
  return `${from > 0 ? '…' : ''}${text.slice(from, to).toWellFormed()}${to < text.length ? '…' : ''}`;
}

function exampleOf(
  { document, sent, script, back, judgement }: JudgedTurn,
  wrong: readonly Fate[],
): RoundtripExample | undefined {
  const { mention, fate } = judgement.fates.find((each) => wrong.includes(each.fate)) ?? {};
  const part = mention ?? judgement.damaged;
  if (!part) return undefined;
  const index = Math.max(0, script.indexOf(part));
  const expected = isMention(part) ? part.value : part.expected.normalize('NFC');
  const start = judgement.starts[index] ?? 0;
  let same = 0;
  while (!isMention(part) && same < expected.length && expected[same] === back[start + same]) same++;
  const [text, said] = [sent.normalize('NFC'), script.map(spoken)];
  const length = isMention(part) ? expected.length : 0;
  return {
    id: document.id,
    fault: fate ?? 'damaged-text',
    sent: around(text, Math.max(0, text.indexOf(expected)) + same, length),
    said: around(said.join(''), said.slice(0, index).join('').length + same, length),
    back: around(back, start + same, length),
  };
}

export class CheckTally {
  readonly result: CheckResult;
  readonly #failing: readonly Fate[];
  /** How fit the example is: a failure's comes before a wrong case, and a short one before a long one. */
  #rank = Number.POSITIVE_INFINITY;

  constructor(check: CheckName, inflection: boolean) {
    const values = Object.fromEntries(FATES.map((fate) => [fate, 0])) as Record<Fate, number>;
    this.result = { check, passed: true, replies: 0, values, damagedTexts: 0, example: null };
    this.#failing = inflection ? [...FAILING, 'wrong-case'] : FAILING;
  }

  add(trial: JudgedTurn): void {
    const { result } = this;
    result.replies++;
    for (const { fate } of trial.judgement.fates) result.values[fate]++;
    if (trial.judgement.damaged) result.damagedTexts++;
    const failure = exampleOf(trial, this.#failing);
    if (failure) result.passed = false;
    const example = failure ?? exampleOf(trial, ['wrong-case']);
    const rank = trial.document.text.length + (failure ? 0 : 2 ** 32);
    if (example && rank < this.#rank && trial.document.split !== 'holdout')
      [result.example, this.#rank] = [example, rank];
  }
}
