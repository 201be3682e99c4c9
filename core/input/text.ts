import { readFileSync } from 'node:fs';
import { explainFileError } from '../errors.ts';

/** The whole text of a small file. */
export function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw explainFileError(error, path);
  }
}
