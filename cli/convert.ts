import type { Command } from 'commander';
import { oneLine } from '../core/text/printable.ts';
import { plural } from '../core/text/words.ts';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';
import { untilInterrupted } from './interrupt.ts';
import { tell, warn } from './output.ts';

interface Flags extends NarrowingFlags {
  from?: string;
  to: string;
  out: string;
  labels?: string;
}

// Named here, so that --help loads no format. A test holds this list to the registry.
const WRITTEN = 'pagida, presidio, conll, piibench, ai4privacy, spacy, label-studio, parquet';

export function addConvertCommand(program: Command): void {
  addNarrowingFlags(program.command('convert'))
    .description("write a dataset in another tool's format, or read another's into ours")
    .argument('<path>', 'a dataset folder, one file, or - for standard input')
    .requiredOption('--to <format>', WRITTEN)
    .requiredOption('--out <path>', 'the file to write, or - for standard output')
    .option(
      '--from <format>',
      'any of those, or nemotron, prodigy, doccano, brat, csv or text (default: guessed from the file)',
    )
    .option(
      '--labels <tool|file>',
      'rename types: presidio, piibench, ai4privacy, nemotron, spacy or a map file',
    )
    .action(async (path: string, { set, split, ...flags }: Flags) => {
      const { convert } = await import('../sets/data/convert.ts');
      const result = await untilInterrupted('converting', (controls) =>
        convert(path, { ...flags, sets: set, splits: split, ...controls }),
      );
      if (!result) return;
      const { from, to, documents, losses } = result;
      warn(result.warnings);
      tell(`Converted ${plural(documents, 'document')} from ${from} to ${to}.`);
      if (losses.length > 0) tell('Not carried over:');
      for (const { count, what } of losses) tell(`  ${oneLine(what)}: ${count}`);
    });
}
