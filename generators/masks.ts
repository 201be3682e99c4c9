import { CAPITALS, DIGITS, type Random } from '../core/random.ts';

/** Draws a value to a shape: `#` is a digit, `%` a digit other than 0, and `@` one of the letters. */
export function drawShape(random: Random, shape: string, letters = CAPITALS): string {
  let text = '';
  for (const mark of shape) {
    if (mark === '#') text += DIGITS[random.below(10)];
    else if (mark === '%') text += DIGITS[random.between(1, 9)];
    else text += mark === '@' ? random.pick(letters) : mark;
  }
  return text;
}

/** Writes a value through a mask, where each `#` takes its next character. The rest of it follows as it is. */
export function applyMask(value: string, mask: string): string {
  let text = '';
  let next = 0;
  for (const mark of mask) {
    if (next === value.length) break;
    text += mark === '#' ? value[next++] : mark;
  }
  return text + value.slice(next);
}

export function pad(number: number, width = 2): string {
  return String(number).padStart(width, '0');
}
