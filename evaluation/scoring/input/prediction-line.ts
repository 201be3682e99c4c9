import { InputError, type Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { hasSpanList, readId, readPredictedSpans } from '../../../core/input/spans.ts';
import { ANSWER_COUNTS } from '../answer-counts.ts';
import { isTextDigest } from '../digest.ts';
import type { PredictionLine, TextAnswer } from '../predictions.ts';
import { TIMINGS } from '../predictions.ts';
import { readTextAnswer } from './text-answers.ts';

const DECIMAL = /^\d+(\.\d+)?$/;

/** Where the system gave no offsets, `spans` is empty until `given` has been read against the document. */
export interface ReadLine extends PredictionLine {
  given?: TextAnswer | undefined;
}

function readCounts({ counts }: Record<string, unknown>): PredictionLine['counts'] {
  if (!isObject(counts)) return undefined;
  return Object.fromEntries(
    ANSWER_COUNTS.flatMap((key) => (Number.isSafeInteger(counts[key]) ? [[key, counts[key]]] : [])),
  );
}

/** Checks a line's shape. Its offsets can be checked only against the document. */
export function readPredictionLine(record: unknown, place: Place): ReadLine {
  if (!isObject(record))
    throw new InputError('a prediction must be an object with "id", and "spans", "found" or "masked"', place);
  const id = readId(record, place);
  if (id === undefined) throw new InputError('no "id"; give each line the id of its document', place);
  const ms =
    typeof record.ms === 'string' && DECIMAL.test(record.ms) ? Number(record.ms) : (record.ms ?? undefined);
  if (ms !== undefined && !(typeof ms === 'number' && ms >= 0 && Number.isFinite(ms))) {
    throw new InputError('"ms" must be a number of milliseconds, 0 or more', place);
  }
  const timing = TIMINGS.find((known) => known === record.timing);
  if (timing === undefined && (record.timing ?? undefined) !== undefined) {
    throw new InputError(`"timing" must be ${TIMINGS.join(' or ')}`, place);
  }
  const digest = isTextDigest(record.digest) ? record.digest : undefined;
  // Offsets say more than a text does, unless there are none.
  const isMaskedAlone =
    typeof record.masked === 'string' && Array.isArray(record.spans) && record.spans.length === 0;
  const given = hasSpanList(record) && !isMaskedAlone ? undefined : readTextAnswer(record, place);
  const spans = given ? [] : readPredictedSpans(record, place);
  return { id, spans, given, ms, timing, digest, counts: readCounts(record) };
}
