/** Everything that is counted, for one span, one document or many. Fields are spelt out because this is the hot path. */
export class ScoreCounts {
  documents = 0;
  /** Every span, and those found under `leak`. */
  spans = 0;
  masked = 0;
  /** Spans in the scope. */
  gold = 0;
  exactFound = 0;
  partialFound = 0;
  containedFound = 0;
  /** Counted predictions. */
  predicted = 0;
  exactCorrect = 0;
  partialCorrect = 0;
  containedCorrect = 0;
  people = 0;
  peopleProtected = 0;
  goldBytes = 0;
  predictedBytes = 0;
  sharedBytes = 0;
  misses = 0;
  confusedMisses = 0;
  boundaryMisses = 0;
  confusedPredictions = 0;
  baitPredictions = 0;
  weight = 0;
  baits = 0;
  sprung = 0;
  negatives = 0;
  negativesFlagged = 0;
  withSpans = 0;
  withMiss = 0;
  spanFree = 0;
  spanFreeFlagged = 0;
  twins = 0;
  twinsRight = 0;
  twinsGoldRight = 0;
  twinsNegativeRight = 0;
  noisePairs = 0;
  noiseSpans = 0;
  noiseProtected = 0;
  noiseLost = 0;
  noiseGained = 0;
  negativePairs = 0;
  alarmsWithoutNoise = 0;
  alarmsWithNoise = 0;

  add(other: ScoreCounts): this {
    this.documents += other.documents;
    this.spans += other.spans;
    this.masked += other.masked;
    this.gold += other.gold;
    this.exactFound += other.exactFound;
    this.partialFound += other.partialFound;
    this.containedFound += other.containedFound;
    this.predicted += other.predicted;
    this.exactCorrect += other.exactCorrect;
    this.partialCorrect += other.partialCorrect;
    this.containedCorrect += other.containedCorrect;
    this.people += other.people;
    this.peopleProtected += other.peopleProtected;
    this.goldBytes += other.goldBytes;
    this.predictedBytes += other.predictedBytes;
    this.sharedBytes += other.sharedBytes;
    this.misses += other.misses;
    this.confusedMisses += other.confusedMisses;
    this.boundaryMisses += other.boundaryMisses;
    this.confusedPredictions += other.confusedPredictions;
    this.baitPredictions += other.baitPredictions;
    this.weight += other.weight;
    this.baits += other.baits;
    this.sprung += other.sprung;
    this.negatives += other.negatives;
    this.negativesFlagged += other.negativesFlagged;
    this.withSpans += other.withSpans;
    this.withMiss += other.withMiss;
    this.spanFree += other.spanFree;
    this.spanFreeFlagged += other.spanFreeFlagged;
    this.twins += other.twins;
    this.twinsRight += other.twinsRight;
    this.twinsGoldRight += other.twinsGoldRight;
    this.twinsNegativeRight += other.twinsNegativeRight;
    this.noisePairs += other.noisePairs;
    this.noiseSpans += other.noiseSpans;
    this.noiseProtected += other.noiseProtected;
    this.noiseLost += other.noiseLost;
    this.noiseGained += other.noiseGained;
    this.negativePairs += other.negativePairs;
    this.alarmsWithoutNoise += other.alarmsWithoutNoise;
    this.alarmsWithNoise += other.alarmsWithNoise;
    return this;
  }
}

type Field = Exclude<keyof ScoreCounts, 'add'>;

/** Each ratio that gets an interval, as its part and its whole. */
export const RATIOS = {
  exactRecall: ['exactFound', 'gold'],
  partialRecall: ['partialFound', 'gold'],
  containedRecall: ['containedFound', 'gold'],
  exactPrecision: ['exactCorrect', 'predicted'],
  partialPrecision: ['partialCorrect', 'predicted'],
  containedPrecision: ['containedCorrect', 'predicted'],
  leak: ['masked', 'spans'],
  people: ['peopleProtected', 'people'],
  byteRecall: ['sharedBytes', 'goldBytes'],
  bytePrecision: ['sharedBytes', 'predictedBytes'],
  baits: ['sprung', 'baits'],
  negatives: ['negativesFlagged', 'negatives'],
  withSpans: ['withMiss', 'withSpans'],
  spanFree: ['spanFreeFlagged', 'spanFree'],
  twins: ['twinsRight', 'twins'],
  noise: ['noiseLost', 'noiseProtected'],
} as const satisfies Record<string, readonly [Field, Field]>;

export type RatioName = keyof typeof RATIOS;
