// What a gateway masks, from what reaches the provider.
import { isObject } from '../../../../core/input/json.ts';
import { codePointLength } from '../../../../core/text/code-points.ts';
import { type Alignment, alignMasked } from '../../../scoring/alignment/align-masked.ts';
import { folded, wordsOf } from '../../../scoring/alignment/tokens.ts';
import {
  answerOfAlignment,
  inUtf16,
  type ReadAnswer,
  unescaped,
} from '../../../scoring/input/text-answers.ts';
import { UNLABELLED } from '../../../scoring/predictions.ts';
import { OWN_READING, type Task } from '../../answers/detector.ts';
import type { Service } from '../service.ts';
import { Gateway, type GatewayChoice, NOTED } from './gateway.ts';
import { AROUND, type PlaceInRequest, parsedOrMended } from './model-api.ts';
import type { Arrival } from './provider.ts';

const SHORTEST_VALUE = 3;
const SHORTEST_PART = 5;

/** Every key and text in a request, and in the JSON that its texts hold. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'number') return [String(value)];
  if (typeof value === 'string') {
    const parsed = /^\s*[{[]/.test(value) && parsedOrMended(value);
    return parsed ? textsIn(parsed) : [value];
  }
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)]) : [];
}

function asWords(text: string): string {
  return ` ${wordsOf(text)
    .map(({ key }) => key)
    .join(' ')} `;
}

/** A mask counts for nothing if its value, or a name or a number in it, arrives somewhere else. */
function withoutSideLeaks(alignment: Alignment, text: string, others: readonly string[]): Alignment {
  const elsewhere = others.map(asWords).join('|');
  const arrives = (value: string): boolean =>
    (value.length >= SHORTEST_VALUE && /[\p{L}\d]/u.test(value) && elsewhere.includes(asWords(value))) ||
    (value.match(/[\p{Lu}\d][\p{L}\d]+/gu) ?? []).some(
      (part) => part.length >= SHORTEST_PART && elsewhere.includes(` ${folded(part)} `),
    );
  const replacements = alignment.replacements.map((each) => ({
    ...each,
    hidden: each.hidden.filter(({ start, end }) => !arrives(text.slice(start, end))),
  }));
  return { ...alignment, replacements };
}

function blocked(text: string): ReadAnswer {
  return {
    spans: text === '' ? [] : [{ start: 0, end: codePointLength(text), type: UNLABELLED }],
    counts: { blocked: 1 },
  };
}

/** With no trace of the text in a request, the gateway has dropped it. */
function dropped(text: string): Alignment {
  const whole = { start: 0, end: text.length };
  const replacement = {
    ...whole,
    by: whole,
    label: undefined,
    isPlaceholder: false,
    hidden: text === '' ? [] : [whole],
  };
  return {
    replacements: [replacement],
    isUnrelated: false,
    isDoubtful: false,
    hasWrongMapping: false,
    kept: 0,
  };
}

function readArrivals(
  arrivals: readonly Arrival[],
  place: PlaceInRequest,
  usual: ReadonlySet<string>,
  { text, values }: Task,
): ReadAnswer {
  if (arrivals.length === 0) return blocked(text);
  const hints = { values: inUtf16(values, text) };
  const read = (masked: string): { masked: string; alignment: Alignment } => ({
    masked,
    alignment: alignMasked(text, unescaped(masked, text), hints),
  });
  const all = arrivals
    .flatMap(({ body, envelope }) => [...textsIn(body), ...envelope])
    .filter((each) => !usual.has(each));
  const atPlace = arrivals
    .map(({ api, body }) => api?.textAt(body, place))
    .find((each) => each !== undefined);
  const placed = atPlace === undefined ? undefined : read(atPlace);
  // A gateway may move the text, or put a message of its own beside it.
  const isSettled = placed && !placed.alignment.isUnrelated && all.includes(placed.masked);
  const related = [
    ...(isSettled ? [] : all.map(read).filter(({ alignment }) => alignment.kept > 0)),
    ...(placed ? [placed] : []),
  ]
    .filter(({ alignment }) => !alignment.isUnrelated)
    .sort((a, b) => b.alignment.kept - a.alignment.kept);
  const { masked = '', alignment = dropped(text) } = related[0] ?? placed ?? {};
  const ofText = new Set(textsIn(masked));
  const others = all.filter((each) => !ofText.has(each) && !masked.includes(each));
  return answerOfAlignment(withoutSideLeaks(alignment, text, others), text);
}

export function gatewayService(choice: GatewayChoice, place: PlaceInRequest): Service {
  const gateway = new Gateway(choice);
  const ours = gateway.api.request({
    text: AROUND.question,
    place,
    model: '',
    number: 0,
    session: '',
    isStreamed: false,
  });
  const usual = new Set(textsIn(ours));
  // The first document is sent twice, and a cache may answer the second time.
  let warmUp: { text: string; arrivals: Arrival[] } | undefined;
  return {
    start: () => gateway.start(),
    async ask({ id, text }) {
      const trip = await gateway.send({ text, place, session: id, isStreamed: false }, () => NOTED);
      warmUp ??= { text, arrivals: trip.arrivals };
      const arrivals = trip.arrivals.length === 0 && text === warmUp.text ? warmUp.arrivals : trip.arrivals;
      if (arrivals.length === 0) gateway.requireRefusal(trip.reply);
      return { spans: [], [OWN_READING]: (task: Task) => readArrivals(arrivals, place, usual, task) };
    },
    stop: () => gateway.stop(),
  };
}
