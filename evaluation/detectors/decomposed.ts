import type { Range } from '../../core/document.ts';

/**
 * The way from code point offsets in a text's NFD form back to the text itself, which need not be NFC.
 * A range that parts a letter from its accent widens to the whole letter.
 */
export function fromDecomposed(text: string): (range: Range) => Range {
  const origins: number[] = [];
  let offset = 0;
  for (const character of text) {
    for (const _piece of character.normalize('NFD')) origins.push(offset);
    offset++;
  }
  return ({ start, end }) => ({ start: origins[start] as number, end: (origins[end - 1] as number) + 1 });
}
