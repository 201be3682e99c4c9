import { listOf, plural } from '../../../core/text/words.ts';
import type { Conclusion, Leaders } from '../conclusion.ts';
import { FLAGGED, LEAKED, OVER_MASKED } from '../measures.ts';
import { percent } from '../words/format.ts';
import { shortName } from '../words/sets.ts';
import { describeRule } from '../words/verdicts.ts';
import type { Wording } from './wording.ts';

const MOST_NAMED = 3;

function shares({ best }: Leaders): string {
  const [low, high] = [best[0], best.at(-1)].map((each) => `${percent(each?.share ?? null)}%`);
  return low === high ? `${low}` : `${low} to ${high}`;
}

function place({ result }: Leaders): string {
  return `in ${shortName(result)}`;
}

function ofAll({ of, isAlone, masksAll, bySet, passing }: Conclusion): string {
  const who = isAlone ? bySet[0]?.best[0]?.name : 'The detectors are too close to tell apart: each';
  const rates = listOf(bySet.map((each) => `${shares(each)} ${place(each)}`));
  const what =
    of === 'leaks'
      ? `leaves personal data showing at a rate of ${rates}`
      : `raises a false alarm in ${listOf(bySet.map(shares))} of harmless documents`;
  const gate =
    passing &&
    (isAlone
      ? `, and ${passing.length > 0 ? 'passes' : 'fails'} the gate`
      : `; ${passers(passing)} the gate`);
  return `${who} ${what}${masksAll ? ', but only by masking nearly all text' : ''}${gate ?? ''}.`;
}

function passers(passing: readonly string[]): string {
  return passing.length === 0
    ? 'none passes'
    : `${listOf(passing, MOST_NAMED)} pass${passing.length > 1 ? '' : 'es'}`;
}

function ofSeveral({ of, bySet, setAside, passing }: Conclusion): string {
  const leaders = bySet.map((each) => {
    const names = listOf(
      each.best.map(({ name }) => name),
      MOST_NAMED,
    );
    return `${place(each)} by ${names} (${shares(each)}${each.best.length > 1 ? ', too close to tell apart' : ''})`;
  });
  const aside =
    setAside.length > 0
      ? `Apart from ${listOf(
          setAside.map((name) => `"${name}"`),
          MOST_NAMED,
        )}, which mask${setAside.length > 1 ? '' : 's'} nearly all text, the`
      : 'The';
  const gate = passing && passers(passing);
  const what =
    of === 'leaks' ? 'least personal data is left showing' : 'fewest harmless documents are flagged';
  return `${aside} ${what} ${leaders.join(', and ')}${gate ? `; ${gate} the gate` : ''}.`;
}

export const ENGLISH_WORDING: Wording = {
  lang: 'en',
  figures: (text) => text,
  title: (names) =>
    `How well ${names.length > 1 ? `${names.length} detectors protect` : `${names[0]} protects`} personal data`,
  conclusion: (conclusion) => (conclusion.areAllTied ? ofAll : ofSeveral)(conclusion),
  extent: ({ documents, edition, threshold, ignore, families }) =>
    [
      edition === null
        ? `Measured on ${plural(documents, 'document')}.`
        : `Measured on ${plural(documents, 'synthetic document')} of pagida's edition ${edition}.`,
      threshold !== null && `Predictions that score under ${threshold} are dropped.`,
      ignore.length > 0 && `Masked on purpose, and so not counted: ${listOf(ignore, 6)}.`,
      families.length > 0 && `Only these families were scored: ${listOf(families, 6)}.`,
      'Less is better.',
    ]
      .filter(Boolean)
      .join(' '),
  rule: (checks) => `${describeRule(checks)}.`,
  setName: shortName,
  columns: {
    detector: 'Detector',
    leaked: LEAKED.title,
    overMasked: OVER_MASKED.title,
    flagged: FLAGGED.title,
    gate: 'Gate',
    baseline: 'Baseline',
  },
  verdicts: { passed: 'Passed', failed: 'Failed' },
  titles: {
    summary: 'Summary',
    gate: 'All that the gate asks for',
    worst: 'What is most often left showing',
    terms: 'What the words mean',
    limits: 'Not measured',
    warnings: 'Read with care',
  },
  terms: {
    leaked: 'A value, such as a name or a tax number, is left showing unless all of it is masked.',
    overMasked: '"Masked without need" is the share of the masked text that is not personal data.',
    flagged: 'A harmless document has no personal data, and is flagged if anything in it is masked.',
    gate: 'The gate is a set of pass marks that were chosen for this test. Passing it says nothing of what it does not ask.',
    baseline: 'The baseline is an earlier result, from which nothing may get worse.',
    range: 'The small range beside a figure is its 95% confidence interval.',
  },
  limits: {
    synthetic:
      'Your own documents. These are synthetic, and rich in things that only look like personal data.',
    untyped:
      'Anything that this data does not mark as personal, which usually includes diagnoses, salaries and beliefs.',
    context: 'Whether the words left over still point to someone.',
  },
  nothingShows: 'nothing',
};
