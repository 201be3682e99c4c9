import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.ts';
import { NO_VERDICT, untilInterrupted } from './interrupt.ts';
import { failCheck, print, printJson, tell, warn } from './output.ts';
import {
  addGateOptions,
  addScoringOptions,
  type GateFlags,
  gateOptions,
  type ScoringFlags,
  scoringOptions,
} from './scoring-options.ts';

interface Flags extends ScoringFlags, GateFlags {
  json?: boolean;
  markdown?: boolean;
  full?: boolean;
  errors?: string;
  junit?: string;
  saveBaseline?: string;
}

async function scoreAction(data: string, predictions: string, flags: Flags): Promise<void> {
  const { errors, junit, saveBaseline } = flags;
  if (errors === '-' && flags.json)
    throw new InputError('--json needs standard output to itself; name a file for --errors');
  if (junit === '-' || saveBaseline === '-')
    throw new InputError('name a file for --junit and --save-baseline');
  const { score } = await import('../evaluation/reports/score-to-files.ts');
  const views = await import('../evaluation/reports/views/score.ts');
  const options = { ...scoringOptions(flags), ...gateOptions(flags), errors, junit, saveBaseline };
  const result = await untilInterrupted(
    'scoring',
    (controls) => score(data, predictions, { ...options, ...controls }),
    NO_VERDICT,
  );
  if (!result) return;
  warn(result.warnings);
  if (flags.json) printJson(result);
  else print(flags.markdown ? views.scoreAsMarkdown(result, flags) : views.scoreForTerminal(result, flags));
  if (result.gate?.passed !== false && result.baseline?.passed !== false) return;
  // JSON and Markdown usually go to a file, and the log should still say what failed.
  if (flags.json || flags.markdown) tell(views.verdictsForTerminal(result, flags));
  failCheck();
}

export function addScoreCommand(program: Command): void {
  const command = program
    .command('score')
    .description("score a detector's predictions, and gate a release on them")
    .argument('<data>', 'a dataset folder or one file')
    .argument('<predictions>', 'JSONL with one line a document');
  addGateOptions(addScoringOptions(command))
    .option('--errors <file>', 'list misses and false positives in context, as JSONL (never holdout)')
    .option('--save-baseline <file>', 'write a small baseline, for a later --baseline')
    .option('--junit <file>', 'write the verdicts as JUnit XML')
    .option('--full', 'show every table of every split')
    .addOption(new Option('--markdown', 'print a summary for a CI page').conflicts('json'))
    .option('--json', 'print every figure as JSON')
    .action(scoreAction);
}
