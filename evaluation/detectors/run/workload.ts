import type { Document } from '../../../core/document.ts';
import { InputError } from '../../../core/errors.ts';
import { isPipe, nameOfInput } from '../../../core/input/bytes.ts';
import { type Shard, shardBounds } from '../../../core/input/shard.ts';
import { quote } from '../../../core/text/printable.ts';
import type { Manifest } from '../../../sets/data/manifest.ts';
import { type DatasetOptions, openDataset, warningsOn } from '../../../sets/data/read/dataset.ts';
import type { Task } from '../answers/detector.ts';
import { interleave } from './interleave.ts';

type Held = Pick<Document, 'id' | 'lang' | 'text' | 'spans'>;

/** A shard's slice of one file. */
interface Slice {
  read: () => AsyncIterable<{ document: Held }> | Iterable<{ document: Held }>;
  from: number;
  to: number;
}

export interface Workload {
  manifest: Manifest | null;
  /** What the answers must not be written over. */
  allFiles: readonly string[];
  warnings: string[];
  total: number;
  /** Any one document of the data, for warming up when none is left to send. */
  sample: Task;
  /** The documents whose ids are not among those given, with the files interleaved. */
  tasks(done?: { has(id: string): boolean }): AsyncGenerator<Task>;
}

function toTask({ id, lang, text, spans }: Held): Task {
  return { id, lang, text, values: spans.map(({ start, end }) => ({ start, end })) };
}

async function* tasksOf(
  { read, from, to }: Slice,
  done?: { has(id: string): boolean },
): AsyncGenerator<Task> {
  let position = 0;
  for await (const { document } of read()) {
    if (position++ >= from && !done?.has(document.id)) yield toTask(document);
    if (position === to) return;
  }
}

/** Reads the data through once, so that its size is known and a bad line is found before any detector starts. */
export async function openWorkload(
  data: string,
  selection: DatasetOptions,
  shard: Shard | null,
  signal?: AbortSignal,
): Promise<Workload> {
  const dataset = await openDataset(data, selection);
  const ids = new Set<string>();
  const slices: Slice[] = [];
  let sample: Task | undefined;
  for (const part of dataset.parts) {
    const before = ids.size;
    // A pipe cannot be read again, so its texts are held.
    const held: { document: Held }[] | undefined = isPipe(data) ? [] : undefined;
    for await (const { document, place } of part()) {
      signal?.throwIfAborted();
      if (ids.has(document.id)) {
        throw new InputError(`the id ${quote(document.id)} is used twice; give each document its own`, place);
      }
      ids.add(document.id);
      sample ??= toTask(document);
      held?.push({ document });
    }
    const { from, to } = shardBounds(ids.size - before, shard);
    if (from < to) slices.push({ read: () => held ?? part(), from, to });
  }
  if (!sample) throw new InputError('no documents here to run a detector on', { file: nameOfInput(data) });
  return {
    manifest: dataset.manifest,
    allFiles: dataset.allFiles,
    warnings: warningsOn(dataset),
    total: slices.reduce((sum, { from, to }) => sum + to - from, 0),
    sample,
    tasks: (done) =>
      interleave(slices.map((slice) => ({ items: tasksOf(slice, done), size: slice.to - slice.from }))),
  };
}
