import { InputError, type Place } from '../errors.ts';
import { printable } from '../text/printable.ts';
import { MOST_JSON_DEPTH, tooDeep } from './limits.ts';

const SURROGATE_ESCAPE = /\\u[dD][89a-fA-F]/;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Python writes an empty cell of a data frame as NaN, which JSON lacks. */
const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\bNaN\b/g;

const USUAL_ADVICE = 'write one whole JSON record a line, or one JSON array';
const LIKELY_MISTAKES: readonly [sign: RegExp, advice: string][] = [
  [/^[{[]+\s*'/, 'this looks like Python: write it with json.dumps'],
  [/^```/, 'remove the Markdown fence'],
  [/^(?:\/\/|#)/, 'JSON has no comments: remove the line'],
  [/^version https:\/\/git-lfs/, 'this is a Git LFS pointer: fetch the file with "git lfs pull"'],
  [/\}\r\{/, 'its lines end in CR alone: save it with LF or CRLF'],
];

/** JSON.parse would keep the second list, and drop the first in silence. */
function hasSpansTwice(json: string, value: unknown): boolean {
  const times = (text: string): number => text.split('"spans":').length;
  return json.includes('spans":', json.indexOf('spans":') + 1) && times(json) > times(JSON.stringify(value));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function isTooDeep(json: string): boolean {
  // Most records are too short, or have too few brackets, to need a slow look at each character.
  if (json.length <= 2 * MOST_JSON_DEPTH) return false;
  if (countOf('[', json) + countOf('{', json) <= MOST_JSON_DEPTH) return false;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const unit = json.charCodeAt(at);
    if (unit === QUOTE) inString = !inString;
    else if (inString) at += unit === BACKSLASH ? 1 : 0;
    else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) depth--;
    else if ((unit === OPEN_LIST || unit === OPEN_OBJECT) && ++depth > MOST_JSON_DEPTH) return true;
  }
  return false;
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === 'string') return value.isWellFormed();
  if (typeof value !== 'object' || value === null) return true;
  return Object.entries(value).every(([key, inner]) => key.isWellFormed() && isWellFormed(inner));
}

function explainSyntax(json: string, message: string, place: Place): InputError {
  const position = /at position (\d+)/.exec(message)?.[1];
  const linesDown = position ? json.slice(0, Number(position)).split('\n').length - 1 : 0;
  const cause = printable(message.replace(/ \(line \d+ column \d+\)$/, '').replaceAll('\n', ' '));
  const advice = LIKELY_MISTAKES.find(([sign]) => sign.test(json))?.[1] ?? USUAL_ADVICE;
  const line = place.line === undefined ? {} : { line: place.line + linesDown };
  return new InputError(`not valid JSON (${cause.toWellFormed()}); ${advice}`, { ...place, ...line });
}

/** JSON.parse, which also refuses deep nesting and escapes that are not Unicode. */
export function parseJson(json: string, place: Place): unknown {
  if (isTooDeep(json)) throw tooDeep(MOST_JSON_DEPTH, place);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    const mended = json.replace(STRING_OR_NAN, (piece) => (piece === 'NaN' ? 'null' : piece));
    if (mended !== json) return parseJson(mended, place);
    throw explainSyntax(json, (error as Error).message, place);
  }
  if (hasSpansTwice(json, value))
    throw new InputError('"spans" stands twice in one record; join the two lists', place);
  if (json.includes('\\u') && SURROGATE_ESCAPE.test(json) && !isWellFormed(value)) {
    throw new InputError(
      'not valid Unicode: a \\ud800 to \\udfff escape lacks its other half; cut texts between characters',
      place,
    );
  }
  return value;
}
