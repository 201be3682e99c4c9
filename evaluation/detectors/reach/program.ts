// Starting a user's program, and saying what went wrong with it.
import { systemErrorCode } from '../../../core/errors.ts';
import { parseJson } from '../../../core/input/json.ts';
import type { NumberedText } from '../../../core/input/lines.ts';
import { quote } from '../../../core/text/printable.ts';
import type { Program } from '../answers/detector.ts';
import { DetectorFault, NO_DOCUMENT } from '../answers/detector.ts';
import { type Ending, ProcessGroup } from './process-group.ts';

export const OUTPUT = 'its output';
/** What an adapter exits with when the tool that it wraps is missing. */
const NOT_INSTALLED = 69;

export function faultOfEnding({ code, signal, error }: Ending, { command, install }: Program): DetectorFault {
  const program = command[0] as string;
  if (install && (code === NOT_INSTALLED || error?.code === 'ENOENT')) {
    const cause = `it is not installed for ${program} in this folder; install it with:\n  ${install}`;
    return new DetectorFault(cause, NO_DOCUMENT);
  }
  if (!error) return new DetectorFault(signal ? `it was killed by ${signal}` : `it exited with code ${code}`);
  const advice = /\s/.test(program)
    ? 'no shell is used, so give the program and each argument as separate words'
    : 'check its path, and that it may be executed, or give a named detector with --detector';
  return new DetectorFault(
    `${quote(program, 200)} cannot be started (${error.code}); ${advice}`,
    NO_DOCUMENT,
  );
}

export function startProgram(program: Program): ProcessGroup {
  try {
    return new ProcessGroup(program.command);
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    throw faultOfEnding({ code: null, signal: null, error: error as Error }, program);
  }
}

export function parseLine({ text, line }: NumberedText): unknown {
  try {
    return parseJson(text, { file: OUTPUT, line });
  } catch (error) {
    if (String(error).includes('not valid Unicode')) throw new DetectorFault((error as Error).message);
    throw new DetectorFault(
      `${OUTPUT}:${line}: ${quote(text)} is not an answer; write one JSON object a line, and logs to standard error`,
    );
  }
}

export function withErrorTail(error: unknown, { errorTail }: ProcessGroup): unknown {
  if (error instanceof DetectorFault && errorTail)
    error.message += `\nThe end of its standard error:\n${errorTail}`;
  return error;
}
