// The stretches of a user's text that a template must not copy.
import type { Lang, Range } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { byPosition } from '../../core/order.ts';
import { whyNoOwnType } from '../../generators/packs/own-type.ts';
import { escapeText } from '../../generators/syntax/escape.ts';
import { slotOfType } from '../../generators/templates/context.ts';
import { typedValuesIn } from '../../generators/templates/typed-values.ts';
import { stripAccents, toLowerCase } from '../../language/greek/letters.ts';
import { slotMeaning } from './meanings.ts';
import { redrawn } from './shapes.ts';
import type { Annotation, SourceText } from './source-text.ts';

/** Somebody's value. */
export interface ValueMark extends Range {
  type: string;
  slot: string;
  /** The same for two mentions of one value. */
  key: string;
  /** What says whose it is: a span's person, or a placeholder's number. */
  owner: string | undefined;
  /** For a span: its text, which must reach no file. */
  real?: string;
  tags?: readonly string[];
  /** For a type that the pack must declare. */
  pattern?: string;
  doubt?: string | undefined;
}

/** A stretch whose template is already known. */
export interface WrittenMark extends Range {
  written: string;
  isPlace?: true;
  /** The kind of bait that it is. */
  bait?: string;
  doubt?: string | undefined;
}

export type DraftMark = ValueMark | WrittenMark;

export function isValue(mark: DraftMark): mark is ValueMark {
  return 'slot' in mark;
}

const LABEL = String.raw`\s?\p{L}[\p{L}\d]*(?:[_ :#.-]{1,2}[\p{L}\d]+){0,5}\s?`;
const BRACKETS = String.raw`\[\[ \]\] \{\{ \}\} << >> \$\{ \} \[ \] \{ \} < > % % __ __ « »`.split(' ');
const PLACEHOLDER = new RegExp(
  BRACKETS.flatMap((open, index) => (index % 2 === 0 ? `${open}${LABEL}${BRACKETS[index + 1]}` : [])).join(
    '|',
  ),
  'gu',
);
const HOLDER =
  /^(?:customer|client|patient|agent|employee|sender|recipient|contact|doctor|parent|child|student|your)[_ .-]/i;
const LIKELY_PHONE =
  /(?<![\w+./-])(?:\+\d[\d ()-]{8,15}\d|(?:69|2\d)(?: ?\d){8}|07(?: ?\d){9}|\(?\d{3}\)?[ .-]\d{3}[.-]\d{4})(?![\w/-])/g;
const WORD = /[\p{L}\d]+/gu;
const SHORTEST_ECHO = 3;

function zone(kind: string, body: string): string {
  return `{{neutral ${kind}}}${body}{{/neutral}}`;
}

/** A name's words without their endings, so that its cases match. */
export function stemsOf(name: string): string[] {
  const words = stripAccents(toLowerCase(name)).match(WORD) ?? [];
  return words
    .filter(({ length }) => length > 1)
    .map((word) => word.replace(/(?<=...)(?:ο[ςυ]?|[αη]ς?|ε)$/, ''));
}

function ofAnnotation(text: string, { start, end, label, person, tags }: Annotation, lang: Lang): DraftMark {
  const real = text.slice(start, end);
  if (label === null) return { start, end, written: zone('other', redrawn(real)) };
  const meaning = slotMeaning(label, lang, text.slice(Math.max(0, start - 40), start));
  const value = {
    start,
    end,
    key: real,
    owner: person === null ? undefined : `person ${person}`,
    real,
    tags,
  };
  if (meaning) return meaning.type === null ? { start, end, ...meaning } : { ...value, ...meaning };
  const type = label.toUpperCase().replace(/[^A-Z\d]+/g, '_');
  if (/\d/.test(real) && /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)*$/.test(type) && !whyNoOwnType(type))
    return {
      ...value,
      type,
      slot: slotOfType(type),
      pattern: redrawn(real),
      doubt: `${type} became a type of the pack, with the shape of its first value`,
    };
  const doubt = `nothing is known of ${label}, so its label stands in a neutral zone; declare a type for it`;
  return { start, end, written: zone('other', escapeText(`[${label}]`)), doubt };
}

