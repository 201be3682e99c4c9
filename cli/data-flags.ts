import type { Command } from 'commander';
import { collect } from './arguments.ts';

export interface NarrowingFlags {
  set?: string[];
  split?: string[];
}

/** The flags that narrow a dataset, for each command that reads one. */
export function addNarrowingFlags(command: Command): Command {
  return command
    .option('--set <name>', 'only this set; may be repeated', collect)
    .option('--split <name>', 'only this split; may be repeated', collect);
}
