// Prints the tables of docs/results.md from the files that bench/results.sh wrote: `result-tables.js FOLDER`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '../core/text/words.ts';
import { PLACES } from '../evaluation/detectors/reach/gateway/model-api.ts';
import {
  FLAGGED,
  type Harm,
  harm,
  LEAKED,
  notFound,
  OVER_MASKED,
  wrongTwins,
} from '../evaluation/reports/measures.ts';
import { rate } from '../evaluation/reports/words/format.ts';
import type { RoundtripResult } from '../evaluation/roundtrip/roundtrip.ts';
import type { DiffResult } from '../evaluation/scoring/diff.ts';
import type { ScoreResult, SetResult } from '../evaluation/scoring/result.ts';

const DETECTORS = Object.entries({
  'presidio-tuned': 'Presidio, tuned',
  presidio: 'Presidio',
  spacy: 'spaCy',
  euredact: 'euredact',
  'bert-base-ner': 'bert-base-NER',
  openredaction: 'openredaction',
  datafog: 'DataFog',
  compromise: 'compromise',
  rules: '`rules`',
  shapes: '`shapes`',
  everything: '`everything`',
});
const GOLD = ['gold-el', 'gold-en'];

function read<Result = ScoreResult>(name: string): Result {
  return JSON.parse(readFileSync(join(process.argv[2] ?? '', `${name}.json`), 'utf8')) as Result;
}

function part(name: string, set: string, split = 'main'): SetResult {
  return read(name).results.find((each) => each.set === set && each.split === split) as SetResult;
}

function share({ part: some, whole }: Harm): string {
  return whole === 0 ? '' : `${Math.round((100 * some) / whole)}%`;
}

function withInterval(each: Harm): string {
  return `${share(each)} (${each.interval?.map((end) => Math.round(100 * end)).join('–')})`;
}

function printTable(title: string, head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(
    [`## ${title}\n`, lines[0], `|---|${'--:|'.repeat(head.length - 1)}`, ...lines.slice(1), ''].join('\n'),
  );
}

function byDetector(title: string, head: readonly string[], cells: (name: string) => string[]): void {
  printTable(
    title,
    ['Detector', ...head],
    DETECTORS.map(([name, shown]) => [shown, ...cells(name)]),
  );
}

byDetector('Speed', ['Documents a second'], (name) => [rate(read(name).speed?.documentsPerSecond ?? 0)]);

for (const set of GOLD) {
  byDetector(
    set,
    [
      'Left showing',
      'The same, holdout',
      'People exposed',
      'Masked without need',
      'The same, with `--ignore`',
      '`exact` F1',
    ],
    (name) => {
      const main = part(name, set);
      const leaks = [main, part(name, set, 'holdout')].map((each) => withInterval(LEAKED.of(each)));
      const needless = [main, part(`${name}.ignoring`, set)].map((each) => share(OVER_MASKED.of(each)));
      return [...leaks, share(notFound(main.people)), ...needless, (main.exact.f1 ?? 0).toFixed(2)];
    },
  );
}

byDetector(
  'Traps',
  [
    'Negative documents flagged',
    'The same, with `--ignore`',
    '`plain` documents flagged',
    'Twins not told apart',
    'Masked values lost to noise',
  ],
  (name) => {
    const negative = part(name, 'negative');
    const plain = negative.byFamily.find(({ family }) => family === 'plain')?.negatives ?? negative.negatives;
    const { noise } = part(name, 'robustness');
    return [
      withInterval(FLAGGED.of(negative)),
      share(FLAGGED.of(part(`${name}.ignoring`, 'negative'))),
      share(harm(plain.flagged, plain.total, plain)),
      share(wrongTwins(part(name, 'twins'))),
      noise ? share(harm(noise.lost, noise.protected, noise)) : '',
    ];
  },
);

const rivals = DETECTORS.filter(([name]) => name !== 'everything');
const families = rivals.map(([name]) =>
  part(name, 'negative').byFamily.filter(({ baits }) => baits.total > 0),
);
printTable(
  'Families',
  ['Family', ...rivals.map(([, shown]) => shown)],
  (families[0] ?? []).map(({ family }, row) => [
    `\`${family}\``,
    ...families.map((each) => `${Math.round(100 * (each[row]?.baits.rate ?? 0))}%`),
  ]),
);

const leaksOf = (name: string): string[] => GOLD.map((set) => share(LEAKED.of(part(name, set))));
const emailsOf = (name: string): string[] =>
  GOLD.flatMap((set) => part(name, set).byType.filter(({ type }) => type === 'EMAIL')).map(({ leak }) =>
    share(notFound(leak)),
  );

printTable(
  'Masked text',
  [
    'Redactor',
    'Left showing, Greek',
    'Left showing, English',
    'Emails left showing, Greek',
    'Emails left showing, English',
    'Doubtful',
    'Unrelated',
  ],
  ['redactpii', 'scrubadub', 'arcjet', 'datafog', 'openredaction'].map((tool) => {
    const [name, { doubtful, unrelated }] = [`${tool}-text`, read(`${tool}-text`).answers];
    return [tool, ...leaksOf(name), ...emailsOf(name), count(doubtful), count(unrelated)];
  }),
);

printTable(
  'Two routes',
  ['Tool', 'Leaks only by its text', 'Leaks only by its spans'],
  ['datafog', 'openredaction'].map((tool) => {
    const { results } = read<DiffResult>(`${tool}.routes`);
    return [
      tool,
      ...(['new', 'fixed'] as const).map((key) =>
        count(results.reduce((sum, { leaks }) => sum + leaks[key], 0)),
      ),
    ];
  }),
);

printTable(
  'Gateways',
  ['Gateway', ...PLACES.map((place) => `\`${place}\``)],
  ['cloakwall', 'llm-redact'].map((gateway) => [
    gateway,
    ...PLACES.map((place) => leaksOf(`${gateway}-${place}`).join(', ')),
  ]),
);

printTable(
  'Round trips',
  ['System', 'Identical', 'Unrestored', 'Damaged', 'Wrong person', 'Checks that fail'],
  ['euredact', 'openredaction', 'arcjet', 'cloakwall', 'llm-redact'].map((tool) => {
    const { values, checks } = read<RoundtripResult>(`${tool}.roundtrip`);
    const failed = checks.filter(({ passed }) => !passed).map(({ check }) => `\`${check}\``);
    return [
      tool,
      ...[values.identical, values.unrestored, values.damaged, values['wrong-person']].map(count),
      failed.join(', ') || 'None',
    ];
  }),
);
