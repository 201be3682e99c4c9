import { remember } from '../../../core/lazy.ts';
import type { Fingerprint } from '../fingerprint.ts';
import type { Interval } from '../result.ts';
import { RATIOS, type RatioName, ScoreCounts } from './counts.ts';
import { ClusteredRatio, ratio } from './interval.ts';

/** Documents that do not vary independently: those of one template, or else one document with its copies. */
export interface Cluster {
  /** For a document with no template: 1, or more if it is a copy of an earlier one. */
  copy: number | null;
}

export class Clusters {
  readonly #templates = new Map<string, Cluster>();
  readonly #copies = new Map<string, number>();

  of(template: string, content: Fingerprint): Cluster {
    if (template !== '') return remember(this.#templates, template, () => ({ copy: null }));
    const key = String(content);
    const copy = (this.#copies.get(key) ?? 0) + 1;
    this.#copies.set(key, copy);
    return { copy };
  }
}

export interface Share {
  part: number;
  whole: number;
  ratio: number | null;
  interval: Interval | null;
}

const RATIO_NAMES = Object.keys(RATIOS) as RatioName[];

/** The counts behind one row of figures. Those of lone documents are folded at once, so that memory stays flat. */
export class Tally {
  readonly #byTemplate = new Map<Cluster, ScoreCounts>();
  readonly #lone = new ScoreCounts();
  readonly #loneRatios = RATIO_NAMES.map(() => new ClusteredRatio());
  #cluster: Cluster = { copy: null };
  #open = new ScoreCounts();

  /** The counts to add to, for a document of this cluster. */
  at(cluster: Cluster): ScoreCounts {
    if (cluster !== this.#cluster) {
      this.#fold();
      this.#cluster = cluster;
      this.#open = this.#byTemplate.get(cluster) ?? this.#start(cluster);
    }
    return this.#open;
  }

  sum(): ScoreCounts {
    this.#fold();
    const sum = new ScoreCounts().add(this.#lone);
    for (const counts of this.#byTemplate.values()) sum.add(counts);
    return sum;
  }

  share(name: RatioName): Share {
    this.#fold();
    const [partField, wholeField] = RATIOS[name];
    const clustered = new ClusteredRatio().plus(
      this.#loneRatios[RATIO_NAMES.indexOf(name)] as ClusteredRatio,
    );
    let [part, whole] = [this.#lone[partField], this.#lone[wholeField]];
    for (const counts of this.#byTemplate.values()) {
      clustered.add(counts[partField], counts[wholeField]);
      part += counts[partField];
      whole += counts[wholeField];
    }
    return { part, whole, ratio: ratio(part, whole), interval: clustered.interval() };
  }

  #start(cluster: Cluster): ScoreCounts {
    const counts = new ScoreCounts();
    if (cluster.copy === null) this.#byTemplate.set(cluster, counts);
    return counts;
  }

  #fold(): void {
    const { copy } = this.#cluster;
    if (copy === null) return;
    const counts = this.#open;
    this.#lone.add(counts);
    RATIO_NAMES.forEach((name, index) => {
      const [part, whole] = RATIOS[name];
      this.#loneRatios[index]?.add(counts[part], counts[whole], copy);
    });
    this.#cluster = { copy: null };
  }
}

export function newTally(): Tally {
  return new Tally();
}
