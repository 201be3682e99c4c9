import type { Range } from '../../core/document.ts';

export function byPosition(a: Range, b: Range): number {
  return a.start - b.start || a.end - b.end;
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Known names in their own order, then the others by their letters. */
export function knownFirst(known: readonly string[]): (a: string, b: string) => number {
  const rank = (name: string): number => (known.includes(name) ? known.indexOf(name) : known.length);
  return (a, b) => rank(a) - rank(b) || compareText(a, b);
}

/** A map's entries in an order that does not depend on how it was filled. */
export function sortedEntries<T>(map: ReadonlyMap<string, T>, known: readonly string[] = []): [string, T][] {
  const compare = knownFirst(known);
  return [...map].sort(([a], [b]) => compare(a, b));
}
