import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { explainFileError, systemErrorCode } from './errors.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Null if the file is not there. */
export async function sha256OfFile(path: string): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  } catch (error) {
    if (systemErrorCode(error) === 'ENOENT') return null;
    throw explainFileError(error, path);
  }
  return hash.digest('hex');
}
