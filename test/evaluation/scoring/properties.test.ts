import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byPosition } from '../../../core/order.ts';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { RangeIndex } from '../../../evaluation/scoring/judging/range-index.ts';
import { figures, inputs, scoreRows } from './support.ts';

const GOLD_TYPES = ['NAME', 'AFM', 'AMKA'];
const key = ({ start, end, type }) => `${start} ${end} ${type}`;

function rowsOf(labels) {
  const row = fc
    .array(fc.constantFrom('a', 'ά', '€', '😀', ' ', '\u200b'), { minLength: 1, maxLength: 14 })
    .chain((letters) => {
      const span = (types) =>
        fc
          .tuple(fc.nat(letters.length - 1), fc.nat(5), fc.constantFrom(...types))
          .map(([start, more, type]) => ({ start, end: Math.min(letters.length, start + 1 + more), type }));
      const details = fc.record({
        score: fc.constantFrom(0.2, 0.8, undefined),
        tier: fc.constantFrom('rule', 'model'),
      });
      return fc.record({
        text: fc.constant(letters.join('')),
        template: fc.constantFrom('', 'a', 'b'),
        spans: fc.uniqueArray(span(GOLD_TYPES), { selector: key, maxLength: 4 }),
        predicted: fc.array(
          fc.tuple(span(labels), details).map(([a, b]) => ({ ...a, ...b })),
          { maxLength: 6 },
        ),
      });
    });
  return fc.array(row, { minLength: 1, maxLength: 4 });
}

const anyRows = rowsOf([...GOLD_TYPES, 'person', 'NATIONAL_ID', 'SHOE_SIZE']);
const holds = (rows, check) => fc.assert(fc.asyncProperty(rows, check), { seed: 5, numRuns: 80 });

test('order and duplicates change nothing, the signature included', () =>
  holds(anyRows, async (rows) => {
    const options = { tiers: ['rule', 'model'], threshold: 0.5 };
    const [documents, lines] = inputs(rows);
    const stirred = await score(
      documents.map((each) => ({ ...each, spans: each.spans.toReversed() })).reverse(),
      lines.map((line) => ({ ...line, spans: [...line.spans.toReversed(), ...line.spans] })),
      options,
    );
    expect({ ...stirred, duplicates: 0 }).toEqual({
      ...(await score(documents, lines, options)),
      duplicates: 0,
    });
  }));

test('exact ≤ contained ≤ partial, and contained ≤ leak', () =>
  holds(anyRows, async (rows) => {
    const result = await figures(rows);
    for (const { exact, contained, partial, leak } of [result, ...result.byType]) {
      expect(exact.found).toBeLessThanOrEqual(contained.found);
      expect(contained.found).toBeLessThanOrEqual(Math.min(partial.found, leak.found));
    }
  }));

test('gold scored against itself is perfect', () =>
  holds(anyRows, async (rows) => {
    const { exact, partial, contained, leak, bytes } = await figures(
      rows.map((row) => ({ ...row, predicted: row.spans })),
    );
    const perfect = leak.gold > 0 ? 1 : null;
    expect([exact.f1, partial.f1, contained.f1, leak.recall, bytes.recall, bytes.precision]).toEqual(
      Array(6).fill(perfect),
    );
  }));

test('the three units of offsets agree', () =>
  holds(anyRows, async (rows) => {
    const inUnit = (width) =>
      rows.map((row) => {
        const offset = (points) => width([...row.text].slice(0, points).join(''));
        return {
          ...row,
          predicted: row.predicted.map((span) => ({
            ...span,
            start: offset(span.start),
            end: offset(span.end),
          })),
        };
      });
    const expected = await scoreRows(rows);
    expect(
      await scoreRows(
        inUnit((text) => text.length),
        { offsets: 'utf16' },
      ),
    ).toEqual(expected);
    expect((await scoreRows(inUnit(Buffer.byteLength), { detector: { offsets: 'utf8' } })).results).toEqual(
      expected.results,
    );
  }));

/** The rules as the docs word them, one code point at a time. */
function slowCounts({ text, spans, predicted }) {
  const letters = [...text];
  const predictions = [...new Map(predicted.map((span) => [key(span), span])).values()];
  const points = ({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index);
  const inAny = (ranges, point) => ranges.some((range) => points(range).includes(point));
  const touched = (range, others) => points(range).some((point) => inAny(others, point));
  const covered = (span, others) =>
    touched(span, others) &&
    points(span).every((point) => inAny(others, point) || ' \u200b'.includes(letters[point]));
  const like = ({ type }, others) => others.filter((other) => other.type === type);
  const contained = spans.filter((span) => covered(span, like(span, predictions)));
  const bytes = (keep) => Buffer.byteLength(letters.filter((_, point) => keep(point)).join(''));
  return {
    exact: { found: spans.filter((span) => predictions.some((other) => key(other) === key(span))).length },
    partial: {
      found: spans.filter((span) => touched(span, like(span, predictions))).length,
      correct: predictions.filter((each) => touched(each, like(each, spans))).length,
    },
    contained: {
      found: contained.length,
      correct: predictions.filter((each) => touched(each, like(each, contained))).length,
    },
    leak: { found: spans.filter((span) => covered(span, predictions)).length },
    bytes: {
      gold: bytes((point) => inAny(spans, point)),
      predicted: bytes((point) => inAny(predictions, point)),
      overlap: bytes((point) => inAny(spans, point) && inAny(predictions, point)),
    },
  };
}

test('the sweeps count what a look at every code point counts', () =>
  holds(rowsOf(GOLD_TYPES), async (rows) => {
    for (const row of rows)
      expect(await figures([row], { types: GOLD_TYPES })).toMatchObject(slowCounts(row));
  }));

test('the range that overlaps most is the one that a look at each would give', () => {
  const range = fc.tuple(fc.nat(30), fc.nat(12)).map(([start, more]) => ({ start, end: start + 1 + more }));
  const property = fc.property(fc.array(range, { maxLength: 20 }), range, (unsorted, asked) => {
    const items = unsorted.toSorted(byPosition);
    const shared = ({ start, end }) => Math.min(end, asked.end) - Math.max(start, asked.start);
    const [most] = items.filter((item) => shared(item) > 0).sort((a, b) => shared(b) - shared(a));
    expect(RangeIndex.of(items).mostOverlapping(asked)?.item).toBe(most);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
