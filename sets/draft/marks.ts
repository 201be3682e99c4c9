// The stretches of a user's text that a template must not copy.

import type { Lang } from '../../core/document.ts';
import { byPosition } from '../../core/order.ts';
import { whyNoOwnType } from '../../generators/packs/own-type.ts';
import { escapeText } from '../../generators/syntax/escape.ts';
import { slotOfType } from '../../generators/templates/context.ts';
import { typedValuesIn } from '../../generators/templates/typed-values.ts';
import { echoesOf, type KnownValues, occurrences } from './echoes.ts';
import type { DraftMark, WrittenMark } from './mark.ts';
import { isValue, zone } from './mark.ts';
import { slotMeaning } from './meanings.ts';
import { redrawn } from './shapes.ts';
import type { Annotation, SourceText } from './source-text.ts';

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
const OTHER_STRAYS: readonly [scheme: string, sign: RegExp][] = [
  ['phone number', LIKELY_PHONE],
  ['identity card', /(?<![\p{L}\d-])[ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]{2}[ -]?\d{6}(?![\d/-])/gu],
  ['email', /[\w.+-]+%40[\w-]+(?:\.[\w-]+)+/g],
];
/** A log's levels and HTML's tags are written as placeholders are. */
const NO_PLACEHOLDER =
  /^(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL|NOTICE|CRITICAL|AUTH|OK|BR|HR|P|TD|TR|LI)$/;

function ofAnnotation(
  text: string,
  { start, end, label, person, tags }: Annotation,
  lang: Lang,
  known: KnownValues,
): DraftMark {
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
  if (meaning)
    return meaning.type === null ? { start, end, key: real, ...meaning } : { ...value, ...meaning };
  const type = label.toUpperCase().replace(/[^A-Z\d]+/g, '_');
  if (known.areCodes(label) && /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)*$/.test(type) && !whyNoOwnType(type))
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

/** A value that another text annotates. Only a name is surely somebody's wherever it stands. */
function ofOtherText(text: string, { start, end, label }: Annotation, mark: DraftMark): DraftMark {
  const cause = `another text annotates this ${label}, so it became`;
  if (isValue(mark) && mark.type === 'NAME') return { ...mark, doubt: `${cause} a slot` };
  const written = isValue(mark) ? zone('other', redrawn(text.slice(start, end))) : mark.written;
  return { start, end, written, doubt: `${cause} a neutral zone` };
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
  if (meaning?.type === null) return [{ ...range, ...meaning, key: number === '' ? undefined : whole }];
  if (meaning) return [{ ...range, ...meaning, key: whole, owner: holder + number || undefined }];
  if (!isInCapitals || whole.startsWith('«') || NO_PLACEHOLDER.test(inner)) return [];
  const doubt = `nothing is known of ${whole}, so it stays, in a neutral zone; if it is personal data, declare a type for it`;
  return [{ ...range, written: zone('other', escapeText(whole)), doubt }];
}

export function withoutPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, ' ');
}

function straysIn(text: string, offset: number): WrittenMark[] {
  const likely = OTHER_STRAYS.flatMap(([scheme, sign]) =>
    [...text.matchAll(sign)].map(({ 0: { length }, index }) => ({
      start: index,
      end: index + length,
      scheme,
      how: 'likely',
    })),
  );
  return [...typedValuesIn(text).map((value) => ({ ...value, how: 'valid' })), ...likely]
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .map(({ start, end, scheme, how }) => ({
      start: offset + start,
      end: offset + end,
      written:
        scheme === 'email'
          ? zone('office', 'info{{digits 2}}@example.com')
          : zone('other', redrawn(text.slice(start, end), scheme === 'phone number')),
      doubt: `a ${how} ${scheme} had no label, and became a drawn neutral zone; make it a slot if it is a person's`,
    }));
}

/** Labels for the parts of one name or address become one slot, as they are one span. */
function joinParts(text: string, marks: readonly DraftMark[]): DraftMark[] {
  const joined: DraftMark[] = [];
  for (const mark of marks) {
    const last = joined.at(-1);
    const gap = text.slice(last?.end, mark.start);
    const isOfAddress = isValue(mark) ? mark.type === 'ADDRESS' : mark.plain === 'LOCATION';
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
  add(annotations.map((annotation) => ofAnnotation(text, annotation, lang, known)));
  const values = marks.filter(isValue);
  add([...text.matchAll(PLACEHOLDER)].flatMap((match) => ofPlaceholder(text, match, lang)));
  const echoes = echoesOf(text, values);
  add(echoes.filter(isValue));
  add(
    known
      .foundIn(text)
      .map((annotation) => ofOtherText(text, annotation, ofAnnotation(text, annotation, lang, known))),
  );
  for (const [alarm, bait] of baits)
    add(occurrences(text, alarm).map((range) => ({ ...range, written: `{{bait.${bait}}}`, bait })));
  const ends = [0, ...marks.map(({ end }) => end)];
  add(ends.flatMap((from, index) => straysIn(text.slice(from, marks[index]?.start), from)));
  add(echoes);
  return joinParts(text, marks);
}
