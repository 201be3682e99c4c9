import { InputError } from '../../core/errors.ts';
import { STANDARD_STREAM } from '../../core/input/bytes.ts';
import { rejectMisspeltOptions } from '../../core/options.ts';
import { unknownName } from '../../core/suggest.ts';
import { writeAside } from '../../core/write-aside.ts';
import { openData } from '../scoring/input/data.ts';
import type { DataInput } from '../scoring/options.ts';
import type { ScoreResult } from '../scoring/result.ts';
import type { ScoreOptions } from '../scoring/score.ts';
import { type Entry, scoreEntries } from './entries.ts';
import { isGenerated } from './generated.ts';
import { pageAsHtml } from './html/document.ts';
import { pageAsMarkdown } from './markdown.ts';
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

function checkInputs(data: DataInput, paths: readonly unknown[], format: string): void {
  if (paths.length === 0 || paths.some((path) => typeof path !== 'string')) {
    throw new InputError('give the path of a predictions file, or a list of such paths');
  }
  if ([data, ...paths].filter((input) => input === STANDARD_STREAM).length > 1) {
    throw new InputError('only one input can be standard input; name files for the others');
  }
  if (!Object.hasOwn(FORMATS, format)) {
    throw new InputError(unknownName('format', String(format), Object.keys(FORMATS)));
  }
}

/** Scores one detector or several on the same data, and sets them side by side on one page. */
export async function report(
  data: DataInput,
  predictions: string | readonly string[],
  { out, format: chosenFormat, includeText, ...options }: ReportOptions = {},
): Promise<ReportResult> {
  rejectMisspeltOptions(options, ['includeText']);
  const paths = [predictions].flat();
  const format = chosenFormat ?? (/\.(md|markdown)(\.gz)?$/i.test(out ?? '') ? 'markdown' : 'html');
  checkInputs(data, paths, format);
  if (out !== undefined && DATA_FILE.test(out)) {
    throw new InputError('a report is HTML or Markdown; give --out a name such as report.html', {
      file: out,
    });
  }
  const { render, errors } = FORMATS[format];
  const opened = await openData(data, options);
  const generated = await isGenerated(opened);
  const includesText = generated || includeText === true;
  const entries = await scoreEntries(opened, paths, options, Math.floor(errors / paths.length));
  const content = render(composePage(entries as [Entry, ...Entry[]], { generated, includesText }));
  if (out !== undefined) {
    const others = [options.labels, options.gateFile, options.baseline].filter(
      (it) => typeof it === 'string',
    );
    await writeAside(out, content, { inputs: [...opened.files, ...paths, ...others] });
  }
  const gateCounts = Boolean(options.gate) || options.gateFile !== undefined;
  const detectors = entries.map(({ name, score }) => {
    const failed = (gateCounts && score.gate?.passed === false) || score.baseline?.passed === false;
    return { name, passed: !failed, score };
  });
  return { content, format, passed: detectors.every(({ passed }) => passed), includesText, detectors };
}
