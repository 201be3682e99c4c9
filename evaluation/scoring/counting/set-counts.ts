import { madeBy } from '../../../core/document.ts';
import { TYPES } from '../../../core/labels/taxonomy.ts';
import { remember } from '../../../core/lazy.ts';
import { sortedEntries } from '../../../core/order.ts';
import type { Fingerprint } from '../fingerprint.ts';
import type { Outcome } from '../judging/outcome.ts';
import { UNLABELLED } from '../predictions.ts';
import type { FamilyFigures, SetResult, TagFigures } from '../result.ts';
import { Bands } from './bands.ts';
import { countDocument, countSides, countSpan } from './count.ts';
import type { ScoreCounts } from './counts.ts';
import { baitsOf, figuresOf, noiseOf, recallOf, spanFiguresOf, viewOf } from './figures.ts';
import { HeldTally } from './held.ts';
import { LabelCounts } from './label-counts.ts';
import { Pairs } from './pairs.ts';
import { type Cluster, Clusters, newTally, Tally } from './tally.ts';
import { TierCounts } from './tiers.ts';

/** In code points. */
const LENGTH_EDGES = [100, 300, 1000, 3000];
const TAG_WITHIN_A_TYPE = 'form:';

function newTallies(): Map<string, Tally> {
  return new Map();
}

function tagFigures(tag: string, type: string | null, tally: Tally): TagFigures {
  return {
    tag,
    type,
    exact: recallOf(tally, 'exactRecall'),
    partial: recallOf(tally, 'partialRecall'),
    contained: recallOf(tally, 'containedRecall'),
    leak: recallOf(tally, 'leak'),
  };
}

/** The counts of one split of one set, whole and broken down. */
export class SetCounts {
  readonly #clusters = new Clusters();
  readonly #pairs = new Pairs();
  readonly #whole = new Tally();
  readonly #byType = newTallies();
  readonly #byTag = newTallies();
  readonly #byTypeAndForm = new Map<string, Map<string, Tally>>();
  readonly #byLength = new Bands(LENGTH_EDGES, newTally);
  readonly #byFamily = newTallies();
  readonly #byFamilyAndKind = new Map<string, Map<string, Tally>>();
  readonly #byNoise = newTallies();
  readonly #confusions = new Map<string, LabelCounts>();
  readonly #outOfScope = new LabelCounts();
  readonly #ignored = new LabelCounts();
  readonly #held = new Map<string, HeldTally>();
  readonly #tiers: TierCounts | undefined;

  constructor(tiers: readonly string[]) {
    this.#tiers = tiers.length > 0 ? new TierCounts(tiers) : undefined;
  }

