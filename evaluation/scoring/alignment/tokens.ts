import type { Range } from '../../../core/document.ts';
import { memoised } from '../../../core/lazy.ts';
import { BLANK } from '../../../core/text/blanks.ts';
import { isPlaceholder, MAYBE_PLACEHOLDER } from './placeholders.ts';

/** Offsets are UTF-16 indexes. Blanks are in no token, so that trimming and rewrapping change nothing. */
export interface Token extends Range {
  kind: 'word' | 'sign' | 'placeholder';
  /** The same for two tokens that a reader would take for the same. */
  key: string;
}

const TWIN_SIGNS: readonly [RegExp, string][] = [
  [/[‘’‚′`΄]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/ς/g, 'σ'],
];

/** A value in other letter case, or without its accents, still shows. */
export const folded = memoised((text): string =>
  TWIN_SIGNS.reduce(
    (bare, [signs, twin]) => bare.replace(signs, twin),
    text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase(),
  ),
);

const WORD = /[\p{L}\p{N}]/u;
const NOT_BLANK = `[^${BLANK.source.slice(1, -1)}]`;
const WORDS_AND_SIGNS = new RegExp(`[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*|${NOT_BLANK}\\p{M}*`, 'gu');
const CHARACTERS = new RegExp(`${NOT_BLANK}\\p{M}*`, 'gu');

function pushPieces(
  tokens: Token[],
  text: string,
  { start: from, end: to }: Range,
  pattern: RegExp,
): Token[] {
  for (const { 0: piece, index } of text.slice(from, to).matchAll(pattern)) {
    const start = from + index;
    tokens.push({
      start,
      end: start + piece.length,
      kind: WORD.test(piece) ? 'word' : 'sign',
      key: folded(piece),
    });
  }
  return tokens;
}

export function charactersOf(text: string, range: Range): Token[] {
  return pushPieces([], text, range, CHARACTERS);
}

export function wordsOf(text: string): Token[] {
  return pushPieces([], text, { start: 0, end: text.length }, WORDS_AND_SIGNS).filter(
    ({ kind }) => kind === 'word',
  );
}

/** A pattern that matches any of these texts, the longest first. */
export function anyOf(texts: readonly string[]): string {
  return texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'))
    .join('|');
}

/** `stated` are the placeholders that a mapping names, which may look like anything. */
export function tokenise(text: string, stated: readonly string[] = []): Token[] {
  const pattern = new RegExp(`(${anyOf(stated) || '(?!)'})|${MAYBE_PLACEHOLDER}`, 'gu');
  const tokens: Token[] = [];
  let done = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: piece, 1: isStated, index: start } = match;
    if (!isStated && !isPlaceholder(piece)) {
      pattern.lastIndex = start + 1;
      continue;
    }
    pushPieces(tokens, text, { start: done, end: start }, WORDS_AND_SIGNS);
    done = start + piece.length;
    tokens.push({ start, end: done, kind: 'placeholder', key: folded(piece) });
  }
  return pushPieces(tokens, text, { start: done, end: text.length }, WORDS_AND_SIGNS);
}

/** A word that is glued to a placeholder is a piece of some value, and must not pass for a whole word elsewhere. */
export function gluedApart(tokens: readonly Token[]): Token[] {
  return tokens.map((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isGlued =
      (before?.kind === 'placeholder' && before.end === token.start) ||
      (after?.kind === 'placeholder' && after.start === token.end);
    return token.kind === 'word' && isGlued ? { ...token, key: `${token.key}+` } : token;
  });
}
