import type { Command } from 'commander';
import { collect, positiveInteger } from './arguments.ts';
import { note, print, printJson, tell } from './output.ts';
import { addSelectionFlags, type SelectionFlags, toRecipe } from './recipe-flags.ts';
import { describeDocument, describeJudged } from './views/document.ts';

interface Flags extends SelectionFlags {
  seed?: string;
  count?: number;
  template?: string;
  split?: string;
  id?: string;
  predictions?: string[];
  json?: boolean;
}

function wantsColour(): boolean {
  const { FORCE_COLOR: forced } = process.env;
  return forced === undefined ? process.stdout.isTTY && process.stdout.hasColors() : forced !== '0';
}

export function addShowCommand(program: Command): void {
  const command = program
    .command('show')
    .description('show a few documents with their spans and baits marked')
    .argument('[data]', 'a dataset folder or file (default: generate them)')
    .option('--seed <text>', 'any text (default: pagida)');
  addSelectionFlags(command)
    .option('--id <id>', 'only this document of the dataset')
    .option(
      '--predictions <file>',
      'with --id, show what this detector masked and missed; may be repeated',
      collect,
    )
    .option('--template <id>', 'only this template')
    .option(
      '--count <n>',
      'documents a set (default: 3; for a pack, enough for every template)',
      positiveInteger,
    )
    .option('--split <name>', 'holdout is shown only when it is named here')
    .option('--json', 'print the result as JSON')
    .action(async (data: string | undefined, { json, ...flags }: Flags) => {
      const { show } = await import('../show.ts');
      const result = await show({ ...toRecipe(flags), data });
      note(result.notes);
      if (json) return printJson(result);
      if (result.documents.length === 0) tell('note: no document fits');
      const colour = wantsColour();
      for (const document of result.documents)
        process.stdout.write(`${describeDocument(document, colour)}\n\n`);
      for (const judged of result.judged ?? []) print(`${describeJudged(judged)}\n`);
    });
}
