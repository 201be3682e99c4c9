// `show` joins the two halves of pagida, which never meet elsewhere: it reads or makes documents, and judges one.

import { z } from 'zod';
import { InputError } from './core/errors.ts';
import { isObject } from './core/input/json.ts';
import { pathSchema, readArgument } from './core/input/options.ts';
import type { JudgedDocument } from './evaluation/scoring/one-document.ts';
import { type DocumentsToShow, type ShownDocuments, showDocuments } from './sets/show.ts';

export interface ShowOptions extends DocumentsToShow {
  /** With `data` and `id`: predictions files, to see what each made of that document. */
  predictions?: string | readonly string[] | undefined;
}

export interface ShowResult extends ShownDocuments {
  /** One for each predictions file, if any was given. */
  judged?: JudgedDocument[];
}

const filesSchema = z.preprocess((files) => [files].flat(), z.array(pathSchema('name a predictions file')));

/** A few documents to read: from a dataset, from a template, from a user's packs, or else from the recipe. */
export async function show(options: ShowOptions = {}): Promise<ShowResult> {
  if (!isObject(options as unknown) || options.predictions === undefined) return showDocuments(options);
  const { predictions, ...rest } = options;
  const files = readArgument('predictions', filesSchema, predictions);
  const { data, id } = rest;
  if (data === undefined || id === undefined)
    throw new InputError(
      '--predictions needs a dataset and --id, as in: pagida show out --id gold-el/tax/1 --predictions found.jsonl',
    );
  const shown = await showDocuments(rest);
  const { judgeOneDocument } = await import('./evaluation/scoring/one-document.ts');
  const judged: JudgedDocument[] = [];
  for (const file of files) judged.push(await judgeOneDocument(data, id, file));
  return { ...shown, judged };
}
