import {
  accessSync,
  constants,
  copyFileSync,
  createReadStream,
  existsSync,
  lstatSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { freeBackupName } from '../../core/output/backup.ts';
import { sha256 } from '../../core/sha256.ts';
import { DataDigest } from '../data/data-digest.ts';
import { hasManifest, listedPaths, MANIFEST_FILE, type Manifest, readManifest } from '../data/manifest.ts';

const ADVICE = 'move it, or choose another --out';

/** The manifest of the build that the folder holds now. */
export function previousManifest(folder: string): Manifest | null {
  if (!hasManifest(folder)) return null;
  try {
    return readManifest(folder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `this ${MANIFEST_FILE} is not one that pagida can take for its own; ${ADVICE} (${error.message})`,
      { file: folder },
    );
  }
}

/** Refuses a build that would overwrite or remove what pagida did not make, or could not be moved into place whole. */
export function requireOwnership(folder: string, previous: Manifest | null, paths: readonly string[]): void {
  const listed = listedPaths(previous);
  for (const path of new Set([...paths, ...listed])) {
    const file = join(folder, path);
    if (existsSync(dirname(file))) accessSync(dirname(file), constants.W_OK);
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (!found) continue;
    if (!found.isFile())
      throw new InputError(`a folder or a link stands where a file goes; ${ADVICE}`, { file });
    // Data files are there to be regenerated, and an edited one is copied first. A card or a pack that has changed holds someone's own writing.
    if (previous?.files.some((each) => each.path === path)) continue;
    const made = previous?.otherFiles.find((each) => each.path === path);
    if (made?.sha256 === sha256(readFileSync(file))) continue;
    const cause = made ? 'this file has changed since pagida wrote it' : 'pagida did not make this file';
    throw new InputError(`${cause}, and a build would lose it; ${ADVICE}`, { file });
  }
}

/** Copies each data file that is not as its build left it, since the next one will replace or remove it. Says where to. */
export async function keepEditedFiles(folder: string, previous: Manifest | null): Promise<string[]> {
  const notes: string[] = [];
  for (const { path, sha256: listed } of previous?.files ?? []) {
    const file = join(folder, path);
    if (!statSync(file, { throwIfNoEntry: false })?.size) continue;
    const digest = new DataDigest();
    for await (const chunk of createReadStream(file)) digest.add(chunk);
    if (digest.finish() === listed) continue;
    const copy = freeBackupName(file);
    copyFileSync(file, copy);
    notes.push(`${file} had been edited, so a copy of it is kept as ${copy}`);
  }
  return notes;
}