function ofPlaceholder(text: string, { 0: whole, index: start }: RegExpExecArray, lang: Lang): DraftMark[] {
  const inner = whole.replace(/^[^\p{L}]+|[^\p{L}\d]+$/gu, '');
  const bare = inner.replace(/^redacted[_ :-]+|[_ -]redacted$/i, '');
  const before = text.slice(Math.max(0, start - 40), start);
  const holder = slotMeaning(bare, lang, before) ? '' : (HOLDER.exec(bare)?.[0] ?? '');
  const named = bare.slice(holder.length);
  // IPV4 and GIVENNAME1 are labels as they stand.
  const [, label = named, number = ''] =
    (!slotMeaning(named, lang, before) && /^(.*?)[_ :#.-]*(\d+|(?<=:)[\da-f]+)$/.exec(named)) || [];
  const meaning = slotMeaning(label, lang, before);
  const range = { start, end: start + whole.length };
  const isInCapitals = !/\p{Ll}/u.test(label);
  // A word in quotation marks, a Markdown link or an HTML tag is none of ours.
  if (!isInCapitals && (/^[«_%]/.test(whole) || text.includes(`</${inner}>`) || text[range.end] === '('))
    return [];
  if (meaning?.type === null) return [{ ...range, ...meaning }];
  if (meaning) return [{ ...range, ...meaning, key: whole, owner: holder + number || undefined }];
  if (!isInCapitals || whole.startsWith('«')) return [];
  const doubt = `nothing is known of ${whole}, so it stays, in a neutral zone; if it is personal data, declare a type for it`;
  return [{ ...range, written: zone('other', escapeText(whole)), doubt }];
}

export function withoutPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, ' ');
}

function standsAlone(text: string, { start, end }: Range): boolean {
  const joins = (at: number): boolean => /^[\p{L}\d]{2}$/u.test(text.slice(Math.max(0, at - 1), at + 1));
  return !joins(start) && !joins(end);
}

function occurrences(text: string, sought: string): Range[] {
  const found: Range[] = [];
  for (let start = text.indexOf(sought); start >= 0; start = text.indexOf(sought, start + sought.length))
    found.push({ start, end: start + sought.length });
  return found.filter((range) => standsAlone(text, range));
}

/** The annotated values of all the texts, by their first words. One text may repeat what another annotates. */
export class KnownValues {
  readonly #byFirstWord = new Map<string, Set<string>>();

