import type { Document } from '../../../core/document.ts';
import { madeBy, sourceFamily } from '../../../core/document.ts';
import { InputError } from '../../../core/errors.ts';
import { isPipe, nameOfInput } from '../../../core/input/bytes.ts';
import { lazy } from '../../../core/lazy.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import type { Dataset } from '../../../sets/data/read/dataset.ts';
import { openDataset } from '../../../sets/data/read/dataset.ts';
import { type PlacedDocument, readDocument } from '../../../sets/data/read/document.ts';
import { Selection } from '../../../sets/data/read/selection.ts';
import { skimLabels } from '../../../sets/data/read/skim.ts';
import { findMethod } from '../methods.ts';
import type { DataInput, ScoringOptions } from '../options.ts';

type Documents = Iterable<PlacedDocument> | AsyncIterable<PlacedDocument>;

/** The documents to score, which can be read as often as is needed. */
export interface Data extends Pick<Dataset, 'manifest' | 'narrowed' | 'remarks' | 'editedFiles'> {
  name: string;
  /** Every file of the dataset, chosen or not: none may be written over. */
  files: readonly string[];
  chosen(): Documents;
  whole(): Documents;
  /** The labels that it annotates, where they can be learnt without reading it. */
  skim?(): Promise<ReadonlySet<string> | undefined>;
}

/** In characters. Parsed documents take a few times the room of their texts. */
const MOST_HELD = 24_000_000;
/** About what a document takes beside its text. */
const RECORD_CHARACTERS = 500;

const IN_MEMORY = 'documents';

async function* placed(records: Exclude<DataInput, string>): AsyncGenerator<PlacedDocument> {
  let line = 0;
  for await (const record of records) {
    line++;
    yield readDocument(record, { file: IN_MEMORY, line }, { id: String(line), set: IN_MEMORY });
  }
}

function chosenAmong(
  name: string,
  whole: readonly PlacedDocument[],
  options: ScoringOptions,
): PlacedDocument[] {
  const selection = new Selection(options);
  const chosen = whole.filter(({ document }) => selection.takes(document));
  selection.requireEveryNameSeen(name);
  return chosen;
}

/** A pipe or an iterator can be read only once, so its documents are held. */
async function hold(name: string, documents: Documents, options: ScoringOptions): Promise<Data> {
  const whole: PlacedDocument[] = [];
  for await (const document of documents) whole.push(document);
  const chosen = chosenAmong(name, whole, options);
  const narrowed = chosen.length < whole.length;
  const told = { remarks: () => [], editedFiles: () => [] };
  return { name, manifest: null, files: [], narrowed, chosen: () => chosen, whole: () => whole, ...told };
}

/** Without a manifest, the scope is learnt by reading. What that reading met is kept, unless it is too much to hold. */
function readingOnce(
  name: string,
  dataset: Dataset,
  options: ScoringOptions,
): Pick<Data, 'chosen' | 'whole'> {
  let held: PlacedDocument[] | undefined;
  async function* whole(): AsyncGenerator<PlacedDocument> {
    let [met, size] = [[] as PlacedDocument[] | undefined, 0];
    for await (const placed of dataset.whole()) {
      size += placed.document.text.length + RECORD_CHARACTERS;
      if (size > MOST_HELD) met = undefined;
      met?.push(placed);
      yield placed;
    }
    held = met;
  }
  return {
    whole: () => held ?? whole(),
    chosen: () => (held ? chosenAmong(name, held, options) : dataset.documents()),
  };
}

async function openWhole(input: DataInput, options: ScoringOptions): Promise<Data> {
  if (typeof input !== 'string') return hold(IN_MEMORY, placed(input), options);
  const { sets, splits, from, signal } = options;
  const { readsLastTags } = findMethod(options.method);
  const dataset = await openDataset(input, { sets, splits, from, signal, readsLastTags });
  const { manifest, narrowed, remarks, editedFiles, allFiles: files, documents, whole } = dataset;
  if (isPipe(input)) return { ...(await hold(nameOfInput(input), whole(), options)), remarks };
  const reading = manifest ? { chosen: documents, whole } : readingOnce(input, dataset, options);
  return {
    name: input,
    manifest,
    files,
    narrowed,
    remarks,
    editedFiles,
    ...reading,
    ...(dataset.format === 'pagida' && !manifest && { skim: lazy(() => skimLabels(input)) }),
  };
}

/** A noisy document is of its kind of noise, and of the family that it was made from too. */
function namesOf(document: Document): string[] {
  return [document.family, madeBy(document), sourceFamily(document) ?? document.family];
}

function ofFamilies(data: Data, families: readonly string[]): Data {
  async function* chosen(): AsyncGenerator<PlacedDocument> {
    const seen = new Set<string>();
    for await (const placed of data.chosen()) {
      const names = namesOf(placed.document);
      for (const name of names) seen.add(name);
      if (names.some((name) => families.includes(name))) yield placed;
    }
    // One that is only in a set that was left out is no slip.
    if (families.some((name) => !seen.has(name)))
      for await (const { document } of data.whole()) for (const name of namesOf(document)) seen.add(name);
    const unknown = families.find((name) => !seen.has(name));
    if (unknown !== undefined)
      throw new InputError(unknownName('family', unknown, seen), { file: data.name });
  }
  return { ...data, narrowed: true, chosen };
}

/** Data that is already open stays as it is, so that several detectors can be scored on one pipe. */
export async function openData(input: DataInput | Data, options: ScoringOptions): Promise<Data> {
  if (typeof input !== 'string' && 'chosen' in input) return input;
  const data = await openWhole(input, options);
  return options.families?.length ? ofFamilies(data, options.families) : data;
}
