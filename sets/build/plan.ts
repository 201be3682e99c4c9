import type { Document, SetName } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { shardBounds } from '../../core/shard.ts';
import { catalogue, type Entry, type PackFile } from '../catalogue.ts';
import { extraSchemes, type Plugins } from '../plugins.ts';
import { DEFAULT_PER_FAMILY, type Recipe } from '../recipe.ts';
import { PAIRED_SETS, type Settings } from './series.ts';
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
  readonly #sources: readonly Source[];
  readonly #retired: ReadonlySet<string>;
  readonly #retiredTemplates: ReadonlySet<string>;

  constructor(
    recipe: Recipe,
    packs: readonly PackFile[],
    plugins: Plugins,
    entries = catalogue(packs, plugins),
  ) {
    const { seed, ranges, families, retired } = recipe;
    this.recipe = recipe;
    this.packs = packs;
    this.plugins = plugins;
    this.entries = entries;
    this.settings = { seed, ranges, schemes: { extra: extraSchemes(plugins), absent: [] } };
    this.#sources = sourcesOf(entries).filter(({ family }) => families?.includes(family) ?? true);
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

  /** Families take turns, so a larger count only appends. */
  *documents({ set, from, to }: Stretch): Generator<Document> {
    const sources = this.#sourcesOf(set);
    for (let position = from; position < to; position++) {
      const source = sources[position % sources.length] as Source;
      yield* source.series().make(Math.floor(position / sources.length) + 1, this.settings);
    }
  }

  isRetired({ id, pair, template }: Document): boolean {
    return (
      this.#retiredTemplates.size > 0 &&
      (this.#retired.has(pair ?? id) || this.#retiredTemplates.has(template))
    );
  }

  #sourcesOf(set: SetName): Source[] {
    const sources = this.#sources.filter((source) => source.set === set);
    if (sources.length === 0)
      throw new InputError(`the recipe names no family of the set ${set}; was its manifest edited?`);
    return sources;
  }
}
