import { remember } from '../lazy.ts';
import type { BroadLabel } from './other-labels.ts';
import { BROAD_LABELS, OTHER_LABELS } from './other-labels.ts';
import { TYPE_DEFINITIONS, TYPES } from './taxonomy.ts';
import { MORE_OTHER_LABELS, VENDOR_ALIASES, WIDER_LABELS } from './vendor-labels.ts';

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

/** The labels that a scoring method knows. */
export interface Vocabulary {
  /** Its built-in types, and any that a dataset's packs add. */
  types: readonly string[];
  knowsVendorLabels: boolean;
}

function builtInMeanings({ types, knowsVendorLabels }: Vocabulary): Map<string, Meaning> {
  const definitions = TYPE_DEFINITIONS.filter(({ type }) => types.includes(type));
  const aliases: typeof VENDOR_ALIASES = knowsVendorLabels ? VENDOR_ALIASES : {};
  const wider: typeof WIDER_LABELS = knowsVendorLabels ? WIDER_LABELS : {};
  const meanings = new Map<string, Meaning>();
  const add = (names: string, members: readonly string[] = []): void => {
    const [label = '', ...others] = names.split(/\s+/);
    const meaning = { label, broad: [...new Set([...members, ...(wider[label] ?? [])])], known: true };
    for (const name of [label, ...others, ...(aliases[label]?.split(/\s+/) ?? [])])
      meanings.set(labelKey(name), meaning);
  };
  for (const names of [
    ...Object.keys(wider),
    ...OTHER_LABELS,
    ...(knowsVendorLabels ? MORE_OTHER_LABELS : []),
  ])
    add(names);
  for (const [label, { aliases: names, likeliest = [] }] of Object.entries<BroadLabel>(BROAD_LABELS)) {
    const members = definitions.filter(({ under }) => under.some((each) => each === label));
    add(`${label} ${names}`, [...likeliest, ...members.map(({ type }) => type)]);
  }
  for (const definition of definitions) add(`${definition.type} ${definition.aliases}`);
  // A pack's type outranks whatever its name is otherwise taken for.
  for (const type of types.filter((each) => !definitions.some((definition) => definition.type === each)))
    meanings.set(labelKey(type), { label: type, broad: [], known: true });
  return meanings;
}

/** The built-in aliases, under a user's own map. */
export class Labels {
  readonly types: readonly string[];
  readonly #map: LabelMap;
  readonly #builtIn: ReadonlyMap<string, Meaning>;
  readonly #own: ReadonlyMap<string, Meaning>;
  readonly #seen = new Map<string, Meaning>();

  constructor(map: LabelMap = {}, vocabulary: Vocabulary = { types: TYPES, knowsVendorLabels: true }) {
    this.types = vocabulary.types;
    this.#map = map;
    this.#builtIn = builtInMeanings(vocabulary);
    this.#own = new Map(
      Object.entries(map).map(([label, to]) => [labelKey(label), this.#mappedMeaning(label, to)]),
    );
  }

  /** The labels of the user's map, with each target that is no built-in type or label. */
  unknownTargets(): { label: string; target: string }[] {
    return Object.entries(this.#map).flatMap(([label, to]) =>
      [to ?? []]
        .flat()
        .map((target) => this.#builtInMeaning(target))
        .flatMap(({ known, label: target }) => (known ? [] : [{ label, target }])),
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
    return this.types.includes(label) ? label : this.meaningOf(label).label;
  }

  /** A label that a bait allows. Mapping ORG to NAME must not make NAME right for a company. */
  allowedType(label: string): string {
    return (this.#builtIn.get(labelKey(label)) ?? this.meaningOf(label)).label;
  }

  readonly #lookUp = (label: string): Meaning => {
    const keys = [label, label.replace(TAGGING_PREFIX, '')].map(labelKey);
    const found = keys.map((key) => this.#own.get(key) ?? this.#builtIn.get(key)).find(Boolean);
    return found ?? this.#builtInMeaning(label);
  };

  #builtInMeaning(label: string): Meaning {
    return this.#builtIn.get(labelKey(label)) ?? { label: label.toUpperCase(), broad: [], known: false };
  }

  #mappedMeaning(label: string, target: LabelMap[string]): Meaning {
    if (typeof target === 'string') return this.#builtInMeaning(target);
    const types = (target ?? [])
      .map((each) => this.#builtInMeaning(each))
      .flatMap(({ label, broad }) => [label, ...broad]);
    // Left as it is, a label that is spelt like a type would go on counting as that type.
    const upper = label.toUpperCase();
    const kept = this.types.includes(upper) && !types.includes(upper) ? `${upper} (remapped)` : upper;
    return { label: kept, broad: [...new Set(types)], known: true };
  }
}
