import { type Command, Option } from 'commander';
import { positiveInteger } from './arguments.ts';
import { untilInterrupted } from './interrupt.ts';
import { note, print, printJson } from './output.ts';
import { addSelectionFlags, type SelectionFlags, toRecipe } from './recipe-flags.ts';
import { describeFiles } from './views/files.ts';

interface Flags extends SelectionFlags {
  seed?: string;
  out?: string;
  count?: number;
  ranges?: 'safe' | 'realistic';
  shard?: string;
  jobs?: number;
  unretire?: boolean;
  json?: boolean;
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('write audited test sets, the same bytes for the same recipe')
    .option('--seed <text>', 'any text (default: pagida)')
    .option('--out <folder>', 'where to write (default: out)');
  addSelectionFlags(command)
    .option('--count <n>', 'documents a set (default: a fixed number a family)', positiveInteger)
    .addOption(
      new Option(
        '--ranges <kind>',
        "safe by default; a realistic value is likelier to be somebody's",
      ).choices(['safe', 'realistic']),
    )
    .option('--shard <i/n>', 'only this contiguous slice of each set, counted from 1')
    .option('--jobs <n>', 'threads (default: as many as the work repays)', positiveInteger)
    .option('--unretire', 'let documents that were retired from this folder come back')
    .option('--json', 'print the result as JSON')
    .action(async ({ json, ...flags }: Flags) => {
      const { generate } = await import('../sets/generate.ts');
      const result = await untilInterrupted('generating', (controls) =>
        generate({ ...toRecipe(flags), ...controls }),
      );
      if (!result) return;
      note(result.notes);
      if (json) printJson(result);
      else print(describeFiles(result));
    });
}
