import { z } from 'zod';
import type { Document } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { parseWith } from '../../../core/input/schema.ts';
import type { LooseSpan } from '../../../core/input/spans.ts';
import { holdsSpans } from '../../../core/input/spans.ts';
import { extraKeysIn, extrasOf, keysBeyond, readExtras } from './extras.ts';
import type { Format } from './format.ts';
import { jsonArray } from './json-output.ts';
import { type Annotated, resultSchema, spansOfResults, textOf } from './label-studio-regions.ts';
import { OUR_DETAILS } from './losses.ts';
import { Remarks } from './remarks.ts';

const annotationSchema = z.object({
  result: z.array(resultSchema),
  was_cancelled: z.boolean().nullish(),
  ground_truth: z.boolean().nullish(),
});

const taskSchema = z.object({
  id: z.unknown().optional(),
  data: z.looseObject({}),
  annotations: z.array(annotationSchema).default([]),
});

type Task = z.infer<typeof taskSchema>;

const NO_ANNOTATION = 'this task has no annotation; export only the annotated tasks';
const SHORT_EXPORT_KEYS = ['id', 'annotator', 'annotation_id', 'created_at', 'updated_at', 'lead_time'];

function isShortExport(record: Record<string, unknown>): boolean {
  return 'annotator' in record && 'annotation_id' in record;
}

/** Each of Label Studio's exports, in the shape of its full one. */
function asTask(record: unknown): unknown {
  if (!isObject(record)) return record;
  // What is sent to a storage is one annotation, with its task inside.
  if (isObject(record.task)) return { ...record.task, annotations: [record] };
  if (!isShortExport(record)) return { annotations: record.completions, ...record };
  const fields = Object.entries(record).filter(([key]) => !SHORT_EXPORT_KEYS.includes(key));
  const result = fields.flatMap(([, value]) => (holdsSpans(value, 1) ? (value as unknown[]) : []));
  const data = Object.fromEntries(fields.filter(([, value]) => !holdsSpans(value, 1)));
  return { id: record.id, data, annotations: [{ result: result.map((value) => ({ value })) }] };
}

function annotatedIn(value: unknown): Annotated | undefined {
  if (typeof value === 'string') return value;
  const paragraphs = Array.isArray(value)
    ? value.map((each) => (isObject(each) ? each.text : undefined))
    : [];
  return paragraphs.length > 0 && paragraphs.every((each) => typeof each === 'string')
    ? paragraphs
    : undefined;
}

function textKey({ data, annotations }: Task, place?: Place): string | undefined {
  const keys = Object.keys(data).filter((key) => annotatedIn(data[key]) !== undefined);
  const marked = annotations.flatMap(({ result }) =>
    result.filter(({ value }) => isObject(value) && 'start' in value),
  );
  const named = keys.filter((key) => marked.some(({ to_name }) => to_name === key));
  if (place && named.length > 1)
    throw new InputError(
      `this task has regions in ${named.join(' and ')}; export each text as a task of its own`,
      place,
    );
  return keys.length === 1 ? keys[0] : (named[0] ?? keys.find((key) => key === 'text'));
}

/** The one reading that the task's annotations allow. A task with none is not a text with no spans. */
function agreedSpans(task: Task, annotated: Annotated, place: Place, remarks: Remarks): LooseSpan[] {
  const finished = task.annotations.filter((annotation) => !annotation.was_cancelled);
  const trusted = finished.filter((annotation) => annotation.ground_truth);
  const chosen = trusted.length > 0 ? trusted : finished;
  const passedOver = task.annotations.filter((each) => !chosen.includes(each) && each.result.length > 0);
  remarks.losses.add(
    'annotations that were cancelled, or that stand beside a ground truth',
    passedOver.length,
  );
  const readings = chosen.map(({ result }, index) =>
    spansOfResults(result, annotated, place, index === 0 ? remarks : new Remarks()),
  );
  const [first] = readings;
  if (!first) throw new InputError(NO_ANNOTATION, place);
  const summaries = readings.map((spans) =>
    spans
      .map(({ start, end, type }) => JSON.stringify([start, end, type]))
      .sort()
      .join(),
  );
  if (new Set(summaries).size > 1) {
    throw new InputError("this task's annotations differ; keep one, or mark one as ground truth", place);
  }
  return first;
}

function toTask(document: Document): object {
  const result = document.spans.map(({ start, end, type, text }, index) => ({
    id: `span-${index + 1}`,
    from_name: 'label',
    to_name: 'text',
    type: 'labels',
    value: { start, end, text, labels: [type] },
  }));
  return { data: { text: document.text, ...extrasOf(document) }, annotations: [{ result }] };
}

/** Tasks for Label Studio's named entity template, whose tags are named `label` and `text`. */
export const labelStudio: Format = {
  name: 'label-studio',
  recognises: (record) =>
    isObject(record) &&
    (isShortExport(record) || (!('text' in record) && (isObject(record.data) || isObject(record.task)))),
  read(record, place, remarks) {
    if (isObject(record) && !isObject((asTask(record) as Task).data))
      throw new InputError(NO_ANNOTATION, place);
    const task = parseWith(taskSchema, asTask(record), () => place);
    const annotated = annotatedIn(task.data[textKey(task, place) ?? '']);
    if (annotated === undefined)
      throw new InputError('data: cannot tell which key is the text; call it "text"', place);
    return {
      id: task.id,
      ...readExtras(task.data),
      text: textOf(annotated),
      spans: agreedSpans(task, annotated, place, remarks),
    };
  },
  unreadKeys(record) {
    const task = taskSchema.parse(asTask(record));
    return [
      ...keysBeyond(asTask(record), [...Object.keys(taskSchema.shape), 'completions']),
      ...keysBeyond(task.data, [textKey(task) ?? '', ...extraKeysIn(task.data)]),
    ];
  },
  writer: { drops: OUR_DETAILS, write: jsonArray(toTask) },
};
