import { oneLine, printable } from '../core/text/printable.ts';

/** A result, on standard output. Whatever users' text it holds stays text. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A message, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Marks the command as having run to its end and found that a check or a gate fails. */
export function failCheck(): void {
  process.exitCode = 1;
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) tell(`warning: ${oneLine(warning)}`);
}

export function note(notes: readonly string[]): void {
  for (const each of notes) tell(`note: ${oneLine(each)}`);
}
