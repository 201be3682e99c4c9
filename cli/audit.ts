import type { Command } from 'commander';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';
import { untilInterrupted } from './interrupt.ts';
import { failCheck, print, tell } from './output.ts';
import { addCodeFlag } from './recipe-flags.ts';
import { describeAudit } from './views/audit.ts';

interface Flags extends NarrowingFlags {
  from?: string;
  sound?: string;
  code?: string;
  json?: boolean;
}

export function addAuditCommand(program: Command): void {
  addCodeFlag(addNarrowingFlags(program.command('audit')))
    .description('check any dataset, of any edition or origin, without regenerating')
    .argument('<path>', 'a dataset folder, one file, or - for standard input')
    .option('--from <format>', "the file's format (default: guessed)")
    .option('--sound <file>', 'write the documents with no fault to this file')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, { json, set, split, ...flags }: Flags) => {
      const { audit } = await import('../sets/audit/audit.ts');
      const result = await untilInterrupted(
        'auditing',
        (controls) => audit(path, { ...flags, sets: set, splits: split, ...controls }),
        'interrupted: nothing was written',
      );
      if (!result) return;
      // The sound documents may have standard output to themselves.
      (flags.sound === '-' ? tell : print)(json ? JSON.stringify(result, null, 2) : describeAudit(result));
      if (!result.ok) failCheck();
    });
}
