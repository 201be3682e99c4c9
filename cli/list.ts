import type { Command } from 'commander';
import { oneLine } from '../core/text/printable.ts';
import { wrapList } from '../core/text/terminal.ts';
import type { ListResult } from '../sets/list.ts';
import { print, printJson } from './output.ts';
import { addSelectionFlags, type SelectionFlags, toRecipe } from './recipe-flags.ts';

function describeFamilies({ families, types }: ListResult): string {
  const lines = families.flatMap(
    ({ set, family, extends: extended, about, templates, templateIds, baits }, index) => [
      ...(set === families[index - 1]?.set ? [] : [`${index > 0 ? '\n' : ''}${set}`]),
      `  ${family}${extended ? `, which extends ${extended}` : ''}${templates ? ` (templates: ${templates.main} main, ${templates.holdout} holdout)` : ''}`,
      ...(about ? [`    ${oneLine(about.trim())}`] : []),
      ...(baits.length > 0 ? [wrapList([`Baits: ${baits[0]}`, ...baits.slice(1)], '    ')] : []),
      ...(templateIds?.main ?? []).map((id) => `      ${id}`),
      ...(templateIds?.holdout ?? []).map((id) => `      ${id} (holdout)`),
    ],
  );
  return [...lines, '\ntypes', wrapList(types, '  ')].join('\n');
}

export function addListCommand(program: Command): void {
  addSelectionFlags(program.command('list').description('list the families and the types'))
    .option('--templates', 'name each template, as "pagida show --template" takes it')
    .option('--json', 'print the result as JSON')
    .action(async ({ json, ...flags }: SelectionFlags & { json?: boolean; templates?: boolean }) => {
      const { list } = await import('../sets/list.ts');
      const result = list(toRecipe(flags));
      if (json) printJson(result);
      else print(describeFamilies(result));
    });
}
