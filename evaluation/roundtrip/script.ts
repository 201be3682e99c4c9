// What the model says: stretches of text, and the placeholders that it learnt from the masked text.

import { type Case, type Document, GENDERS, tagValue, touches } from '../../core/document.ts';
import { casesOfName, type NameCases } from '../../language/greek/name-cases.ts';
import { alignMasked } from '../scoring/alignment/align-masked.ts';
import { inUtf16 } from '../scoring/input/text-answers.ts';
import type { Masked } from './routes/route.ts';

export interface MaskedValue {
  placeholder: string;
  /** What it stands for, in NFC. */
  value: string;
  /** Whether the masked text shows beyond doubt where it begins and ends, so that it can be used elsewhere. */
  isMovable: boolean;
  person: string | null;
  name: NameCases | undefined;
  /** The case that its place asks for. */
  asks?: Case | undefined;
  /** For one in a list, where the nominative is as good as the case that the text had. */
  standsAlone?: true;
  /** For one that this session never gave out, and so must not restore. */
  isForeign?: true;
}

/** A stretch that is said in one way, and must come back as the text had it. */
export interface Passage {
  said: string;
  expected: string;
}

export type ReplyScript = readonly (Passage | MaskedValue)[];

export function isMention(part: Passage | MaskedValue): part is MaskedValue {
  return 'placeholder' in part;
}

export function plain(text: string): Passage {
  return { said: text, expected: text };
}

export function spoken(part: Passage | MaskedValue): string {
  return isMention(part) ? part.placeholder : part.said;
}

/** The masked text itself. `text` is the document's, or that with more after it or in another normal form. */
export function echoOf(document: Document, text: string, { masked, mapping }: Masked): ReplyScript {
  const values = text.startsWith(document.text) ? inUtf16(document.spans, text) : [];
  const script: (Passage | MaskedValue)[] = [];
  let [done, doneInMasked] = [0, 0];
  for (const { start, end, by, isPlaceholder } of alignMasked(text, masked, { values, mapping })
    .replacements) {
    const at = values.findIndex((range) => touches(range, { start, end }));
    const span = document.spans[at];
    const value = text.slice(start, end).normalize('NFC');
    const isStandIn =
      (values[at]?.start === start && values[at]?.end === end) ||
      mapping?.[masked.slice(by.start, by.end)] === value;
    const gender = GENDERS.find((each) => each === tagValue(span?.tags ?? [], 'gender'));
    script.push(
      { said: masked.slice(doneInMasked, by.start), expected: text.slice(done, start) },
      {
        placeholder: masked.slice(by.start, by.end),
        value,
        isMovable: (isPlaceholder || isStandIn) && by.start < by.end && !value.includes('\n'),
        person: span?.person ?? null,
        name: span?.text === value ? casesOfName(value, gender) : undefined,
      },
    );
    [done, doneInMasked] = [end, by.end];
  }
  return [...script, { said: masked.slice(doneInMasked), expected: text.slice(done) }];
}

/** Each placeholder once. One that stands for two values, or right beside another, is left to the echo. */
export function movableIn(echo: ReplyScript): MaskedValue[] {
  const isApart = (part: Passage | MaskedValue | undefined, isAtEnd: boolean): boolean =>
    isAtEnd || (part !== undefined && spoken(part).trim() !== '');
  const mentions = echo.filter(isMention);
  const doubted = new Set(
    echo.flatMap((part, index) =>
      isMention(part) &&
      !(
        part.isMovable &&
        isApart(echo[index - 1], index === 1) &&
        isApart(echo[index + 1], index === echo.length - 2)
      )
        ? [part.placeholder]
        : [],
    ),
  );
  const firsts = new Map(mentions.toReversed().map((mention) => [mention.placeholder, mention]));
  for (const { placeholder, value } of mentions)
    if (firsts.get(placeholder)?.value !== value) doubted.add(placeholder);
  return mentions.filter(
    (mention) => firsts.get(mention.placeholder) === mention && !doubted.has(mention.placeholder),
  );
}
