import type { Reason } from './validator.ts';

const ZERO = 48;

export function digitAt(digits: string, index: number): number {
  return digits.charCodeAt(index) - ZERO;
}

/** Each weight times the digit in its place, from the left. */
export function weightedSum(digits: string, weights: readonly number[]): number {
  return weights.reduce((sum, weight, index) => sum + weight * digitAt(digits, index), 0);
}

/** All zeros satisfies most check digits, and is a placeholder in every scheme. */
export function isAllZeros(digits: string): boolean {
  return /^0+$/.test(digits);
}

/** What is wrong with a value that should be this many digits, before any rule of its own scheme. */
export function checkDigits(value: string, fewest: number, most = fewest): Reason | null {
  if (/\D/.test(value)) return 'format';
  if (value.length < fewest || value.length > most) return 'length';
  return isAllZeros(value) ? 'component' : null;
}
