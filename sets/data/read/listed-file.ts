import { InputError } from '../../../core/errors.ts';
import { count, plural } from '../../../core/text/words.ts';
import { DataDigest } from '../data-digest.ts';
import type { DataFile } from '../manifest.ts';
import { type DocumentFile, type FileOptions, openFile } from './file.ts';

export interface ListedFile extends DocumentFile {
  /** Whether it was read to its end, and is not as its manifest says. */
  isEdited(): boolean;
}

/** A data file, held against its manifest as it is read. A file that has lost documents would pass any gate. */
export function listedFile(path: string, listed: DataFile, options: FileOptions): ListedFile {
  let last: { file: DocumentFile; isEdited: boolean } | undefined;
  return {
    format: 'pagida',
    remarks: () => last?.file.remarks(),
    isEdited: () => last?.isEdited ?? false,
    async *documents() {
      const digest = new DataDigest();
      const file = await openFile(path, { ...options, from: 'pagida', onBytes: digest.add });
      let documents = 0;
      for await (const placed of file.documents()) {
        documents++;
        yield placed;
      }
      if (documents < listed.documents) {
        throw new InputError(
          `this has ${plural(documents, 'document')}, and its manifest lists ${count(listed.documents)}; ` +
            'generate the dataset again, or copy the file out of its folder to use it as it is',
          { file: path },
        );
      }
      last = { file, isEdited: digest.finish() !== listed.sha256 };
    },
  };
}
