import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { explainFileError, InputError } from '../../../core/errors.ts';
import { nameOfInput, STANDARD_STREAM } from '../../../core/input/bytes.ts';
import type { ShapeOf } from '../../../core/input/options.ts';
import { namesSchema, pathSchema } from '../../../core/input/options.ts';
import { readText } from '../../../core/input/text.ts';
import type { Remarks } from '../formats/remarks.ts';
import { companionOf } from '../formats/text.ts';
import type { DataFile } from '../manifest.ts';
import { hasManifest, listedPaths, MANIFEST_FILE, type Manifest, readManifest } from '../manifest.ts';
import type { PlacedDocument } from './document.ts';
import type { DocumentFile } from './file.ts';
import { type FileOptions, openFile } from './file.ts';
import type { ListedFile } from './listed-file.ts';
import { listedFile } from './listed-file.ts';
import { Selection, type SelectionOptions } from './selection.ts';
import { openTextFolder } from './text-folder.ts';

export type DatasetOptions = SelectionOptions & FileOptions;

/** What a caller may say of the data that a command reads. */
export type DataOptions = Omit<DatasetOptions, 'onUnreadKey' | 'onBadRecord' | 'signal' | 'readsLastTags'>;

export const DATA_OPTIONS = {
  sets: namesSchema.optional(),
  splits: namesSchema.optional(),
  from: z.string('name a format').optional(),
} satisfies ShapeOf<DataOptions>;

export const dataPathSchema = pathSchema('give the path of a dataset folder or of one file');

type Documents = () => AsyncGenerator<PlacedDocument>;

export interface Dataset {
  manifest: Manifest | null;
  /** Where the manifest stands. */
  folder: string | null;
  /** All that is read, and all that the manifest lists or is: nothing may be written over them. */
  allFiles: readonly string[];
  format: string;
  /** Streams from the start on each call. A pipe can be read only once. */
  documents: Documents;
  /** The same documents, file by file. */
  parts: readonly Documents[];
  /** Whether it may hold documents besides the chosen ones. */
  narrowed: boolean;
  /** The chosen documents and all others. */
  whole: Documents;
  /** For when the documents have been read: what there is to say of each file. */
  remarks(): { file: string; remarks: Remarks }[];
  /** For then too: the files that are not as the manifest says. */
  editedFiles(): string[];
}

function isFolder(path: string): boolean {
  return path !== STANDARD_STREAM && statSync(path).isDirectory();
}

