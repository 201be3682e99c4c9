import { lazy, remember } from '../lazy.ts';
import { isPiiType, TYPES } from '../taxonomy.ts';
import { ALIASES, BROAD_LABELS, OTHER_LABELS } from './aliases.ts';

/** A user's labels, each with the type or types that it stands for. Null is for none. */
export type LabelMap = Readonly<Record<string, string | readonly string[] | null>>;

/** What a label stands for. */
export interface Meaning {
  /** A type, or else the label that a prediction keeps when it takes none. */
  label: string;
  /** Empty unless the label is broad. */
  broad: readonly string[];
  known: boolean;
}

const TAGGING_PREFIX = /^[BIESLU]-/i;

export function labelKey(label: string): string {
  return label.toUpperCase().replace(/[\s_-]/g, '');
}

const builtIn = lazy(() => {
  const meanings = new Map<string, Meaning>();
  const add = (names: string, broad: readonly string[] = []): void => {
    const all = names.split(/\s+/);
    const meaning = { label: all[0] as string, broad, known: true };
    for (const name of all) meanings.set(labelKey(name), meaning);
  };
  for (const type of TYPES) add(`${type} ${ALIASES[type]}`);
  for (const { label, aliases, types } of BROAD_LABELS) add(`${label} ${aliases}`, types);
  for (const names of OTHER_LABELS) add(names);
  return meanings;
});

function builtInMeaning(label: string): Meaning {
  return builtIn().get(labelKey(label)) ?? { label: label.toUpperCase(), broad: [], known: false };
}

function mappedMeaning(label: string, target: LabelMap[string]): Meaning {
  if (typeof target === 'string') return builtInMeaning(target);
  const types = (target ?? []).map(builtInMeaning).flatMap(({ label, broad }) => [label, ...broad]);
  // Left as it is, a label that is spelt like a type would go on counting as that type.
  const upper = label.toUpperCase();
  const kept = isPiiType(upper) && !types.includes(upper) ? `${upper} (remapped)` : upper;
  return { label: kept, broad: [...new Set(types)], known: true };
}

/** The labels of a map with each target that is no built-in type or label. */
export function unknownTargets(map: LabelMap): { label: string; target: string }[] {
  return Object.entries(map).flatMap(([label, to]) =>
    [to ?? []]
      .flat()
      .map(builtInMeaning)
      .flatMap(({ known, label: target }) => (known ? [] : [{ label, target }])),
  );
}

/** The built-in aliases, under a user's own map. */
export class Labels {
  readonly #own: ReadonlyMap<string, Meaning>;
  readonly #seen = new Map<string, Meaning>();

  constructor(map: LabelMap = {}) {
    this.#own = new Map(
      Object.entries(map).map(([label, to]) => [labelKey(label), mappedMeaning(label, to)]),
    );
  }

  /** The user's map in one spelling. */
  describe(): string {
    const entries = [...this.#own].map(([key, { label, broad }]) =>
      JSON.stringify([key, label, broad.toSorted()]),
    );
    return entries.sort().join('\n');
  }

  meaningOf(label: string): Meaning {
    return remember(this.#seen, label, this.#lookUp);
  }

  /** The type of an annotated span. A map that is written for a detector never moves one of our own types. */
  annotatedType(label: string): string {
    return isPiiType(label) ? label : this.meaningOf(label).label;
  }

  /** A label that a bait allows. Mapping ORG to NAME must not make NAME right for a company. */
  allowedType(label: string): string {
    return (builtIn().get(labelKey(label)) ?? this.meaningOf(label)).label;
  }

  readonly #lookUp = (label: string): Meaning => {
    const keys = [label, label.replace(TAGGING_PREFIX, '')].map(labelKey);
    const found = keys.map((key) => this.#own.get(key) ?? builtIn().get(key)).find(Boolean);
    return found ?? builtInMeaning(label);
  };
}
