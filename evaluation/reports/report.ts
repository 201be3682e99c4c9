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
import { readBaseline } from '../scoring/gate/baseline.ts';
import { openData } from '../scoring/input/data.ts';
import type { DataInput } from '../scoring/options.ts';
import { dataSchema, SCORING_OPTIONS } from '../scoring/options.ts';
import type { ScoreResult } from '../scoring/result.ts';
import type { ScoreOptions } from '../scoring/score.ts';
import { VERDICT_OPTIONS } from '../scoring/score.ts';
import { pageAsHtml } from './html/document.ts';
import { pageAsMarkdown } from './markdown.ts';
import { type ScoredDetector, scoreDetectors } from './scored-detectors.ts';
import { composePage } from './sections/compose.ts';

/** `errors` is how many the list may hold, shared among the detectors. */
const FORMATS = {
  html: { render: pageAsHtml, errors: 2000 },
  markdown: { render: pageAsMarkdown, errors: 100 },
};

export interface ReportOptions extends Omit<ScoreOptions, 'errors' | 'onMistake'> {
  /** The file to write. Without it, the report is only returned. */
  out?: string | undefined;
  /** Default: Markdown if `out` ends in .md, else HTML. */
  format?: 'html' | 'markdown' | undefined;
  /** Whether to quote documents that pagida did not generate. They may hold real personal data. */
  includeText?: boolean | undefined;
}

const OPTIONS = sharedOptions({
  ...SCORING_OPTIONS,
  ...VERDICT_OPTIONS,
  out: pathSchema('name the file to write').optional(),
  format: optional(oneOfNames('format', ['html', 'markdown'])),
  includeText: optional(flagSchema),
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
  const scored = await scoreDetectors(opened, paths, options, Math.floor(errors / paths.length));
  // Someone may have added real documents to a file that is not as pagida wrote it.
  const generated = opened.manifest !== null && opened.editedFiles().length === 0;
  const includesText = generated || includeText === true;
  const content = render(
    composePage(scored as [ScoredDetector, ...ScoredDetector[]], { generated, includesText }),
  );
  if (out !== undefined) {
    const others = [options.labels, options.gateFile, options.baseline].filter(
      (it) => typeof it === 'string',
    );
    await writeAside(out, content, { inputs: [...opened.files, ...paths, ...others] });
  }
  const gateCounts = Boolean(options.gate) || options.gateFile !== undefined;
  const detectors = scored.map(({ name, score }) => {
    const failed = (gateCounts && score.gate?.passed === false) || score.baseline?.passed === false;
    return { name, passed: !failed, score };
  });
  return { content, format, passed: detectors.every(({ passed }) => passed), includesText, detectors };
}
