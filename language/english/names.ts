import { z } from 'zod';
import { readPackageYaml } from '../../core/input/yaml.ts';
import { lazy } from '../../core/lazy.ts';
import { lines } from './lines.ts';

/** Given names and surnames that go together. */
export interface Heritage {
  origin: string;
  m: readonly string[];
  f: readonly string[];
  surnames: readonly string[];
}

const heritageFile = z.array(z.strictObject({ origin: z.string(), m: lines, f: lines, surnames: lines }));

export const heritages: () => readonly Heritage[] = lazy(() =>
  readPackageYaml('language/english/heritages.yaml', heritageFile),
);

const famousNames = lazy(() => new Set(readPackageYaml('language/english/famous.yaml', lines).map(key)));

/** Whether a reader would take this full name for a well-known person. Case and accents do not matter. */
export function isFamous(given: string, surname: string): boolean {
  return famousNames().has(key(`${given} ${surname}`));
}

function key(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase();
}
