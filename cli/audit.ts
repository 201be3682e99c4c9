import type { Command } from 'commander';
import { collect } from './arguments.ts';
import { failCheck, print, tell } from './output.ts';
import { withProgress } from './progress.ts';
import { describeAudit } from './views/audit.ts';

interface Flags {
  from?: string;
  set?: string[];
  split?: string[];
  sound?: string;
  json?: boolean;
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description('check any dataset, of any edition or origin, without regenerating')
    .argument('<path>', 'a dataset folder, one file, or - for standard input')
    .option('--from <format>', "the file's format (default: guessed)")
    .option('--set <name>', 'only this set; may be repeated', collect)
    .option('--split <name>', 'only this split; may be repeated', collect)
    .option('--sound <file>', 'write the documents with no fault to this file')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, { json, set, split, ...flags }: Flags) => {
      const { audit } = await import('../sets/audit/audit.ts');
      const result = await withProgress('auditing', (onProgress) =>
        audit(path, { ...flags, sets: set, splits: split, onProgress }),
      );
      // The sound documents may have standard output to themselves.
      (flags.sound === '-' ? tell : print)(json ? JSON.stringify(result, null, 2) : describeAudit(result));
      if (!result.ok) failCheck();
    });
}
