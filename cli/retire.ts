import type { Command } from 'commander';
import { plural } from '../core/text/words.ts';
import { untilInterrupted } from './interrupt.ts';
import { note, print } from './output.ts';
import { addCodeFlag } from './recipe-flags.ts';

interface Flags {
  reason: string;
  out?: string;
  config?: string;
  fixture?: string;
  code?: string;
}

export function addRetireCommand(program: Command): void {
  addCodeFlag(program.command('retire'))
    .description('take a document that someone tuned on out of a dataset, and keep it as a fixture')
    .argument('<id>', 'a document, a pair or a template')
    .requiredOption('--reason <text>', 'why, for the record')
    .option('--out <folder>', 'the dataset (default: out)')
    .option('--config <file>', 'the recipe file that records it (default: pagida.yaml)')
    .option('--fixture <file>', 'the file that keeps the documents (default: retired.jsonl)')
    .action(async (id: string, flags: Flags) => {
      const { retire } = await import('../sets/retire/retire.ts');
      const result = await untilInterrupted(
        'rebuilding',
        (controls) => retire(id, { ...flags, ...controls }),
        'interrupted: the dataset is as it was, but the recipe may record the retirement; run this again to finish',
      );
      if (!result) return;
      note(result.notes);
      const { retirement, documents, fixture, config, out } = result;
      print(
        `Retired ${retirement.id}: ${plural(documents.length, 'document')} moved from ${out} to ${fixture}.`,
      );
      print(
        `${config} records it. From now on, generate with --config ${config}${flags.code ? ` --code ${flags.code}` : ''}.`,
      );
    });
}
