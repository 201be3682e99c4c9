import type { Command } from 'commander';
import { NO_VERDICT, untilInterrupted } from './interrupt.ts';
import { failCheck, print, printJson, tell, warn } from './output.ts';
import { addScoringOptions, decimalNumber, type ScoringFlags, scoringOptions } from './scoring-options.ts';

interface Flags extends ScoringFlags {
  minPrecision?: number;
  minRecall?: number;
  json?: boolean;
}

async function calibrateAction(data: string, predictions: string, flags: Flags): Promise<void> {
  const { calibrate } = await import('../evaluation/scoring/calibration/calibrate.ts');
  const { calibrationForTerminal, describeTargets } = await import(
    '../evaluation/reports/views/calibration.ts'
  );
  const options = { ...scoringOptions(flags), minPrecision: flags.minPrecision, minRecall: flags.minRecall };
  const result = await untilInterrupted(
    'calibrating',
    (controls) => calibrate(data, predictions, { ...options, ...controls }),
    NO_VERDICT,
  );
  if (!result) return;
  warn(result.warnings);
  if (flags.json) printJson(result);
  else print(calibrationForTerminal(result));
  if (result.targets?.reached !== false) return;
  if (flags.json) tell(describeTargets(result) ?? '');
  failCheck();
}

export function addCalibrateCommand(program: Command): void {
  const command = program
    .command('calibrate')
    .description("turn a detector's scores into probabilities, and choose its threshold")
    .argument('<data>', 'a dataset folder or one file')
    .argument('<predictions>', 'JSONL with one line a document');
  addScoringOptions(command)
    .option(
      '--min-precision <share>',
      'exit 1 unless a threshold reaches this exact precision',
      decimalNumber,
    )
    .option('--min-recall <share>', 'exit 1 unless a threshold reaches this exact recall', decimalNumber)
    .option('--json', 'print the result as JSON')
    .action(calibrateAction);
}
