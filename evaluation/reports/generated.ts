import { sha256OfFile } from '../../core/sha256.ts';
import type { Data } from '../scoring/input/data.ts';

/** Whether every file to be scored is as pagida wrote it. Someone may have added real documents to one that is not. */
export async function isGenerated({ manifest, chosenFiles }: Data): Promise<boolean> {
  if (!manifest) return false;
  const written = new Set<string | null>(manifest.files.map(({ sha256 }) => sha256));
  for (const path of chosenFiles) if (!written.has(await sha256OfFile(path))) return false;
  return true;
}
