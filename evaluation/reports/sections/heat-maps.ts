import { paragraph } from '../../../core/text/blocks.ts';
import { listOf, plural } from '../../../core/text/words.ts';
import type { FamilyFigures, SetResult } from '../../scoring/result.ts';
import { type Harm, harm, notFound, resultOf, shareCell, wrongTwins } from '../measures.ts';
import type { Cell, ErrorFilter, ListedError } from '../page.ts';
import { fitsFilter, fold, type Grid, grid, type PagePart } from '../page.ts';
import type { ScoredDetector, ScoredDetectors } from '../scored-detectors.ts';
import { familyInWords } from '../words/families.ts';
import { headlineResults, leadingResults } from '../words/parts.ts';
import { fullName, NAME_TAGS } from '../words/sets.ts';
import { typeInWords } from '../words/types.ts';
import { FALSE_ALARM, LEFT_SHOWING } from './errors.ts';

interface HeatMap {
  subject: string;
  /** What a row's whole counts. Null where it differs from detector to detector. */
  unit: string | null;
  rows(result: SetResult): [name: string, harm: Harm][];
  inWords?(row: string): string | undefined;
  /** Which errors are a row's examples. */
  examples(row: string): ErrorFilter;
  isUnsupported?(scored: ScoredDetector, row: string): boolean;
}

/** The detectors, and the errors that a cell can lead to. */
export interface Mapped {
  detectors: ScoredDetectors;
  errors: readonly ListedError[];
}

function heatMap(
  { detectors, errors }: Mapped,
  result: SetResult,
  map: HeatMap,
  title = fullName(result),
): Grid[] {
  const columns = detectors.map((scored) => ({ scored, harms: new Map(map.rows(resultOf(scored, result))) }));
  const rows = map.rows(result).filter(([, { whole }]) => whole > 0 || map.unit === null);
  const linkOf = ({ name }: ScoredDetector, row: string): Cell['link'] => {
    const filter = { detector: name, set: result.set, ...map.examples(row) };
    return errors.some((error) => fitsFilter(error, filter)) ? { to: 'errors', filter } : undefined;
  };
  return grid({
    title,
    look: 'heat',
    columns: [{ text: map.subject }, ...detectors.map(({ name }) => ({ text: name }))],
    rows: rows.map(([row, { whole }]) => [
      {
        text: row || '(none)',
        note: [map.inWords?.(row), map.unit && plural(whole, map.unit)].filter(Boolean).join('; '),
      },
      ...columns.map(({ scored, harms }) => ({
        ...shareCell(harms.get(row)),
        unsupported: map.isUnsupported?.(scored, row),
        link: harms.get(row)?.part ? linkOf(scored, row) : undefined,
      })),
    ]),
  });
}

function explained(maps: readonly PagePart[], ...sentences: (string | false)[]): PagePart[] {
  return maps.length === 0 ? [] : [paragraph(...sentences), ...maps];
}

const TYPE: HeatMap = {
  subject: 'Type',
  unit: 'value',
  rows: ({ byType }) => byType.map(({ type, leak }) => [type, notFound(leak)]),
  inWords: typeInWords,
  examples: (type) => ({ type, problem: LEFT_SHOWING }),
  isUnsupported: ({ score }, type) => score.neverPredicted.includes(type),
};

export function byType(mapped: Mapped): PagePart[] {
  const { detectors } = mapped;
  const unsupported = detectors
    .filter(({ score }) => score.neverPredicted.length > 0)
    .map(({ name, score }) => `${name}: ${listOf(score.neverPredicted)}.`);
  const notes = [{ title: 'Types that a detector appears not to support', lines: unsupported }];
  const maps = headlineResults(detectors[0].score).flatMap((result) => heatMap(mapped, result, TYPE));
  return explained(
    maps.length > 0 && unsupported.length > 0 ? [...maps, { kind: 'notes', notes }] : maps,
    'The share of each type of personal data that is left showing, wholly or in part, with its 95% interval. A stronger shade is worse, and an underlined figure leads to its examples.',
    unsupported.length > 0 &&
      'A dagger (†) marks a type that the detector never once predicted, and so appears not to support. It may still mask such a value under another label.',
  );
}

