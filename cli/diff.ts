import type { Command } from 'commander';
import { toTerminal } from '../core/text/terminal.ts';
import { NO_VERDICT, untilInterrupted } from './interrupt.ts';
import { failCheck, print, printJson, tell, warn } from './output.ts';
import { addScoringOptions, type ScoringFlags, scoringOptions } from './scoring-options.ts';

interface Flags extends ScoringFlags {
  gate?: boolean;
  full?: boolean;
  json?: boolean;
}

async function diffAction(data: string, older: string, newer: string, flags: Flags): Promise<void> {
  const { diff } = await import('../evaluation/scoring/diff.ts');
  const { diffDetails, diffVerdict } = await import('../evaluation/reports/views/diff.ts');
  const options = { ...scoringOptions(flags), gate: flags.gate };
  const result = await untilInterrupted(
    'comparing',
    (controls) => diff(data, older, newer, { ...options, ...controls }),
    NO_VERDICT,
  );
  if (!result) return;
  warn(result.warnings);
  if (flags.json) printJson(result);
  else print(toTerminal([...diffDetails(result, flags), ...diffVerdict(result)]));
  if (result.gate?.passed !== false) return;
  if (flags.json) tell(toTerminal(diffVerdict(result)));
  failCheck();
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('compare two sets of predictions span by span: what newly leaks, and what was fixed')
    .argument('<data>', 'a dataset folder or one file')
    .argument('<old>', 'the earlier predictions')
    .argument('<new>', 'the later predictions');
  addScoringOptions(command)
    .option('--gate', 'exit 1 if any value newly leaks')
    .option('--full', 'show every row of every table')
    .option('--json', 'print the result as JSON')
    .action(diffAction);
}
