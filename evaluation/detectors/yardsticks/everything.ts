import type { PredictedSpan } from '../../scoring/predictions.ts';

/** Masks the whole text. Nothing leaks and nothing is left: the price of recall alone. */
export function everything(text: string): PredictedSpan[] {
  return text === '' ? [] : [{ start: 0, end: text.length, type: 'PII' }];
}
