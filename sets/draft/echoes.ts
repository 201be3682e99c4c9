// Where the texts repeat an annotated value with no span, as it is or in another form.
import type { Range } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { transliterate } from '../../language/greek/elot743.ts';
import { stripAccents, toLowerCase } from '../../language/greek/letters.ts';
import { type DraftMark, type ValueMark, zone } from './mark.ts';
import { slotMeaning } from './meanings.ts';
import { isCode, redrawn } from './shapes.ts';
import type { Annotation, SourceText } from './source-text.ts';

const WORD = /[\p{L}\d]+/gu;
const SHORTEST_ECHO = 3;
const SHORTEST_HIDDEN_STEM = 5;
const FEWEST_DIGITS = 6;

/** A name's words without their endings, so that its cases match. */
export function stemsOf(name: string): string[] {
  const words = stripAccents(toLowerCase(name)).match(WORD) ?? [];
  return words
    .filter(({ length }) => length > 1)
    .map((word) => word.replace(/(?<=...)(?:ο[ςυ]?|[αη]ς?|ε)$/, ''));
}

function standsAlone(text: string, { start, end }: Range): boolean {
  const joins = (at: number): boolean => /^[\p{L}\d]{2}$/u.test(text.slice(Math.max(0, at - 1), at + 1));
  return !joins(start) && !joins(end);
}

export function occurrences(text: string, sought: string): Range[] {
  const found: Range[] = [];
  for (let start = text.indexOf(sought); start >= 0; start = text.indexOf(sought, start + sought.length))
    found.push({ start, end: start + sought.length });
  return found.filter((range) => standsAlone(text, range));
}

function matches(text: string, pattern: RegExp): (Range & { real: string })[] {
  return [...text.matchAll(pattern)].map(({ 0: real, index }) => ({
    start: index,
    end: index + real.length,
    real,
  }));
}

/** The annotated values of all the texts. One text may repeat what another annotates. */
export class KnownValues {
  /** Each value's label, under the value's first word. */
  readonly #byFirstWord = new Map<string, Map<string, string>>();
  readonly #labelsOfWords = new Set<string>();

  add({ text, annotations }: SourceText): void {
    for (const { start, end, label } of annotations) {
      const value = text.slice(start, end);
      const [first] = value.match(WORD) ?? [];
      if (label === null || slotMeaning(label, 'el', '')?.type === null) continue;
      if (!isCode(value)) this.#labelsOfWords.add(label);
      if (first && value.length >= SHORTEST_ECHO)
        remember(this.#byFirstWord, first, () => new Map<string, string>()).set(value, label);
    }
  }

  /** Whether every value with this label is a code, whose shape says what another would look like. */
  areCodes(label: string): boolean {
    return !this.#labelsOfWords.has(label);
  }

  /** The longest first. */
  foundIn(text: string): Annotation[] {
    return [...new Set(text.match(WORD))]
      .flatMap((word) => [...(this.#byFirstWord.get(word) ?? [])])
      .sort(([a], [b]) => b.length - a.length)
      .flatMap(([value, label]) =>
        occurrences(text, value).map((range) => ({ ...range, label, person: null, tags: [] })),
      );
  }
}

/** The same value with other separators, a birth date with its month in words, or the street of an address. */
function inOtherForms(text: string, mark: ValueMark): ValueMark[] {
  const { real = '', type } = mark;
  const patterns: string[] = [];
  const digits = /\p{L}/u.test(real) ? [] : (real.match(/\d/g) ?? []);
  if (digits.length >= FEWEST_DIGITS) patterns.push(digits.join('[ ./-]?'));
  const [, day, year] = (type === 'DATE_OF_BIRTH' && /^0?(\d\d?)\D.*(\d{4})$/.exec(real)) || [];
  if (day) patterns.push(String.raw`0?${day}\p{L}* \p{L}+\.?,? ${year}`);
  const found = patterns.flatMap((pattern) => matches(text, new RegExp(`(?<!\\d)${pattern}(?!\\d)`, 'gu')));
  const [street = real] = type === 'ADDRESS' ? real.split(/,|\n/) : [];
  const streets = street !== real && /\p{L}{3}/u.test(street) ? occurrences(text, street) : [];
  return [
    ...found.map(({ start, end }) => ({ ...mark, start, end })),
    ...streets.map((range) => ({ ...mark, ...range, slot: 'address street' })),
  ];
}

/** Greek in Latin letters is spelt in many ways, and these are the usual differences. */
function inLatin(word: string): string {
  return transliterate(stripAccents(toLowerCase(word)))
    .replace(/mp/g, 'b')
    .replace(/ch|x/g, 'h')
    .replace(/y/g, 'i')
    .replace(/w/g, 'o');
}

/** Where a text repeats, with no span, a value or a word of a name that it annotates elsewhere. */
export function echoesOf(text: string, values: readonly ValueMark[]): DraftMark[] {
  const again = (mark: ValueMark): ValueMark => ({
    ...mark,
    tags: [],
    doubt: `an annotated ${mark.type} occurs again with no span, and became a slot too`,
  });
  const distinct = [...new Map(values.map((mark) => [mark.real ?? '', mark]))].filter(
    ([{ length }]) => length >= SHORTEST_ECHO,
  );
  const whole = distinct.flatMap(([real, mark]) =>
    occurrences(text, real).map((range) => ({ ...mark, ...range })),
  );
  const byStem = new Map(
    values
      .filter(({ type }) => type === 'NAME')
      .flatMap((mark) => stemsOf(mark.real ?? '').map((stem) => [stem, mark] as const)),
  );
  const words = matches(text, /\p{Lu}\p{L}{2,}/gu).flatMap((word) => {
    const mark = byStem.get(stemsOf(word.real)[0] ?? '');
    return mark ? [{ ...mark, ...word, slot: 'name', key: word.real }] : [];
  });
  const stems = [...byStem.keys()].map(inLatin).filter(({ length }) => length >= SHORTEST_HIDDEN_STEM);
  const hidden = matches(text, stems.length > 0 ? /[\p{L}\d_]{5,}/gu : /(?!)/g)
    .filter(({ real }) => stems.some((stem) => inLatin(real).includes(stem)))
    .map(({ start, end, real }) => ({
      start,
      end,
      written: zone('other', redrawn(real)),
      doubt: 'a word seems to hold an annotated NAME, and became a drawn neutral zone',
    }));
  return [
    ...[...whole, ...distinct.flatMap(([, mark]) => inOtherForms(text, mark)), ...words].map(again),
    ...hidden,
  ];
}