  add(outcome: Outcome, content: Fingerprint, print: Fingerprint): void {
    const { document, offsets } = outcome;
    const cluster = this.#clusters.of(document.template, content);
    const counts = countDocument(outcome);
    this.#whole.at(cluster).add(counts);
    this.#byLength.at(offsets.length).at(cluster).add(counts);
    remember(this.#byFamily, document.family, newTally).at(cluster).add(counts);
    for (const [type, sides] of outcome.byType) {
      countSides(remember(this.#byType, type, newTally).at(cluster), sides, outcome);
    }
    this.#addTags(outcome, counts, cluster);
    this.#addBaits(outcome, cluster);
    this.#addLabels(outcome);
    this.#addPair(outcome, counts, cluster);
    this.#tiers?.add(outcome);
    remember(this.#held, madeBy(document), () => new HeldTally()).add(outcome, counts, print);
  }

  result(identity: Pick<SetResult, 'set' | 'split' | 'digest'>): SetResult {
    return {
      ...identity,
      ...figuresOf(this.#whole),
      byType: sortedEntries(this.#byType, TYPES)
        .map(([type, tally]) => ({ type, ...spanFiguresOf(tally) }))
        .filter(({ leak, exact }) => leak.gold > 0 || exact.predicted > 0),
      byTag: [
        ...sortedEntries(this.#byTag).map(([tag, tally]) => tagFigures(tag, null, tally)),
        ...sortedEntries(this.#byTypeAndForm, TYPES).flatMap(([type, forms]) =>
          sortedEntries(forms).map(([tag, tally]) => tagFigures(tag, type, tally)),
        ),
      ],
      byLength: this.#byLength.list().map(({ from, to, value: tally }) => ({
        from,
        to,
        documents: tally.sum().documents,
        exact: viewOf(tally, 'exact'),
        partial: viewOf(tally, 'partial'),
        contained: viewOf(tally, 'contained'),
        leak: recallOf(tally, 'leak'),
      })),
      byFamily: this.#families(),
      byNoise: sortedEntries(this.#byNoise).map(([noise, tally]) => ({ noise, ...noiseOf(tally) })),
      confusions: sortedEntries(this.#confusions, TYPES)
        .flatMap(([gold, labels]) =>
          labels.list().map(({ label, count }) => ({ gold, predicted: label, count })),
        )
        .sort((a, b) => b.count - a.count),
      tiers: this.#tiers?.result() ?? null,
      outOfScope: this.#outOfScope.list(),
      ignored: this.#ignored.list(),
      held: sortedEntries(this.#held).map(([family, tally]) => tally.result(family)),
    };
  }

  #families(): FamilyFigures[] {
    return sortedEntries(this.#byFamily)
      .filter(([family]) => family !== '' || this.#byFamilyAndKind.has(family))
      .map(([family, tally]) => {
        const kinds = sortedEntries(this.#byFamilyAndKind.get(family) ?? newTallies());
        return {
          family,
          ...figuresOf(tally),
          byKind: kinds.map(([kind, each]) => ({ kind, baits: baitsOf(each) })),
        };
      });
  }

  #addTags({ document, spans }: Outcome, counts: ScoreCounts, cluster: Cluster): void {
    if (counts.spans === 0) return;
    for (const tag of document.tags) remember(this.#byTag, tag, newTally).at(cluster).add(counts);
    for (const judged of spans.items) {
      const { tags, type } = judged.span;
      for (const tag of tags) {
        if (document.tags.includes(tag)) continue;
        const tallies = tag.startsWith(TAG_WITHIN_A_TYPE)
          ? remember(this.#byTypeAndForm, type, newTallies)
          : this.#byTag;
        countSpan(remember(tallies, tag, newTally).at(cluster), judged);
      }
    }
  }

  #addBaits({ document, baits }: Outcome, cluster: Cluster): void {
    for (const { bait, sprung } of baits) {
      const family = bait.family || document.family;
      const ofKind = remember(remember(this.#byFamilyAndKind, family, newTallies), bait.kind, newTally);
      for (const tally of [this.#whole, remember(this.#byFamily, family, newTally), ofKind]) {
        const counts = tally.at(cluster);
        counts.baits++;
        if (sprung) counts.sprung++;
      }
    }
  }

  #addLabels({ spans, predictions, ignored }: Outcome): void {
    for (const label of ignored) this.#ignored.add(label);
    for (const prediction of predictions.items) {
      if (prediction.type === UNLABELLED) continue;
      if (!prediction.counted) this.#outOfScope.add(prediction.type);
      const mistaken = prediction.partial ? undefined : spans.firstTouching(prediction);
      if (mistaken)
        remember(this.#confusions, mistaken.span.type, () => new LabelCounts()).add(prediction.type);
    }
  }

  #addPair(outcome: Outcome, counts: ScoreCounts, cluster: Cluster): void {
    const pair = this.#pairs.add(outcome, counts, cluster);
    if (!pair) return;
    const tallies = [this.#whole, remember(this.#byFamily, pair.family, newTally)];
    if (pair.noise !== undefined) tallies.push(remember(this.#byNoise, pair.noise, newTally));
    for (const tally of tallies) tally.at(pair.cluster).add(pair.counts);
  }
}
