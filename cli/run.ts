import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../core/errors.ts';
import type { RunOptions } from '../evaluation/detectors/run/run.ts';
import { positiveInteger } from './arguments.ts';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';
import { addGatewayFlags, requireOneWay } from './gateway-flags.ts';
import { untilInterrupted } from './interrupt.ts';
import { print, printJson, tell, warn } from './output.ts';

type KeyValues = Record<string, string>;

interface Flags extends Omit<RunOptions, 'detector'>, NarrowingFlags {
  detector?: string;
  option?: KeyValues;
  json?: boolean;
}

function collectPair(pair: string, earlier: KeyValues = {}): KeyValues {
  const at = pair.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...earlier, [pair.slice(0, at)]: pair.slice(at + 1) };
}

async function runDetector(data: string, command: string[], flags: Flags): Promise<void> {
  const { detector: name, option, set, split, json, ...rest } = flags;
  const program = command.length > 0 ? command : undefined;
  requireOneWay(
    flags,
    [name, program, flags.url, flags.connector, flags.gateway],
    'give either --detector NAME, or a command after --, as in: -- python detect.py; or one of --url, --connector and --gateway',
  );
  if (flags.filter && !program)
    throw new InputError('--filter needs a command after --, as in: --filter -- python mask.py');
  if (flags.concurrency !== undefined && program && !flags.filter)
    throw new InputError('this program is sent documents as fast as it takes them; leave out --concurrency');
  const { run } = await import('../evaluation/detectors/run/run.ts');
  const { describeRun } = await import('../evaluation/reports/views/run.ts');
  const options = { ...rest, detector: name ?? program, options: option, sets: set, splits: split };
  const result = await untilInterrupted(
    'running',
    (controls) => run(data, { ...options, ...controls, python: process.env.PAGIDA_PYTHON }),
    `Stopped. Any answers so far are in ${flags.out}; --resume goes on from there.`,
  );
  if (!result) return;
  warn(result.warnings);
  if (result.backup) tell(`The earlier answers are now in ${result.backup}; --overwrite keeps no copy.`);
  if (json) printJson(result);
  else print(describeRun(result));
}

export function addRunCommand(program: Command): void {
  const command = addNarrowingFlags(program.command('run'))
    .description('run a detector over a dataset, and write its predictions')
    .usage(
      '<data> --out <file> [options] (--detector <name> | --url <url> | --connector <file> | --gateway <url> | [--filter] -- <command...>)',
    )
    .argument('<data>', 'a dataset folder, or one file')
    .argument('[command...]', 'your detector and its arguments, after --; no shell is used')
    .requiredOption('--out <file>', 'the predictions file; an earlier one is kept as <file>.<n>.bak')
    .option(
      '--detector <name>',
      'shapes, rules, everything, presidio, presidio-rest, spacy, euredact, datafog, huggingface, openredaction or compromise',
    )
    .option('--filter', 'the command reads one text and prints it masked, and is started for each document')
    .option('--url <url>', 'a service that takes {"id", "lang", "text"} and gives an answer')
    .option(
      '--connector <file>',
      'a file that describes any other JSON service; or presidio, azure or google',
    );
  addGatewayFlags(command)
    .option('--place <name>', 'user, system, history, tool-result or tool-arguments (default: user)')
    .option(
      '--concurrency <n>',
      'how many documents a filter or a service is given at once (default: 1)',
      positiveInteger,
    )
    .option('--option <key=value>', 'a setting of the named detector, such as model or url', collectPair)
    .option('--meta <key=value>', 'record name, version, level, commit or anything else', collectPair)
    .option('--from <format>', 'the format of a data file, if it cannot be guessed')
    .option('--shard <i/n>', 'only this slice of the documents, counting from 1')
    .option('--resume', 'keep the answers in the file, and send only the other documents')
    .option('--overwrite', 'replace the file, and keep no copy')
    .option('--timeout <seconds>', 'the longest wait for the next answer (default: 120)', Number)
    .option('--send <form>', 'original, or nfd for decomposed text (default: original)')
    .option(
      '--offsets <unit>',
      'codepoints, utf16 or utf8, if the detector does not say (default: codepoints)',
    )
    .option('--json', 'print the summary as JSON')
    .action(runDetector);
}