function textIfReadable(path: string): string {
  try {
    return readText(path);
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

/** The manifest that lists this file as `<set>/<split>.jsonl`, if there is one. */
function manifestAbove(path: string): { folder: string; manifest: Manifest; listed: DataFile } | undefined {
  if (path === STANDARD_STREAM) return undefined;
  const setFolder = dirname(resolve(path));
  const folder = dirname(setFolder);
  const name = `${basename(setFolder)}/${basename(path, '.gz')}`;
  // Many programs write a manifest.json, and another's is no fault of this file.
  const text = textIfReadable(join(folder, MANIFEST_FILE));
  if (!text.includes('"pagida"') || !text.includes(JSON.stringify(name))) return undefined;
  const manifest = readManifest(folder);
  const listed = manifest.files.find((file) => file.path === name);
  return listed && { folder, manifest, listed };
}

type Opened = ReadonlyMap<string, DocumentFile | ListedFile>;

function inTurn(parts: readonly Documents[]): Documents {
  return async function* () {
    for (const part of parts) yield* part();
  };
}

function toldOf(opened: Opened): Pick<Dataset, 'remarks' | 'editedFiles'> {
  return {
    remarks: () =>
      [...opened].flatMap(([file, { remarks }]) =>
        [remarks() ?? []].flat().map((each) => ({ file, remarks: each })),
      ),
    editedFiles: () =>
      [...opened].filter(([, file]) => 'isEdited' in file && file.isEdited()).map(([path]) => path),
  };
}

/** What holds for any part of a generated dataset. */
function listedIn(
  folder: string,
  manifest: Manifest,
  { signal }: FileOptions,
): Pick<Dataset, 'manifest' | 'folder' | 'allFiles' | 'whole'> {
  const present = manifest.files.map(({ path }) => join(folder, path)).filter((file) => existsSync(file));
  return {
    manifest,
    folder,
    allFiles: [...listedPaths(manifest), MANIFEST_FILE].map((path) => join(folder, path)),
    async *whole() {
      for (const file of present) yield* (await openFile(file, { from: 'pagida', signal })).documents();
    },
  };
}

function openGenerated(folder: string, options: DatasetOptions): Dataset {
  if (options.from !== undefined && options.from !== 'pagida') {
    throw new InputError(
      `a folder is read as a pagida dataset, or as texts; name one file to read as ${options.from}`,
      { file: folder },
    );
  }
  const manifest = readManifest(folder);
  const selection = new Selection(options);
  const chosen = manifest.files.filter(
    (file) => selection.takesAll || (file.documents > 0 && selection.takes(file)),
  );
  selection.requireEveryNameSeen(folder);
  const opened = new Map(
    chosen.map((file) => [join(folder, file.path), listedFile(join(folder, file.path), file, options)]),
  );
  const parts = [...opened.values()].map(({ documents }) => documents);
  const narrowed = !selection.takesAll;
  return {
    ...listedIn(folder, manifest, options),
    ...toldOf(opened),
    format: 'pagida',
    documents: inTurn(parts),
    parts,
    narrowed,
  };
}

/** A file, or a folder of texts, whose documents themselves say which set and split they are of. */
function ofOneSource(
  name: string,
  source: DocumentFile,
  files: readonly string[],
  options: DatasetOptions,
): Dataset {
  const narrowed = !new Selection(options).takesAll;
  async function* selected(): AsyncGenerator<PlacedDocument> {
    const selection = new Selection(options);
    for await (const placed of source.documents()) if (selection.takes(placed.document)) yield placed;
    selection.requireEveryNameSeen(name);
  }
  const documents = narrowed ? selected : source.documents;
  const told = toldOf(new Map([[name, source]]));
  return {
    manifest: null,
    folder: null,
    allFiles: files,
    format: source.format,
    documents,
    parts: [documents],
    narrowed,
    whole: source.documents,
    ...told,
  };
}

async function openSingleFile(path: string, options: DatasetOptions): Promise<Dataset> {
  const above = manifestAbove(path);
  if (!above)
    return ofOneSource(
      nameOfInput(path),
      await openFile(path, options),
      [path, companionOf(path) ?? path],
      options,
    );
  const whole = listedIn(above.folder, above.manifest, options);
  const one = ofOneSource(path, listedFile(path, above.listed, options), [], options);
  return { ...one, ...whole, allFiles: [path, ...whole.allFiles], narrowed: true };
}

function openFolder(folder: string, options: DatasetOptions): Dataset {
  const isOfTexts =
    options.from === undefined ? !hasManifest(folder) : ['text', 'brat'].includes(options.from);
  const texts = isOfTexts ? openTextFolder(folder, options) : undefined;
  if (texts) return ofOneSource(folder, texts, texts.files, options);
  if (!isOfTexts) return openGenerated(folder, options);
  throw new InputError(
    `no ${MANIFEST_FILE} here, and no texts; name a folder that "pagida generate" wrote, a folder of .txt files, or one file`,
    { file: folder },
  );
}

/** Opens a dataset folder, a folder of texts, or one file in any format that pagida reads. */
export async function openDataset(path: string, options: DatasetOptions = {}): Promise<Dataset> {
  try {
    return isFolder(path) ? openFolder(path, options) : await openSingleFile(path, options);
  } catch (error) {
    throw explainFileError(error, path);
  }
}

/** For when the documents have been read. Someone may have added real ones to a file that is not as pagida wrote it. */
export function isAsGenerated({ manifest, editedFiles }: Pick<Dataset, 'manifest' | 'editedFiles'>): boolean {
  return manifest !== null && editedFiles().length === 0;
}

export function describeEdits({ editedFiles }: Pick<Dataset, 'editedFiles'>): string[] {
  return editedFiles().map(
    (file) =>
      `${file} is not as its manifest says, so it is no longer the data of its seed; "pagida verify" shows where`,
  );
}

/** What every command must tell of the data that it has read. */
export function warningsOn(dataset: Pick<Dataset, 'remarks' | 'editedFiles'>): string[] {
  const remarks = dataset
    .remarks()
    .flatMap(({ file, remarks }) => remarks.describe().map((each) => `${file}: ${each}`));
  return [...describeEdits(dataset), ...remarks];
}
