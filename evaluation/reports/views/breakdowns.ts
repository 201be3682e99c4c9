import { PLAIN_FAMILY } from '../../../core/document.ts';
import { type Block, paragraph, table } from '../../../core/text/blocks.ts';
import { count } from '../../../core/text/words.ts';
import type { Recall, SetResult, TagFigures } from '../../scoring/result.ts';
import { band, outOf, percent, withInterval } from '../words/format.ts';

/** Some tables of one set and split. */
export type Breakdown = (result: SetResult) => Block[];

function both({ recall, precision }: Pick<SetResult['bytes'], 'recall' | 'precision'>): string {
  return `${percent(recall)}/${percent(precision)}`;
}

function recall({ recall, recallInterval }: Recall): string {
  return withInterval(recall, recallInterval);
}

export const byType: Breakdown = ({ byType, leak }) => {
  if (leak.gold === 0) {
    const rows = byType
      .toSorted((a, b) => b.exact.predicted - a.exact.predicted)
      .map(({ type, falsePositives: { bait, spurious } }) => [type, count(bait), count(spurious)]);
    return table(['false positives by label', 'on a bait', 'elsewhere'], rows);
  }
  return table(
    ['type', 'spans', 'predicted', 'exact', 'F1', 'partial', 'contained', 'masked', 'people', 'bytes'],
    byType.map(({ type, exact, partial, contained, leak, people, bytes }) => [
      type,
      count(leak.gold),
      count(exact.predicted),
      both(exact),
      percent(exact.f1),
      both(partial),
      both(contained),
      percent(leak.recall),
      percent(people.recall),
      both(bytes),
    ]),
  );
};

export const confusions: Breakdown = ({ confusions }) =>
  table(
    ['span', 'taken for', 'times'],
    confusions.map(({ gold, predicted, count: times }) => [gold, predicted, count(times)]),
    2,
  );

export const byTag: Breakdown = ({ byTag }) => {
  const leaks = ({ leak }: TagFigures): number => leak.gold - leak.found;
  const row = ({ tag, type, exact, contained, leak }: TagFigures): string[] => [
    type === null ? tag : `${type} ${tag}`,
    count(leak.gold),
    percent(exact.recall),
    recall(contained),
    recall(leak),
  ];
  const isOfAName = ({ tag }: TagFigures): boolean => /^(case|gender|script|letters):/.test(tag);
  const others = byTag.filter((each) => !isOfAName(each) && each.type === null);
  const forms = byTag.filter(({ type }) => type !== null);
  const worstFirst = (tags: TagFigures[]): string[][] =>
    tags.toSorted((a, b) => (a.leak.recall ?? 1) - (b.leak.recall ?? 1) || leaks(b) - leaks(a)).map(row);
  const head = ['spans', 'exact', 'contained', 'masked'];
  return [
    ...table(['recall by case and script', ...head], byTag.filter(isOfAName).map(row)),
    ...table(['recall by form, worst first', ...head], worstFirst(forms)),
    ...table(['recall by other tags, worst first', ...head], worstFirst(others)),
  ];
};

export const byLength: Breakdown = ({ byLength, leak }) =>
  table(
    ['length in characters', 'documents', 'spans', 'contained recall', 'precision', 'masked'],
    (leak.gold > 0 && byLength.length > 1 ? byLength : []).map((row) => [
      band(row),
      count(row.documents),
      count(row.leak.gold),
      recall(row.contained),
      percent(row.contained.precision),
      recall(row.leak),
    ]),
  );

export const byTrap: Breakdown = ({ byFamily }) => {
  const traps = byFamily
    .filter(({ baits, negatives }) => baits.total > 0 || negatives.total > 0)
    .sort((a, b) => Number(a.family === PLAIN_FAMILY) - Number(b.family === PLAIN_FAMILY));
  const hasNegatives = traps.some(({ negatives }) => negatives.total > 0);
  const kinds = traps
    .flatMap(({ family, byKind }) => byKind.map((row) => ({ family, ...row })))
    .filter(({ kind }) => kind !== '')
    .sort((a, b) => (b.baits.rate ?? 0) - (a.baits.rate ?? 0) || b.baits.total - a.baits.total);
  return [
    ...table(
      ['trap family', 'baits sprung', '%', ...(hasNegatives ? ['negatives flagged', '%'] : [])],
      traps.map(({ family, baits, negatives }) => [
        family === PLAIN_FAMILY ? `${family} (the control)` : family,
        outOf(baits.sprung, baits.total),
        withInterval(baits.rate, baits.rateInterval),
        ...(hasNegatives
          ? [outOf(negatives.flagged, negatives.total), withInterval(negatives.rate, negatives.rateInterval)]
          : []),
      ]),
    ),
    ...table(
      ['kind of bait', 'family', 'sprung', '%'],
      kinds.map(({ family, kind, baits }) => [
        kind,
        family,
        outOf(baits.sprung, baits.total),
        withInterval(baits.rate, baits.rateInterval),
      ]),
      2,
    ),
  ];
};

export const byTwin: Breakdown = ({ byFamily }) =>
  table(
    ['twins', 'pairs', 'gold half right', 'negative half right', 'both right', '%'],
    byFamily.flatMap(({ family, twins }) => {
      if (!twins) return [];
      const counts = [twins.total, twins.goldRight, twins.negativeRight, twins.right].map(count);
      return [[family, ...counts, withInterval(twins.rate, twins.rateInterval)]];
    }),
  );

export const byNoise: Breakdown = ({ byNoise }) =>
  table(
    ['noise', 'spans', 'masked without it', 'of those, leak with it', '%', 'newly masked'],
    byNoise.map((row) => [
      row.noise,
      ...[row.spans, row.protected, row.lost].map(count),
      withInterval(row.rate, row.rateInterval),
      count(row.gained),
    ]),
  );

export const noisyNegatives: Breakdown = ({ byNoise }) =>
  table(
    ['noise', 'negative pairs', 'false alarms without it', 'with it'],
    byNoise.flatMap(({ noise, negatives }) =>
      negatives ? [[noise, ...[negatives.pairs, negatives.without, negatives.with].map(count)]] : [],
    ),
  );

export const byTier: Breakdown = ({ tiers }) => {
  if (!tiers) return [];
  const rows = tiers.byTier.map(({ tier, found, falsePositives }) => [
    tier ?? '(no tier)',
    count(found),
    count(falsePositives),
  ]);
  return [
    ...table(['tier', 'spans found', 'false positives'], [...rows, ['combined', count(tiers.combined)]]),
    paragraph(tiers.note),
  ];
};
