import type { Command } from 'commander';
import { print, printJson } from './output.ts';
import { addSelectionFlags, type SelectionFlags, toRecipe } from './recipe-flags.ts';
import { describeFamilies } from './views/families.ts';

export function addListCommand(program: Command): void {
  addSelectionFlags(program.command('list').description('list the families and the types'))
    .option('--json', 'print the result as JSON')
    .action(async ({ json, ...flags }: SelectionFlags & { json?: boolean }) => {
      const { list } = await import('../sets/list.ts');
      const result = list(toRecipe(flags));
      if (json) printJson(result);
      else print(describeFamilies(result));
    });
}
