import { z } from 'zod';
import type { Document } from '../../core/document.ts';
import { InputError, type Place } from '../../core/errors.ts';
import type { Controls, ShapeOf } from '../../core/input/options.ts';
import {
  CONTROLS,
  pathOrObject,
  pathSchema,
  readArgument,
  readOptions,
  sharedOptions,
} from '../../core/input/options.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { Offsets } from '../../core/text/offsets.ts';
import { quote } from '../../core/text/printable.ts';
import type { Writer } from './formats/format.ts';
import { countDropped, describeLoss, type Loss, Losses } from './formats/losses.ts';
import { FORMATS, findFormat } from './formats/registry.ts';
import type { DataOptions } from './read/dataset.ts';
import { DATA_OPTIONS, dataPathSchema, describeEdits, openDataset } from './read/dataset.ts';
import type { PlacedDocument } from './read/document.ts';
import { loadRenames, Relabeller, type Renames } from './relabel.ts';

export interface ConvertOptions extends DataOptions, Controls {
  /** The format to write. */
  to: string;
  /** The file to write, or `-` for standard output. */
  out: string;
  /** A tool's name, the path of a map file, or the map itself. Without it, types keep their names. */
  labels?: string | Renames | undefined;
}

const OPTIONS = sharedOptions({
  ...DATA_OPTIONS,
  ...CONTROLS,
  to: z.string('name the format to write'),
  out: pathSchema('name the file to write'),
  labels: pathOrObject<Renames>("give a tool's name, a map or its path").optional(),
} satisfies ShapeOf<ConvertOptions>);

export interface Conversion {
  from: string;
  to: string;
  /** How many were converted. */
  documents: number;
  losses: Loss[];
  /** What was read, but not quite as it stood. */
  warnings: string[];
}

/** A file may have any number of different keys, and the report must stay short. */
const MOST_KEYS_NAMED = 30;

function findWriter(name: string): Writer {
  const { writer } = findFormat(name);
  if (writer) return writer;
  const writable = FORMATS.filter((format) => format.writer).map((format) => format.name);
  throw new InputError(`${name} can be read but not written; choose one of ${writable.join(', ')}`);
}

/** Whether its spans can be written. One that is outside its text stops a format that cannot hold our own documents. */
function hasSoundSpans({ document: { text, spans }, place }: PlacedDocument, writer: Writer): boolean {
  const offsets = new Offsets(text);
  const outside = spans.find(({ start, end }) => offsets.faultOf({ start, end }, 'codepoints'));
  if (outside && writer.drops.length > 0) {
    throw new InputError(
      `the span [${outside.start}, ${outside.end}) is empty or outside its text of ${offsets.length} code points; ` +
        '"pagida audit" counts such faults, and can keep the sound documents',
      place,
    );
  }
  return spans.every((span) => !offsets.faultOf(span, 'codepoints'));
}

function unreadKeyCounter(losses: Losses): (key: string) => void {
  const named = new Map<string, string>();
  return (key) => {
    if (!named.has(key) && named.size < MOST_KEYS_NAMED)
      named.set(key, `records that lost their key ${quote(key)}`);
    losses.add(named.get(key) ?? 'values under still other keys');
  };
}

/** Writes a dataset, or a file in any readable format, as one file in another format. */
export async function convert(path: string, options: ConvertOptions): Promise<Conversion> {
  readArgument('path', dataPathSchema, path);
  const { from, to, out, labels, sets, splits, onProgress, signal } = readOptions(OPTIONS, options);
  const writer = findWriter(to);
  const losses = new Losses();
  const relabeller = labels === undefined ? undefined : new Relabeller(loadRenames(labels), losses);
  const dataset = await openDataset(path, {
    from,
    sets,
    splits,
    signal,
    onUnreadKey: unreadKeyCounter(losses),
  });
  let documents = 0;
  let firstWrong: Place | undefined;

  async function* prepared(): AsyncGenerator<Document> {
    for await (const placed of dataset.documents()) {
      if (!hasSoundSpans(placed, writer)) {
        losses.add(
          'documents left out, as a span of theirs is not at its offsets; "pagida audit" names them',
        );
        firstWrong ??= placed.place;
        continue;
      }
      const document = relabeller?.relabel(placed.document) ?? placed.document;
      countDropped(document, writer.drops, losses);
      documents++;
      onProgress?.(documents);
      yield document;
    }
    if (firstWrong && documents === 0)
      throw new InputError(
        'every document has a span that is not at its offsets; "pagida audit" names them',
        firstWrong,
      );
  }

  const inputs = [...dataset.allFiles, ...(typeof labels === 'string' ? [labels] : [])];
  await writeAside(out, writer.write(prepared(), losses), { inputs });
  const read = dataset.remarks().map(({ remarks }) => remarks);
  const readings = read.flatMap(({ readings }) => readings.list()).map(describeLoss);
  const lost = [...read.flatMap((remarks) => remarks.losses.list()), ...losses.list()];
  return {
    from: dataset.format,
    to,
    documents,
    losses: lost,
    warnings: [...describeEdits(dataset), ...readings],
  };
}
