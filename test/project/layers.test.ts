import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { sourcesIn } from '../support/sources.ts';

const LEVELS = {
  cli: 6,
  evaluation: 5,
  sets: 4,
  traps: 3,
  generators: 2,
  validators: 1,
  language: 1,
  core: 0,
};

function importsOf({ path, text }) {
  return [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );
}

it.each(Object.keys(LEVELS))('%s imports only from the folders below it', (folder) => {
  const imports = sourcesIn(folder).flatMap((source) =>
    importsOf(source).map((target) => [source.path, target]),
  );
  const isAllowed = (target) => target === folder || LEVELS[target] < LEVELS[folder];
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(([, target]) => !isAllowed(target.split('/')[0]))).toEqual([]);
});

it('keeps templates and word lists away from the evaluation', () => {
  expect(
    sourcesIn('evaluation')
      .flatMap(importsOf)
      .filter((target) => /^(generators|traps|language)\//.test(target)),
  ).toEqual([]);
});

it('leaves printing and exiting to the command line', () => {
  const library = sourcesIn(...Object.keys(LEVELS).filter((folder) => folder !== 'cli'));
  expect(
    library
      .filter(({ text }) => /console\.\w|process\.(exit\(|exitCode|stderr)/.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
