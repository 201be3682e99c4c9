// The stretches in which a masked text differs from its text.
import type { Range } from '../../../core/document.ts';
import { BLANK } from '../../../core/text/blanks.ts';
import type { Pair } from './best-path.ts';
import { anyOf, type Token } from './tokens.ts';

/** A stretch of the text, and what stands for it in the masked text. Offsets are UTF-16 indexes. */
export interface TextChange extends Range {
  replacement: Range;
  /** The replacement's. */
  tokens: readonly Token[];
}

export type Mapping = Readonly<Record<string, string>>;

const LONGEST_SEPARATOR = 3;

export function placeholdersIn({ tokens }: Pick<TextChange, 'tokens'>): Token[] {
  return tokens.filter(({ kind }) => kind === 'placeholder');
}

function extent(tokens: readonly Token[], otherwise: number): Range {
  return { start: tokens[0]?.start ?? otherwise, end: tokens.at(-1)?.end ?? otherwise };
}

/** What lies between the matches. An addition is an empty stretch of the text. */
export function changesBetween(
  pairs: readonly Pair[],
  text: readonly Token[],
  masked: readonly Token[],
): TextChange[] {
  return [...pairs, [text.length, masked.length] as Pair].flatMap(([endI, endJ], index) => {
    const [i, j] = pairs[index - 1] ?? [-1, -1];
    if (endI === i + 1 && endJ === j + 1) return [];
    const tokens = masked.slice(j + 1, endJ);
    return [
      {
        ...extent(text.slice(i + 1, endI), text[i]?.end ?? 0),
        replacement: extent(tokens, masked[j]?.end ?? 0),
        tokens,
      },
    ];
  });
}

/** An invented date has slashes of its own. They say nothing of the real one, so its parts are one change. */
export function joinStandIns(changes: readonly TextChange[], text: string): TextChange[] {
  const joined: (TextChange & { tokens: Token[] })[] = [];
  for (const change of changes) {
    const last = joined.at(-1);
    const between =
      last && change.start - last.end <= LONGEST_SEPARATOR ? text.slice(last.end, change.start) : '\n';
    const isPlain = ({ tokens }: TextChange): boolean =>
      tokens.at(-1)?.kind !== 'placeholder' && tokens[0]?.kind !== 'placeholder';
    if (
      last &&
      !/[\p{L}\p{N}\n]/u.test(between) &&
      isPlain(last) &&
      isPlain(change) &&
      last.tokens.length + change.tokens.length > 0
    ) {
      last.end = change.end;
      last.replacement = { start: last.replacement.start, end: change.replacement.end };
      for (const token of change.tokens) last.tokens.push(token);
    } else joined.push({ ...change, tokens: [...change.tokens] });
  }
  return joined;
}

/** Values with only blanks between them share one change. It is cut at as many blanks, those outside the values first. */
export function splitAtBlanks(
  change: TextChange,
  text: string,
  isInValue: (index: number) => boolean,
): TextChange[] {
  const { start, end, tokens } = change;
  const cuts = tokens.flatMap(({ start: at }, index) => ((tokens[index - 1]?.end ?? at) < at ? [index] : []));
  const placeholders = placeholdersIn(change).length;
  if (cuts.length === 0 || placeholders < 2) return [change];
  const blanks = [...text.slice(start, end).matchAll(new RegExp(`${BLANK.source}+`, 'g'))].map(
    ({ 0: blank, index }) => ({ start: start + index, end: start + index + blank.length }),
  );
  const outside = blanks.filter((blank) => !isInValue(blank.start));
  const usable = outside.length >= cuts.length ? outside : blanks;
  // What was left over of a value must be sought in that very value, so a guess at the cuts will not do.
  const isSure = placeholders === tokens.length || usable.length === cuts.length;
  if (usable.length < cuts.length || !isSure) return [change];
  const chosen = cuts.map(
    (_, index) => usable[Math.floor(((index + 0.5) * usable.length) / cuts.length)] as Range,
  );
  return [...cuts, tokens.length].map((cut, index) => {
    const own = tokens.slice(cuts[index - 1] ?? 0, cut);
    return {
      start: chosen[index - 1]?.end ?? start,
      end: chosen[index]?.start ?? end,
      replacement: extent(own, 0),
      tokens: own,
    };
  });
}

/** The changes that a mapping gives, if putting its values back gives the very text. */
export function changesByMapping(
  text: string,
  masked: string,
  mapping: Mapping,
  stated: readonly string[],
): TextChange[] | undefined {
  if (stated.length === 0) return undefined;
  const changes: TextChange[] = [];
  let shift = 0;
  const restored = masked.replace(new RegExp(anyOf(stated), 'g'), (placeholder, at: number) => {
    const value = mapping[placeholder] as string;
    const replacement = { start: at, end: at + placeholder.length };
    const tokens: Token[] = [{ ...replacement, kind: 'placeholder', key: placeholder }];
    changes.push({ start: at + shift, end: at + shift + value.length, replacement, tokens });
    shift += value.length - placeholder.length;
    return value;
  });
  return restored === text ? changes : undefined;
}
