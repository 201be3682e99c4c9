import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { collect } from './arguments.ts';
import { untilInterrupted } from './interrupt.ts';
import { failCheck, tell, warn } from './output.ts';
import {
  addGateOptions,
  addScoringOptions,
  type GateFlags,
  gateOptions,
  type ScoringFlags,
  scoringOptions,
} from './scoring-options.ts';

interface Flags extends ScoringFlags, GateFlags {
  out: string;
  includeText?: boolean;
  summary?: boolean;
  lang?: 'en' | 'el';
  diff?: string[];
  roundtrip?: string[];
}

async function reportAction(data: string, predictions: string[], flags: Flags): Promise<void> {
  const { report } = await import('../evaluation/reports/report.ts');
  const { warningsOf } = await import('../evaluation/reports/scored-detectors.ts');
  const { verdictsForTerminal } = await import('../evaluation/reports/views/score.ts');
  const { out, includeText, summary, lang, diff, roundtrip } = flags;
  if (!summary && lang !== undefined && lang !== 'en')
    throw new InputError('only the one-page summary is translated; add --summary');
  if (summary && (diff || roundtrip))
    throw new InputError('a diff or a round trip has no room on one page; leave out --summary');
  const options = {
    ...scoringOptions(flags),
    ...gateOptions(flags),
    out,
    includeText,
    summary,
    lang,
    diff,
    roundtrip,
  };
  const result = await untilInterrupted('scoring', (controls) =>
    report(data, predictions, { ...options, ...controls }),
  );
  if (!result) return;
  warn(warningsOf(result.detectors));
  for (const { name, passed, score } of result.detectors) {
    if (!passed) tell(`${name}:\n${verdictsForTerminal(score)}\n`);
  }
  if (out !== '-') tell(`Wrote ${out}.`);
  if (!result.includesText && !summary)
    tell("The documents' text is left out, since it may be real; --include-text quotes it.");
  if (!result.passed) failCheck();
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('compare detectors on one self-contained page')
    .argument('<data>', 'a dataset folder or one file')
    .argument('<predictions...>', 'one JSONL file for each detector')
    .requiredOption('--out <file>', 'the report: HTML, or Markdown if the name ends in .md');
  addGateOptions(addScoringOptions(command))
    .option('--summary', 'write one printable page')
    .option('--lang <lang>', "that page's language: en or el (default: en)")
    .option('--diff <file>', 'also show what "diff --json" printed; may be repeated', collect)
    .option('--roundtrip <file>', 'also show what "roundtrip --json" printed; may be repeated', collect)
    .option('--include-text', 'quote documents that pagida did not generate, which may be real')
    .action(reportAction);
}
