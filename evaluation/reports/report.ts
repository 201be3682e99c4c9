import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { STANDARD_STREAM } from '../../core/input/bytes.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import {
  flagSchema,
  oneOfNames,
  optional,
  pathSchema,
  readArgument,
  readOptions,
  sharedOptions,
} from '../../core/input/options.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { isAsGenerated } from '../../sets/data/read/dataset.ts';
import type { RoundtripResult } from '../roundtrip/roundtrip.ts';
import type { DiffResult } from '../scoring/diff.ts';
import { readBaseline } from '../scoring/gate/baseline-file.ts';
import { openData } from '../scoring/input/data.ts';
import type { DataInput } from '../scoring/options.ts';
import { dataSchema, SCORING_OPTIONS } from '../scoring/options.ts';
import type { ScoreResult } from '../scoring/result.ts';
import type { ScoreOptions } from '../scoring/score.ts';
import { VERDICT_OPTIONS } from '../scoring/score.ts';
import { pageAsHtml } from './html/document.ts';
import { pageAsMarkdown } from './markdown.ts';
import { readOtherResults } from './other-results.ts';
import { type ScoredDetector, scoreDetectors } from './scored-detectors.ts';
import { composePage } from './sections/compose.ts';
import { composeOnePage } from './sections/one-page.ts';
import { ENGLISH_WORDING } from './wording/english.ts';
import { GREEK_WORDING } from './wording/greek.ts';

/** How many errors the list may hold for each of so many detectors. In HTML, that is enough for three of every sort. */
const FORMATS = {
  html: { render: pageAsHtml, errors: (detectors: number) => Math.max(600, 2000 / detectors) },
  markdown: { render: pageAsMarkdown, errors: (detectors: number) => 100 / detectors },
};

const WORDINGS = { en: ENGLISH_WORDING, el: GREEK_WORDING };

type OneOrMore<T> = T | readonly T[];

export interface ReportOptions extends Omit<ScoreOptions, 'errors' | 'onMistake'> {
  /** The file to write. Without it, the report is only returned. */
  out?: string | undefined;
  /** Default: Markdown if `out` ends in .md, else HTML. */
  format?: 'html' | 'markdown' | undefined;
  /** Whether to quote documents that pagida did not generate. They may hold real personal data. */
  includeText?: boolean | undefined;
  /** Write one printable page in place of the whole report. */
  summary?: boolean | undefined;
  /** The language of that page. Default: `en`. */
  lang?: 'en' | 'el' | undefined;
  /** Results of `diff` to show too, or the paths of their JSON. */
  diff?: OneOrMore<string | DiffResult> | undefined;
  /** Results of `roundtrip` to show too, or the paths of their JSON. */
  roundtrip?: OneOrMore<string | RoundtripResult> | undefined;
}

const OPTIONS = sharedOptions({
  ...SCORING_OPTIONS,
  ...VERDICT_OPTIONS,
  out: pathSchema('name the file to write').optional(),
  format: optional(oneOfNames('format', ['html', 'markdown'])),
  includeText: optional(flagSchema),
  summary: z.unknown().optional(),
  lang: z.unknown().optional(),
  diff: z.unknown().optional(),
  roundtrip: z.unknown().optional(),
} satisfies ShapeOf<ReportOptions>);

export interface ReportResult {
  /** The whole report. */
  content: string;
  format: 'html' | 'markdown';
  /** False when some detector fails a gate or a baseline that the options asked for. */
  passed: boolean;
  /** Whether the report may quote the documents. */
  includesText: boolean;
  /** In the order given, each under its name in the report. */
  detectors: { name: string; passed: boolean; score: ScoreResult }[];
}

/** In `--out *.jsonl`, the shell hands over the first predictions file as the place to write. */
const DATA_FILE = /\.(jsonl?|ndjson|ya?ml|parquet)(\.gz)?$/i;

const langSchema = oneOfNames('language', ['en', 'el']).default('en');

const PATHS_RULE = 'give the path of a predictions file, or a list of such paths';
const pathsSchema = z.preprocess(
  (paths) => [paths].flat(),
  z.array(pathSchema(PATHS_RULE)).min(1, PATHS_RULE),
);

/** Scores one detector or several on the same data, and sets them side by side on one page. */
export async function report(
  data: DataInput,
  predictions: string | readonly string[],
  given: ReportOptions = {},
): Promise<ReportResult> {
  readArgument('data', dataSchema, data);
  const paths = readArgument('predictions', pathsSchema, predictions);
  const { out, format: chosenFormat, includeText, ...options } = readOptions(OPTIONS, given);
  // The options may hold keys of the caller's own, so `lang` is read only for a summary.
  const summary = options.summary === true;
  const wording = WORDINGS[readArgument('lang', langSchema, summary ? options.lang : undefined)];
  const others = readOtherResults(options);
  const format = chosenFormat ?? (/\.(md|markdown)(\.gz)?$/i.test(out ?? '') ? 'markdown' : 'html');
  if ([data, ...paths].filter((input) => input === STANDARD_STREAM).length > 1) {
    throw new InputError('only one input can be standard input; name files for the others');
  }
  if (out !== undefined && DATA_FILE.test(out)) {
    throw new InputError('a report is HTML or Markdown; give --out a name such as report.html', {
      file: out,
    });
  }
  const { render, errors } = FORMATS[format];
  const method =
    options.baseline === undefined ? options.method : readBaseline(options.baseline, options.method).method;
  const opened = await openData(data, { ...options, method });
  const scored = await scoreDetectors(opened, paths, options, summary ? 0 : Math.floor(errors(paths.length)));
  const generated = isAsGenerated(opened);
  const includesText = !summary && (generated || includeText === true);
  const all = scored as [ScoredDetector, ...ScoredDetector[]];
  const source = { generated, includesText, mayQuoteAny: includeText === true };
  const content = render(
    summary ? composeOnePage(all, generated, wording) : composePage(all, source, others),
  );
  if (out !== undefined) {
    const files = [options.labels, options.gateFile, options.baseline, options.diff, options.roundtrip]
      .flat()
      .filter((it) => typeof it === 'string');
    await writeAside(out, content, { inputs: [...opened.files, ...paths, ...files] });
  }
  const gateCounts = Boolean(options.gate) || options.gateFile !== undefined;
  const detectors = scored.map(({ name, score }) => {
    const failed = (gateCounts && score.gate?.passed === false) || score.baseline?.passed === false;
    return { name, passed: !failed, score };
  });
  return { content, format, passed: detectors.every(({ passed }) => passed), includesText, detectors };
}
