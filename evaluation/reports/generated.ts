import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { explainFileError } from '../../core/errors.ts';
import type { Data } from '../scoring/input/data.ts';

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  } catch (error) {
    throw explainFileError(error, path);
  }
  return hash.digest('hex');
}

/** Whether every file to be scored is as pagida wrote it. Someone may have added real documents to one that is not. */
export async function isGenerated({ manifest, chosenFiles }: Data): Promise<boolean> {
  if (!manifest) return false;
  const written = new Set(manifest.files.map(({ sha256 }) => sha256));
  for (const path of chosenFiles) if (!written.has(await digestOfFile(path))) return false;
  return true;
}
