import type { PredictedSpan } from '../../scoring/predictions.ts';
import { matchesOf, PATTERNS, withoutOverlaps } from './patterns.ts';

/** Patterns only: whatever has the shape of a type is taken for it. */
export function shapes(text: string): PredictedSpan[] {
  return withoutOverlaps(matchesOf(text, PATTERNS));
}