  add({ text, annotations }: SourceText): void {
    for (const { start, end, label } of annotations) {
      const value = text.slice(start, end);
      const [first] = value.match(WORD) ?? [];
      const isPersonal = label !== null && slotMeaning(label, 'el', '')?.type !== null;
      if (first && isPersonal && value.length >= SHORTEST_ECHO)
        remember(this.#byFirstWord, first, () => new Set<string>()).add(value);
    }
  }

  /** The longest first. */
  foundIn(text: string): Range[] {
    const values = [...new Set(text.match(WORD))].flatMap((word) => [...(this.#byFirstWord.get(word) ?? [])]);
    return values.sort((a, b) => b.length - a.length).flatMap((value) => occurrences(text, value));
  }
}

/** Where a text repeats, with no span, a value or a word of a name that it annotates elsewhere. */
function echoesOf(text: string, values: readonly ValueMark[]): ValueMark[] {
  const doubt = 'an annotated value occurs again with no span, and became a slot too';
  const byText = new Map(
    values.filter(({ real = '' }) => real.length >= SHORTEST_ECHO).map((mark) => [mark.real as string, mark]),
  );
  const whole = [...byText].flatMap(([real, mark]) =>
    occurrences(text, real).map((range) => ({ ...mark, ...range, tags: [], doubt })),
  );
  const names = values.filter(({ type }) => type === 'NAME');
  const byStem = new Map(
    names.flatMap((mark) => stemsOf(mark.real ?? '').map((stem) => [stem, mark] as const)),
  );
  const words = [...text.matchAll(/\p{Lu}\p{L}{2,}/gu)].flatMap(({ 0: real, index: start }) => {
    const mark = byStem.get(stemsOf(real)[0] ?? '');
    return mark
      ? [{ ...mark, start, end: start + real.length, slot: 'name', key: real, real, tags: [], doubt }]
      : [];
  });
  return [...whole, ...words];
}

function straysIn(text: string, offset: number): WrittenMark[] {
  const phones = [...text.matchAll(LIKELY_PHONE)].map(({ 0: phone, index }) => ({
    start: index,
    end: index + phone.length,
    scheme: 'phone',
  }));
  return [...typedValuesIn(text), ...phones]
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .map(({ start, end, scheme }) => ({
      start: offset + start,
      end: offset + end,
      written:
        scheme === 'email'
          ? zone('office', 'info{{digits 2}}@example.com')
          : zone('other', redrawn(text.slice(start, end))),
      doubt: `${scheme === 'phone' ? 'a likely phone number' : `a valid ${scheme}`} had no label, and became a drawn neutral zone; make it a slot if it is a person's`,
    }));
}

/** Labels for the parts of one name or address become one slot, as they are one span. */
function joinParts(text: string, marks: readonly DraftMark[]): DraftMark[] {
  const joined: DraftMark[] = [];
  for (const mark of marks) {
    const last = joined.at(-1);
    const gap = text.slice(last?.end, mark.start);
    const isOfAddress = isValue(mark) ? mark.type === 'ADDRESS' : mark.isPlace;
    const isOfName = isValue(mark) && ['given', 'surname'].includes(mark.slot);
    if (last && isValue(last) && last.type === 'ADDRESS' && isOfAddress && /^,? $/.test(gap)) {
      const staysStreet = isValue(mark) && mark.slot === 'address street' && last.slot === mark.slot;
      Object.assign(last, { end: mark.end, slot: staysStreet ? last.slot : 'address' });
    } else if (last && isValue(last) && last.type === 'NAME' && isOfName && gap === ' ') {
      const slot = last.slot === mark.slot ? last.slot : 'name';
      Object.assign(last, { end: mark.end, slot }, last.real && { real: text.slice(last.start, mark.end) });
    } else joined.push(mark);
  }
  return joined;
}

/** `baits` gives the kind for each false alarm. Of two marks that would touch, the one that is found first stands. */
export function findMarks(
  { text, annotations }: SourceText,
  lang: Lang,
  known: KnownValues,
  baits: ReadonlyMap<string, string>,
): DraftMark[] {
  const marks: DraftMark[] = [];
  const taken = new Uint8Array(text.length);
  const add = (found: readonly DraftMark[]): void => {
    for (const mark of found) {
      if (taken.subarray(mark.start, mark.end).includes(1)) continue;
      taken.fill(1, mark.start, mark.end);
      marks.push(mark);
    }
    marks.sort(byPosition);
  };
  add(annotations.map((annotation) => ofAnnotation(text, annotation, lang)));
  const values = marks.filter(isValue);
  add([...text.matchAll(PLACEHOLDER)].flatMap((match) => ofPlaceholder(text, match, lang)));
  add(echoesOf(text, values));
  const doubt = 'this is an annotated value elsewhere, and became a drawn neutral zone';
  add(
    known.foundIn(text).map((range) => ({
      ...range,
      written: zone('other', redrawn(text.slice(range.start, range.end))),
      doubt,
    })),
  );
  for (const [alarm, bait] of baits)
    add(occurrences(text, alarm).map((range) => ({ ...range, written: `{{bait.${bait}}}`, bait })));
  const ends = [0, ...marks.map(({ end }) => end)];
  add(ends.flatMap((from, index) => straysIn(text.slice(from, marks[index]?.start), from)));
  return joinParts(text, marks);
}
