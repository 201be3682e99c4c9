import { lstatSync } from 'node:fs';

/** `FILE.1.bak`, or the next number that is free. */
export function freeBackupName(path: string): string {
  let number = 1;
  while (lstatSync(`${path}.${number}.bak`, { throwIfNoEntry: false })) number++;
  return `${path}.${number}.bak`;
}
