// Gateway runs, diffs and round trips.

import { bullets, paragraph } from '../../../core/text/blocks.ts';
import { count } from '../../../core/text/words.ts';
import { LEAKED, resultOf, shareCell } from '../measures.ts';
import type { OtherResults, StoredDiff } from '../other-results.ts';
import { fold, grid, type PagePart } from '../page.ts';
import type { ScoredDetectors } from '../scored-detectors.ts';
import { diffDetails, diffVerdict } from '../views/diff.ts';
import { CHECK_WORDS, roundtripBlocks } from '../views/roundtrip.ts';
import { detectorName } from '../words/format.ts';
import { headlineResults } from '../words/parts.ts';
import { shortName } from '../words/sets.ts';

const PLACES = new Map([
  ['user', "the user's last message"],
  ['system', 'the system message'],
  ['history', 'an earlier message'],
  ['tool-result', "a tool's result"],
  ['tool-arguments', "a tool call's arguments"],
]);

export function gateways(detectors: ScoredDetectors): PagePart[] {
  const runs = detectors.flatMap((scored) => {
    const { place, api } = scored.score.detector?.meta ?? {};
    return api && PLACES.has(String(place)) ? [{ scored, place: PLACES.get(String(place)) as string }] : [];
  });
  if (runs.length === 0) return [];
  const gold = headlineResults(detectors[0].score).filter(({ leak }) => leak.gold > 0);
  return [
    paragraph(
      'A gateway stands between its users and a model. Each row puts the documents in one place of the request, and counts what reached the model.',
      'A request that the gateway refused counts as masked whole.',
    ),
    ...grid({
      title: 'By the place in the request',
      look: 'intervals',
      columns: [
        { text: 'Run' },
        { text: 'The text stood in' },
        ...gold.map((result) => ({ text: shortName(result), group: { text: LEAKED.title } })),
        { text: 'Requests refused' },
      ],
      rows: runs.map(({ scored, place }) => [
        { text: scored.name },
        { text: place },
        ...gold.map((result) => shareCell(LEAKED.of(resultOf(scored, result)))),
        { text: count(scored.score.answers.blocked) },
      ]),
    }),
  ];
}

/** Each result is of its own data, and is quoted only if that was generated, or on request. */
export function changes(
  { diffs }: OtherResults,
  detectors: ScoredDetectors,
  mayQuoteAny: boolean,
): PagePart[] {
  const nameOf = ({ detector, predictions }: StoredDiff['old']): string =>
    detectors.find(({ score }) => score.predictions.digest === predictions.digest)?.name ??
    `another run of ${detectorName(detector)}`;
  return diffs.flatMap((diff) => [
    paragraph(
      `From ${nameOf(diff.old)} to ${nameOf(diff.new)}, value by value.`,
      diff.new.data.digest !== detectors[0].score.data.digest &&
        'This diff was made on other documents than the rest of the report.',
      'A new leak is a value that was masked whole and is now left showing.',
    ),
    ...diffVerdict(diff),
    ...fold(
      'By type, tag and template',
      diffDetails(diff, { withText: mayQuoteAny || diff.new.data.seed !== null }),
    ),
  ]);
}

export function roundTrips({ roundtrips }: OtherResults, mayQuoteAny: boolean): PagePart[] {
  return roundtrips.flatMap((result) => [
    paragraph(
      `${result.name} masked each document, a stand-in for the model answered, and ${result.name} put the values back.`,
    ),
    ...roundtripBlocks(result, mayQuoteAny || result.generated),
    ...fold(
      'What each check does',
      bullets(result.checks.map(({ check }) => `${check}: ${CHECK_WORDS[check]}.`)),
    ),
  ]);
}
