import { expect, test } from 'vitest';
import { readId, readSpans } from '../../../core/input/spans.ts';

const place = { file: 'f', line: 2 };
const SPAN = { start: 0, end: 4, type: 'NAME' };

test.each([
  { spans: [SPAN] },
  { entities: [[0, 4, 'NAME']] },
  { label: [[0, 4, 'NAME']] },
  { spans: [{ start_position: 0, end_position: 4, entity_type: 'NAME', score: null }], label: ['spam'] },
  { entities: [{ start: '0', end: '4', entity_group: 'NAME', word: '##να' }] },
  { spans: [{ ...SPAN, label: 'NAME' }], entities: [{ ...SPAN, label: 'NAME' }] },
  { Entities: [{ BeginOffset: 0, EndOffset: 4, Type: 'NAME' }] },
])('reads %j', (record) => {
  expect(readSpans(record, place)).toStrictEqual([SPAN]);
});

test('keeps text, tier and a score of zero, and judges no bounds', () => {
  const span = { start: -1, end: -5, type: 'A', text: '', score: 0, tier: 'rule' };
  expect(readSpans({ spans: [span] }, place)).toEqual([span]);
});

test.each([
  [{}, 'f:2: "spans" is missing'],
  [{ spans: null }, '"spans" must be a list, not null'],
  [[SPAN], 'must be a JSON object, not a list'],
  [{ spans: [], entities: [SPAN] }, '"spans" and "entities" hold different spans'],
  [{ spans: [SPAN, { end: 4, type: 'A' }] }, 'f:2: span 2: start is missing'],
  [{ spans: [{ ...SPAN, label: 'PHONE' }] }, '"type" is "NAME" but "label" is "PHONE"'],
  [{ spans: [{ ...SPAN, end: 1.5 }] }, 'end must be a whole number, not 1.5'],
  [{ spans: [{ ...SPAN, start: '' }] }, 'start must be a whole number'],
  [{ spans: [{ ...SPAN, type: ' ' }] }, 'type must be a name'],
  [{ spans: [{ ...SPAN, score: '0,9' }] }, 'score must be a number'],
  [{ spans: [[0, 4]] }, '[start, end, type]'],
])('refuses %j', (record, cause) => {
  expect(() => readSpans(record, place)).toThrow(cause);
});

test('an id is text', () => {
  const records = [{ id: 0 }, { id: '007' }, { uid: 'u' }, { id: null }, {}];
  expect(records.map((record) => readId(record, place))).toEqual(['0', '007', 'u', undefined, undefined]);
  expect(() => readId({ id: 2 ** 60 }, place)).toThrow('put it in quotes');
  expect(() => readId({ id: '' }, place)).toThrow('"id" must be a name');
});
