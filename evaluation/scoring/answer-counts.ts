import type { AnswerCounts } from './predictions.ts';

const WARNINGS: Readonly<Record<keyof AnswerCounts, string>> = {
  doubtful: 'masked texts that can be aligned in more than one way, where whatever may show counts as a leak',
  unrelated: 'answers that are no version of their text, and so count as masking nothing',
  wrongMapping: 'answers whose mapping gives a value that is not in the text',
  notInText: 'found strings that are not in their text',
  blocked: 'requests that the gateway refused, which count as masked whole',
};

export const ANSWER_COUNTS = Object.keys(WARNINGS) as (keyof AnswerCounts)[];

export function noAnswerCounts(): AnswerCounts {
  return { doubtful: 0, unrelated: 0, wrongMapping: 0, notInText: 0, blocked: 0 };
}

export function addAnswerCounts(total: AnswerCounts, counts: Partial<AnswerCounts> | undefined): void {
  for (const key of counts ? ANSWER_COUNTS : []) total[key] += counts?.[key] ?? 0;
}

export function warningsOnAnswers(counts: AnswerCounts): string[] {
  return ANSWER_COUNTS.filter((key) => counts[key] > 0).map((key) => `${WARNINGS[key]}: ${counts[key]}`);
}
