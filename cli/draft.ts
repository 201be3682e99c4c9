import type { Command } from 'commander';
import { describePlace } from '../core/errors.ts';
import { oneLine } from '../core/text/printable.ts';
import { plural } from '../core/text/words.ts';
import type { DraftOptions } from '../sets/draft/draft.ts';
import { collect } from './arguments.ts';
import { addNarrowingFlags, type NarrowingFlags } from './data-flags.ts';
import { untilInterrupted } from './interrupt.ts';
import { note, print, printJson, tell } from './output.ts';

interface Flags extends Pick<DraftOptions, 'out' | 'family' | 'lang' | 'from' | 'overwrite'>, NarrowingFlags {
  bait?: string[];
  json?: boolean;
}

async function draftAction(path: string, { set, split, bait, json, ...flags }: Flags): Promise<void> {
  const { draft } = await import('../sets/draft/draft.ts');
  const result = await untilInterrupted(
    'drafting',
    (controls) => draft(path, { ...flags, sets: set, splits: split, baits: bait, ...controls }),
    'interrupted: nothing was written',
  );
  if (!result) return;
  for (const doubt of json ? [] : result.doubts)
    tell(oneLine(`${describePlace(doubt)}: ${doubt.message}${doubt.template ? ` (${doubt.template})` : ''}`));
  note(result.notes);
  if (json) return printJson(result);
  for (const { path: file, set: name, templates, holdout } of result.packs)
    print(
      oneLine(
        `Wrote ${plural(templates, 'template')} of ${name} to ${file}, ${holdout} of them for holdout.`,
      ),
    );
  print(`${plural(result.doubts.length, 'doubt')} to check. "pagida show --pack" shows what a pack makes.`);
}

export function addDraftCommand(program: Command): void {
  const command = program
    .command('draft')
    .description('write a pack from your own texts; all but their placeholders and spans is copied as it is')
    .argument('<path>', 'a folder of text files, or one file in any format that pagida reads')
    .requiredOption('--out <file>', 'the pack to write')
    .option('--family <name>', "the pack's family (default: from the name of --out)")
    .option('--lang <lang>', 'el, el-Latn or en (default: guessed for each text)')
    .option('--bait <text>', 'a false alarm to make a trap of; may be repeated', collect)
    .option('--from <format>', "the file's format (default: guessed)");
  addNarrowingFlags(command)
    .option('--overwrite', 'replace a pack that is already there')
    .option('--json', 'print the result as JSON')
    .action(draftAction);
}
