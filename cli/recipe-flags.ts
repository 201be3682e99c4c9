import type { Command } from 'commander';
import type { RecipeOptions } from '../sets/recipe/settings.ts';
import { collect, positiveInteger } from './arguments.ts';

export interface SelectionFlags {
  set?: string[];
  family?: string[];
  pack?: string[];
  config?: string;
  edition?: number;
  code?: string;
}

export function addCodeFlag(command: Command): Command {
  return command.option('--code <file>', 'a module of yours that exports makers and validators');
}

/** The flags that say which families a command is about. */
export function addSelectionFlags(command: Command): Command {
  return addCodeFlag(command)
    .option('--set <name>', 'only this set; may be repeated', collect)
    .option('--family <name>', 'only this family; may be repeated', collect)
    .option('--pack <file>', 'add the family of your own pack; may be repeated', collect)
    .option('--config <file>', 'a recipe in YAML or JSON; flags override it')
    .option(
      '--edition <n>',
      "the edition of the data (default: the recipe's, that of the folder written to, or the newest)",
      positiveInteger,
    );
}

export function toRecipe<T extends SelectionFlags>({
  set,
  family,
  pack,
  ...rest
}: T): Omit<T, 'set' | 'family' | 'pack'> & RecipeOptions {
  return { ...rest, sets: set, families: family, packs: pack };
}
