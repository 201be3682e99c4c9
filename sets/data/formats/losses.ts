import type { Document } from '../../../core/document.ts';
import { count } from '../../../core/text/words.ts';

/** Something that a conversion could not carry over. `what` names the things counted. */
export interface Loss {
  count: number;
  what: string;
}

export function describeLoss({ what, count: times }: Loss): string {
  return `${what}: ${count(times)}`;
}

export class Losses {
  readonly #counts = new Map<string, number>();

  add(what: string, count = 1): void {
    if (count > 0) this.#counts.set(what, (this.#counts.get(what) ?? 0) + count);
  }

  list(): Loss[] {
    return [...this.#counts].map(([what, count]) => ({ count, what }));
  }
}

function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.reduce((count, item) => count + Number(test(item)), 0);
}

/** What a format may have no place for: how its loss is told, and how much of it a document holds. */
const DETAILS = {
  id: ['documents that lost their id', () => true],
  set: ['documents that lost their set', () => true],
  split: ['documents that lost their split', ({ split }) => split !== 'main'],
  kind: ['negative documents that became plain documents with no spans', ({ kind }) => kind === 'negative'],
  lang: ['documents that lost their language', ({ lang }) => lang !== 'und'],
  origin: [
    'documents that lost their family and template',
    ({ family, template }) => family + template !== '',
  ],
  pair: ['documents that lost their pair', ({ pair }) => pair !== null],
  tags: ['documents that lost their tags', ({ tags }) => tags.length > 0],
  instruction: [
    'documents that lost the place of their instruction',
    ({ instruction }) => instruction !== null,
  ],
  arguable: [
    'arguable documents that will count like any other (choose sets to leave them out)',
    ({ kind }) => kind === 'arguable',
  ],
  baits: ['baits and neutral zones that are no longer marked', ({ baits }) => baits.length],
  people: ['spans that lost their person', ({ spans }) => countOf(spans, ({ person }) => person !== null)],
  spanTags: ['spans that lost their tags', ({ spans }) => countOf(spans, ({ tags }) => tags.length > 0)],
  parts: ['spans that lost their parts', ({ spans }) => countOf(spans, ({ parts }) => parts.length > 0)],
} as const satisfies Record<string, readonly [string, (document: Document) => number | boolean]>;

export type Detail = keyof typeof DETAILS;

/** What no other tool has a place for. */
export const OUR_DETAILS: readonly Detail[] = [
  'instruction',
  'arguable',
  'baits',
  'people',
  'spanTags',
  'parts',
];

/** What a format loses when it has no room for extra keys. */
export const GROUPING_DETAILS: readonly Detail[] = ['kind', 'origin', 'pair', 'tags'];

export function countDropped(document: Document, details: readonly Detail[], losses: Losses): void {
  for (const detail of details) {
    const [what, count] = DETAILS[detail];
    losses.add(what, Number(count(document)));
  }
}
