import type { Document, SetName } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { remember } from '../../core/lazy.ts';
import { shardBounds } from '../../core/shard.ts';
import type { Template } from '../../generators/packs/template.ts';
import { catalogue, type Entry, type PackFile } from '../catalogue.ts';
import { extraSchemes, type Plugins } from '../plugins.ts';
import { DEFAULT_PER_FAMILY, type Recipe, takesFamily } from '../recipe.ts';
import { PAIRED_SETS, type Series, type Settings } from './series.ts';
import { type Source, sourcesOf } from './sources.ts';

/** A stretch of one set's row of documents. Positions count from 0, and a pair takes one. */
export interface Stretch {
  set: SetName;
  from: number;
  to: number;
}

export function documentsIn({ set, from, to }: Stretch): number {
  return (to - from) * (PAIRED_SETS.includes(set) ? 2 : 1);
}

/** Which document stands at each position of each set. It holds no state, so any thread can make any stretch. */
export class Plan {
  readonly recipe: Recipe;
  readonly packs: readonly PackFile[];
  readonly plugins: Plugins;
  readonly entries: readonly Entry[];
  readonly settings: Settings;
  readonly #sources = new Map<SetName, Source[]>();
  readonly #retired: ReadonlySet<string>;
  readonly #retiredTemplates: ReadonlySet<string>;

  constructor(
    recipe: Recipe,
    packs: readonly PackFile[],
    plugins: Plugins,
    entries = catalogue(packs, plugins),
  ) {
    const { seed, ranges, retired } = recipe;
    this.recipe = recipe;
    this.packs = packs;
    this.plugins = plugins;
    this.entries = entries;
    this.settings = { seed, ranges, schemes: { extra: extraSchemes(plugins), absent: [] } };
    for (const source of sourcesOf(entries)) {
      if (takesFamily(recipe, source.set, source.family))
        remember(this.#sources, source.set, () => []).push(source);
    }
    // Under another seed an id names another document, but a template is the same under all.
    this.#retired = new Set(retired.filter((each) => each.seed === seed).map(({ id }) => id));
    this.#retiredTemplates = new Set(retired.map(({ id }) => id));
  }

  /** What the recipe asks of each set. */
  get stretches(): Stretch[] {
    const { sets, count, perFamily, shard } = this.recipe;
    return sets.map((set) => {
      const width = documentsIn({ set, from: 0, to: 1 });
      const eachFamily = Math.ceil((perFamily[set] ?? DEFAULT_PER_FAMILY[set]) / width);
      const total = count === null ? eachFamily * this.#sourcesOf(set).length : Math.ceil(count / width);
      return { set, ...shardBounds(total, shard) };
    });
  }

  /** The document at a position, or the two of a pair. */
  documentsAt(set: SetName, position: number): Document[] {
    const { series, index } = this.#turnAt(set, position);
    return series.make(index, this.settings);
  }

  *documents({ set, from, to }: Stretch): Generator<Document> {
    for (let position = from; position < to; position++) yield* this.documentsAt(set, position);
  }

  /** The positions of a stretch, with those of each template together. */
  positionsByTemplate({ set, from, to }: Stretch): number[] {
    const groups = new Map<Template, number[]>();
    for (let position = from; position < to; position++) {
      const { series, index } = this.#turnAt(set, position);
      remember(groups, series.templateAt(index), () => []).push(position);
    }
    return [...groups.values()].flat();
  }

  isRetired({ id, pair, template }: Document): boolean {
    return (
      this.#retiredTemplates.size > 0 &&
      (this.#retired.has(pair ?? id) || this.#retiredTemplates.has(template))
    );
  }

  /** Families take turns, so a larger count only appends. */
  #turnAt(set: SetName, position: number): { series: Series; index: number } {
    const sources = this.#sourcesOf(set);
    const { series } = sources[position % sources.length] as Source;
    return { series: series(), index: Math.floor(position / sources.length) + 1 };
  }

  #sourcesOf(set: SetName): readonly Source[] {
    const sources = this.#sources.get(set);
    if (!sources)
      throw new InputError(`the recipe names no family of the set ${set}; was its manifest edited?`);
    return sources;
  }
}
