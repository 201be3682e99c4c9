import { stripAccents, toCapitals, toLowerCase } from '../language/greek/letters.ts';

/** The ways of writing other than the usual one. `hasty` is lower case with no accents, as in a chat. */
export const LETTERS = ['upper', 'lower', 'unaccented', 'hasty'] as const;
export type Letters = (typeof LETTERS)[number];

export function withLetters(text: string, letters: Letters): string {
  switch (letters) {
    case 'upper':
      return toCapitals(text);
    case 'lower':
      return toLowerCase(text);
    case 'unaccented':
      return stripAccents(text);
    case 'hasty':
      return stripAccents(toLowerCase(text));
  }
}
