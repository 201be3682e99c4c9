import type { Command } from 'commander';
import { toTerminal } from '../core/text/terminal.ts';
import type { CheckName } from '../evaluation/roundtrip/checks.ts';
import type { RoundtripOptions } from '../evaluation/roundtrip/roundtrip.ts';
import { collect, positiveInteger } from './arguments.ts';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';
import { addGatewayFlags, requireOneWay } from './gateway-flags.ts';
import { NO_VERDICT, untilInterrupted } from './interrupt.ts';
import { failCheck, print, printJson, tell, warn } from './output.ts';

interface Flags extends RoundtripOptions, NarrowingFlags {
  check?: CheckName[];
  json?: boolean;
}

async function roundtripAction(data: string, command: string[], flags: Flags): Promise<void> {
  const { set, split, check, json, ...rest } = flags;
  const detector = command.length > 0 ? command : undefined;
  requireOneWay(
    flags,
    [detector, flags.connector, flags.gateway],
    'give one of a command after --, --connector FILE and --gateway URL',
  );
  const { roundtrip } = await import('../evaluation/roundtrip/roundtrip.ts');
  const { roundtripBlocks, roundtripVerdict } = await import('../evaluation/reports/views/roundtrip.ts');
  const options = { ...rest, detector, sets: set, splits: split, checks: check };
  const result = await untilInterrupted(
    'testing',
    (controls) => roundtrip(data, { ...options, ...controls }),
    NO_VERDICT,
  );
  if (!result) return;
  warn(result.warnings);
  if (json) printJson(result);
  else print(toTerminal(roundtripBlocks(result)));
  if (result.passed) return;
  if (json) tell(roundtripVerdict(result));
  failCheck();
}

export function addRoundtripCommand(program: Command): void {
  const command = addNarrowingFlags(program.command('roundtrip'))
    .description('test that a running pseudonymiser restores what it masked')
    .usage('<data> [options] (--connector <file> | --gateway <url> | -- <command...>)')
    .argument('<data>', 'a dataset folder, or one file')
    .argument('[command...]', 'your program and its arguments, after --; no shell is used')
    .option('--connector <file>', 'a file that describes a JSON service, with a "restore" section');
  addGatewayFlags(command)
    .option('--check <name>', 'only this check; may be repeated', collect)
    .option('--count <n>', 'how many documents to take (default: 200)', positiveInteger)
    .option('--inflection', 'fail if a Greek name comes back in the wrong case')
    .option('--timeout <seconds>', 'the longest wait for one answer (default: 120)', Number)
    .option('--from <format>', 'the format of a data file, if it cannot be guessed')
    .option('--json', 'print the result as JSON')
    .action(roundtripAction);
}
