import { readFileSync } from 'node:fs';
import { lazy } from '../../../core/lazy.ts';
import { packagePath } from '../../../core/package.ts';

/** Every inflected word of dictionary-el. The first line of its file is a count. */
export const dictionaryWords = lazy(() =>
  readFileSync(packagePath('node_modules/dictionary-el/index.dic'), 'utf8').trim().split(/\r?\n/).slice(1),
);
