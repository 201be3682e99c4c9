import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { compareText } from '../../../core/order.ts';
import { Remarks } from '../formats/remarks.ts';
import { companionOf, isTextName } from '../formats/text.ts';
import { type DocumentFile, type FileOptions, openFile } from './file.ts';

/** What is left of a dataset that has lost its manifest. Its card must not pass for a text. */
const OF_A_DATASET = /^(?:SHA256SUMS|croissant\.json|[^/]+\/main\.jsonl)$/;

/** The files under a folder, as paths from it, in one order on every system. A link to a folder is not followed. */
function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return pathsUnder(path).map((inner) => `${entry.name}/${inner}`);
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? [entry.name] : [];
    });
}

function isText(path: string): boolean {
  return (isTextName(path) || extname(path) === '') && !/^(?:README|LICEN[CS]E)\b/i.test(basename(path));
}

/** Each text file under a folder is a document, with its path as its id. Undefined if there is none. */
export function openTextFolder(
  folder: string,
  options: FileOptions,
): (DocumentFile & { files: string[] }) | undefined {
  const paths = pathsUnder(folder);
  const texts = paths.filter(isText);
  if (texts.length === 0 || paths.some((path) => OF_A_DATASET.test(path))) return undefined;
  const others = paths.filter((path) => !isText(path) && !companionOf(join(folder, path)));
  const stray = others.find((path) => path.endsWith('.ann'));
  if (stray)
    throw new InputError("brat's annotations need their text beside them, in a .txt file of the same name", {
      file: join(folder, stray),
    });
  const set = basename(resolve(folder));
  let last: Remarks | undefined;
  return {
    format: 'text',
    files: paths.filter((path) => !others.includes(path)).map((path) => join(folder, path)),
    remarks: () => last,
    async *documents() {
      const remarks = new Remarks();
      remarks.losses.add(
        `files such as ${others[0]}, which are read only when named by themselves`,
        others.length,
      );
      for (const path of texts) {
        try {
          const file = await openFile(join(folder, path), { ...options, isAmongTexts: true, remarks });
          for await (const placed of file.documents())
            yield { ...placed, document: { ...placed.document, id: path, set } };
        } catch (error) {
          if (!(error instanceof InputError && options.onBadRecord)) throw error;
          options.onBadRecord(error);
        }
      }
      last = remarks;
    },
  };
}
