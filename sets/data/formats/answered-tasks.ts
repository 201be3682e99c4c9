import type { Place } from '../../../core/errors.ts';
import { InputError } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { requireObject } from '../../../core/input/spans.ts';
import { LEFT_OUT } from './format.ts';
import type { Remarks } from './remarks.ts';

const ANSWERS: readonly unknown[] = ['accept', 'reject', 'ignore'];

function isAccepted(item: unknown): boolean {
  return !isObject(item) || (item.answer ?? 'accept') === 'accept';
}

export function isAnswer(value: unknown): boolean {
  return ANSWERS.includes(value);
}

/** Whether the record, or one of its spans, says what its annotator answered. */
export function hasAnswers(record: unknown): boolean {
  if (!isObject(record) || 'baits' in record) return false;
  return [record, record.spans].flat().some((each) => isObject(each) && isAnswer(each.answer));
}

/** Only what the annotator accepted is gold, and an accepted task with no `spans` has none. */
export function acceptedIn(record: unknown, place: Place, { losses, readings }: Remarks): unknown {
  const task = requireObject(record, place);
  const { answer = null, spans = answer === null ? undefined : [] } = task;
  if (answer !== null && !ANSWERS.includes(answer))
    throw new InputError(`"answer" must be one of ${ANSWERS.join(', ')}`, place);
  if (!isAccepted(task)) {
    losses.add('records that their annotator rejected or ignored');
    return LEFT_OUT;
  }
  if (spans === undefined)
    throw new InputError('this task has no answer; export only the annotated tasks', place);
  if (!Array.isArray(spans)) return task;
  const accepted = spans.filter(isAccepted);
  losses.add('spans that their annotator rejected or ignored', spans.length - accepted.length);
  if (task._view_id === 'ner')
    readings.add('yes-or-no tasks, whose texts may hold more than the span that was accepted');
  return { ...task, spans: accepted };
}
