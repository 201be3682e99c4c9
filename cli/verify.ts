import type { Command } from 'commander';
import { positiveInteger } from './arguments.ts';
import { NO_VERDICT, untilInterrupted } from './interrupt.ts';
import { failCheck, print, printJson } from './output.ts';
import { addCodeFlag } from './recipe-flags.ts';
import { describeVerification } from './views/verification.ts';

interface Flags {
  strict?: boolean;
  jobs?: number;
  code?: string;
  json?: boolean;
}

export function addVerifyCommand(program: Command): void {
  addCodeFlag(program.command('verify'))
    .description('regenerate a dataset from its manifest, and compare byte for byte')
    .argument('[folder]', 'the dataset', 'out')
    .option('--strict', 'fail if it cannot be regenerated here, as when its --code is not given')
    .option('--jobs <n>', 'threads (default: as many as the work repays)', positiveInteger)
    .option('--json', 'print the result as JSON')
    .action(async (folder: string, { json, ...flags }: Flags) => {
      const { verify } = await import('../sets/verify/verify.ts');
      const result = await untilInterrupted(
        'verifying',
        (controls) => verify(folder, { ...flags, ...controls }),
        NO_VERDICT,
      );
      if (!result) return;
      if (json) printJson(result);
      else print(describeVerification(folder, result));
      if (!result.ok) failCheck();
    });
}
