import { closest } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** The cause for a name that is not among the known ones, with the nearest of them. */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const names = [...new Set(known)];
  if (names.length === 0) return `unknown ${what} "${name}"; there is none to choose from`;
  const all = names.length > 1 && names.length <= MOST_LISTED ? ` (known: ${names.join(', ')})` : '';
  return `unknown ${what} "${name}"; did you mean "${closest(name.slice(0, 200), names)}"?${all}`;
}
