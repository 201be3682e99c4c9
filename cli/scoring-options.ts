import { type Command, InvalidArgumentError, Option } from 'commander';
import { OFFSET_UNITS } from '../core/text/offsets.ts';
import type { ScoringOptions } from '../evaluation/scoring/options.ts';
import type { ScoreOptions } from '../evaluation/scoring/score.ts';
import { collect, positiveInteger } from './arguments.ts';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';

export interface ScoringFlags
  extends Omit<ScoringOptions, 'sets' | 'splits' | 'families' | 'onProgress' | 'signal'>,
    NarrowingFlags {
  family?: string[];
}

export type GateFlags = Pick<ScoreOptions, 'gate' | 'gateFile' | 'baseline'>;

export function decimalNumber(value: string): number {
  if (!/^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(value)) {
    throw new InvalidArgumentError('Give a number with a decimal point, such as 0.5.');
  }
  return Number(value);
}

function commaList(value: string, earlier: string[] = []): string[] {
  const names = value.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('Give names with commas between them.');
  return [...earlier, ...names];
}

/** A second gate or baseline would silently take the place of the first. */
function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this option only once.');
  return value;
}

/** The flags that score, calibrate, diff and report share, so that they cannot disagree. */
export function addScoringOptions(command: Command): Command {
  return addNarrowingFlags(command)
    .option('--family <name>', 'only this family; may be repeated', collect)
    .option('--from <format>', 'the format of a data file, if it cannot be guessed')
    .option(
      '--method <n>',
      "the scoring method (default: the baseline's, or else the newest)",
      positiveInteger,
    )
    .option('--types <list>', 'narrow the scope to these types, as in NAME,EMAIL', commaList)
    .option('--ignore <list>', 'labels that you mask on purpose, as in DATE,LOCATION', commaList)
    .option('--labels <map>', "a YAML or JSON map from the detector's labels to types", once)
    .option('--threshold <score>', 'drop predictions that score less', decimalNumber)
    .addOption(new Option('--offsets <unit>', "what the predictions' offsets count").choices(OFFSET_UNITS))
    .option('--tiers <list>', "the detector's tiers, earliest first", commaList);
}

export function addGateOptions(command: Command): Command {
  return command
    .option('--gate', 'exit 1 unless the built-in floors hold')
    .option('--gate-file <file>', "exit 1 unless this file's floors and ceilings hold", once)
    .option('--baseline <file>', 'exit 1 on a regression from this saved baseline or JSON result', once);
}

export function scoringOptions(flags: ScoringFlags): ScoringOptions {
  const { set, split, family, from, method, types, ignore, labels, threshold, offsets, tiers } = flags;
  return {
    sets: set,
    splits: split,
    families: family,
    from,
    method,
    types,
    ignore,
    labels,
    threshold,
    offsets,
    tiers,
  };
}

export function gateOptions({ gate, gateFile, baseline }: GateFlags): GateFlags {
  return { gate, gateFile, baseline };
}
