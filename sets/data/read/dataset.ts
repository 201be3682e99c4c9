import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { explainFileError, InputError } from '../../../core/errors.ts';
import { nameOfInput, STANDARD_STREAM } from '../../../core/input/bytes.ts';
import type { ShapeOf } from '../../../core/input/options.ts';
import { namesSchema, pathSchema } from '../../../core/input/options.ts';
import { readText } from '../../../core/input/text.ts';
import { listedPaths, MANIFEST_FILE, type Manifest, readManifest } from '../manifest.ts';
import type { PlacedDocument } from './document.ts';
import { type FileOptions, openFile } from './file.ts';
import { Selection, type SelectionOptions } from './selection.ts';

export type DatasetOptions = SelectionOptions & FileOptions;

/** What a caller may say of the data that a command reads. */
export type DataOptions = Omit<DatasetOptions, 'onUnreadKey' | 'signal'>;

export const DATA_OPTIONS = {
  sets: namesSchema.optional(),
  splits: namesSchema.optional(),
  from: z.string('name a format').optional(),
} satisfies ShapeOf<DataOptions>;

export const dataPathSchema = pathSchema('give the path of a dataset folder or of one file');

export interface Dataset {
  manifest: Manifest | null;
  /** Where the manifest stands. */
  folder: string | null;
  /** The paths that `documents` reads. */
  files: readonly string[];
  /** Those, and all that the manifest lists or is: nothing may be written over them. */
  allFiles: readonly string[];
  /** The files of documents among them, chosen or not. */
  documentFiles: readonly string[];
  format: string;
  /** Streams from the start on each call. A pipe can be read only once. */
  documents(): AsyncGenerator<PlacedDocument>;
}

function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_STREAM && statSync(path).isDirectory();
  } catch (error) {
    throw explainFileError(error, path);
  }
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
function manifestAbove(path: string): Manifest | null {
  if (path === STANDARD_STREAM) return null;
  const setFolder = dirname(resolve(path));
  const folder = dirname(setFolder);
  const listed = `${basename(setFolder)}/${basename(path, '.gz')}`;
  // Many programs write a manifest.json, and another's is no fault of this file.
  const text = textIfReadable(join(folder, MANIFEST_FILE));
  return text.includes('"pagida"') && text.includes(JSON.stringify(listed)) ? readManifest(folder) : null;
}

function filesIn(folder: string, manifest: Manifest): Pick<Dataset, 'allFiles' | 'documentFiles'> {
  const inFolder = (path: string): string => join(folder, path);
  return {
    allFiles: [...listedPaths(manifest), MANIFEST_FILE].map(inFolder),
    documentFiles: manifest.files.map(({ path }) => inFolder(path)).filter((file) => existsSync(file)),
  };
}

function openFolder(folder: string, options: DatasetOptions): Dataset {
  if (options.from !== undefined && options.from !== 'pagida') {
    throw new InputError(`a folder is read as a pagida dataset; name one file to read as ${options.from}`, {
      file: folder,
    });
  }
  const manifest = readManifest(folder);
  const selection = new Selection(options);
  const files = manifest.files
    .filter((file) => selection.takesAll || (file.documents > 0 && selection.takes(file)))
    .map((file) => join(folder, file.path));
  selection.requireEveryNameSeen(folder);
  return {
    manifest,
    folder,
    files,
    ...filesIn(folder, manifest),
    format: 'pagida',
    async *documents() {
      for (const path of files) yield* (await openFile(path, { ...options, from: 'pagida' })).documents();
    },
  };
}

async function openSingleFile(path: string, options: DatasetOptions): Promise<Dataset> {
  const manifest = manifestAbove(path);
  const { format, documents } = await openFile(path, options);
  async function* selected(): AsyncGenerator<PlacedDocument> {
    const selection = new Selection(options);
    for await (const placed of documents()) if (selection.takes(placed.document)) yield placed;
    selection.requireEveryNameSeen(nameOfInput(path));
  }
  const folder = dirname(dirname(resolve(path)));
  const beside = manifest && filesIn(folder, manifest);
  return {
    manifest,
    folder: manifest && folder,
    files: [path],
    allFiles: [path, ...(beside?.allFiles ?? [])],
    documentFiles: beside?.documentFiles ?? [path],
    format,
    documents: new Selection(options).takesAll ? documents : selected,
  };
}

/** Opens a dataset folder, or one file in any format that pagida reads. */
export async function openDataset(path: string, options: DatasetOptions = {}): Promise<Dataset> {
  return isFolder(path) ? openFolder(path, options) : openSingleFile(path, options);
}