const NAME_FORM: HeatMap = {
  subject: 'Written as',
  examples: (form) => ({ form, problem: LEFT_SHOWING }),
  unit: 'value',
  rows: ({ byTag }) =>
    [...NAME_TAGS].flatMap(([tag, name]) =>
      byTag.filter((row) => row.tag === tag).map(({ leak }): [string, Harm] => [name, notFound(leak)]),
    ),
};

export function byCaseAndScript(mapped: Mapped): PagePart[] {
  const { detectors } = mapped;
  const results = headlineResults(detectors[0].score).filter(({ byTag }) =>
    byTag.some(({ tag }) => /^(case|script):/.test(tag)),
  );
  return explained(
    results.flatMap((result) => heatMap(mapped, result, NAME_FORM)),
    'A Greek name changes its ending with its part in the sentence, and may be written in Latin letters, in capitals or without accents.',
    'This is the share of names left showing in each form.',
  );
}

function familyMap(unit: string, harmOf: (family: FamilyFigures) => Harm, problem?: string): HeatMap {
  return {
    subject: 'Family',
    inWords: familyInWords,
    examples: (family) => ({ family, ...(problem && { problem }) }),
    unit,
    rows: ({ byFamily }) => byFamily.map((row) => [row.family, harmOf(row)]),
  };
}

const BAITS = familyMap('look-alike', ({ baits }) => harm(baits.sprung, baits.total, baits), FALSE_ALARM);
const NEGATIVES = familyMap(
  'document',
  ({ negatives }) => harm(negatives.flagged, negatives.total, negatives),
  FALSE_ALARM,
);
const TWINS = familyMap('pair', wrongTwins);

export function byTrap(mapped: Mapped): PagePart[] {
  const { detectors } = mapped;
  const results = leadingResults(detectors[0].score).filter(({ noise }) => !noise);
  const maps = (chosen: readonly SetResult[], map: HeatMap, what: string): Grid[] =>
    chosen.flatMap((result) => heatMap(mapped, result, map, `${fullName(result)}: ${what}`));
  const unpaired = results.filter(({ twins }) => !twins);
  const harmless = unpaired.filter(({ leak }) => leak.gold === 0);
  const gold = unpaired.filter(({ leak }) => leak.gold > 0);
  const twins = maps(results, TWINS, 'pairs not told apart');
  const amongData = maps(gold, BAITS, 'look-alikes masked');
  const chief = maps(harmless, BAITS, 'look-alikes masked');
  return explained(
    [
      ...chief,
      ...fold('Whole documents flagged, by family', maps(unpaired, NEGATIVES, 'documents flagged')),
      ...(chief.length > 0 ? fold('Look-alikes that stand among personal data', amongData) : amongData),
      ...twins,
    ],
    'A look-alike is something harmless, such as an invoice number, that resembles personal data. Masking it is a false alarm. A family is one kind of look-alike.',
    twins.length > 0 &&
      'Twins are two documents with the same string, which is personal data in only one. Both must be right.',
  );
}

const NOISE: HeatMap = {
  subject: 'Noise',
  inWords: familyInWords,
  examples: (family) => ({ family, problem: LEFT_SHOWING }),
  unit: null,
  rows: ({ byNoise }) => byNoise.map((row) => [row.noise, harm(row.lost, row.protected, row)]),
};

export function byNoise(mapped: Mapped): PagePart[] {
  const { detectors } = mapped;
  return explained(
    leadingResults(detectors[0].score).flatMap((result) => heatMap(mapped, result, NOISE)),
    'Each document is given twice: clean, and with one kind of noise, such as scanning errors.',
    'Of the values that a detector masks in the clean one, this is the share that shows in the noisy one.',
    'A dash means that it masked none to begin with.',
  );
}
