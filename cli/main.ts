#!/usr/bin/env node
import { Command, CommanderError, Help } from 'commander';
import { PagidaError, systemErrorCode } from '../core/errors.ts';
import { packageVersion } from '../core/package.ts';
import { addAuditCommand } from './audit.ts';
import { addCalibrateCommand } from './calibrate.ts';
import { addConvertCommand } from './convert.ts';
import { addDiffCommand } from './diff.ts';
import { addDraftCommand } from './draft.ts';
import { addGenerateCommand } from './generate.ts';
import { addListCommand } from './list.ts';
import { tell } from './output.ts';
import { addReportCommand } from './report.ts';
import { addRetireCommand } from './retire.ts';
import { addRoundtripCommand } from './roundtrip.ts';
import { addRunCommand } from './run.ts';
import { addScoreCommand } from './score.ts';
import { addShowCommand } from './show.ts';
import { addVerifyCommand } from './verify.ts';

// Each command imports the library inside its action, so that --help loads nothing heavy.
const COMMANDS = [
  addGenerateCommand,
  addVerifyCommand,
  addAuditCommand,
  addListCommand,
  addShowCommand,
  addRetireCommand,
  addDraftCommand,
  addRunCommand,
  addRoundtripCommand,
  addScoreCommand,
  addDiffCommand,
  addCalibrateCommand,
  addReportCommand,
  addConvertCommand,
];

const BAD_USAGE = 2;

process.stdout.on('error', (error) => {
  // A reader such as `head` has seen enough. The command goes on, so that its exit code stays true.
  if (systemErrorCode(error) === 'EPIPE') return;
  tell(`error: cannot write to standard output (${systemErrorCode(error)})`);
  process.exit(BAD_USAGE);
});
process.stderr.on('error', () => {});

const program = new Command('pagida')
  .description('Test sets for detectors of personal data, in Greek and English.')
  .version(packageVersion())
  .configureHelp({
    optionDescription(option) {
      return `${option.mandatory ? 'required: ' : ''}${Help.prototype.optionDescription.call(this, option)}`;
    },
  })
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof PagidaError) {
    tell(`error: ${error.message}`);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
