import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sourcesIn } from '../support/sources.ts';

/** Each row imports only from the rows after it. */
const ORDERS = {
  '': ['cli', 'evaluation', 'sets', 'traps', 'generators', 'validators language', 'core'],
  'evaluation/': ['reports', 'roundtrip', 'detectors', 'scoring'],
  'evaluation/detectors/': ['run', 'reach', 'answers yardsticks'],
  'sets/': [
    'arbitraries draft retire verify',
    'generate.ts list.ts show.ts',
    'build',
    'edition',
    'audit',
    'recipe',
    'data',
  ],
  'core/': ['labels output', 'input', 'text'],
};

const SOURCES = sourcesIn(...ORDERS[''].join(' ').split(' '));

/** Every import of one of our files by another, of types too. */
const IMPORTS = SOURCES.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\(\s*)'(\.[^']+)'/g)].map(([, target]) => [
    path,
    posix.join(posix.dirname(path), target),
  ]),
);

function importsFrom(importers, imported) {
  return IMPORTS.filter(([path, target]) => importers.test(path) && imported.test(target));
}

/** Each import as one between two neighbours in a folder: the files or subfolders at which its two paths part. */
function betweenNeighbours(imports) {
  return imports.map(([path, target]) => {
    const [from, to] = [path.split('/'), target.split('/')];
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
  });
}

/** What is left when every edge that leads in from outside a circle, or out of one, is taken away. */
function circlesIn(edges) {
  const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const kept = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  return kept.length === edges.length ? [...new Set(kept.map((edge) => edge.join(' → ')))] : circlesIn(kept);
}

it.each(Object.entries(ORDERS))('keeps the order of the layers in "%s"', (folder, rows) => {
  const rowOf = (path) => rows.findIndex((row) => row.split(' ').some((name) => folder + name === path));
  const ranked = betweenNeighbours(IMPORTS).filter((edge) => edge.every((path) => rowOf(path) >= 0));
  expect(new Set(ranked.flat()).size).toBe(rows.join(' ').split(' ').length);
  expect(ranked.filter(([from, to]) => rowOf(from) >= rowOf(to))).toEqual([]);
});

describe('import circles', () => {
  it('are found between files, and between folders whose files form none', () => {
    const circle = (...imports) => circlesIn(betweenNeighbours(imports.map((each) => each.split(' '))));
    expect(circle('a/x a/y', 'a/y a/z', 'a/z a/x', 'a/w a/x')).toHaveLength(3);
    expect(circle('a/x b/x', 'b/y a/y')).toEqual(['a → b', 'b → a']);
    expect(circle('a/x b/x', 'a/y b/y')).toEqual([]);
  });

  it('are nowhere in the source', () => {
    expect(circlesIn(betweenNeighbours(IMPORTS))).toEqual([]);
  });
});

it.each([
  [
    'the evaluation sees documents, never how they were made',
    /^evaluation\//,
    /^(generators|traps|sets\/(?!data\/))/,
  ],
  ['only a round trip needs grammar to judge', /^evaluation\/(?!roundtrip)/, /^language\//],
  [
    'the engine knows a language only through its locale or its country',
    /^(traps|generators\/(?!locales\/|countries\/))/,
    /^language\//,
  ],
  [
    'scoring holds no tables or words for people',
    /^evaluation\/scoring\//,
    /^core\/text\/(blocks|markdown|terminal|words)/,
  ],
])('%s', (_, importers, imported) => {
  expect(importsFrom(importers, /./)).not.toEqual([]);
  expect(importsFrom(/./, imported)).not.toEqual([]);
  expect(importsFrom(importers, imported)).toEqual([]);
});

it.each([
  [
    'prints or exits outside the command line',
    /^(?!cli)/,
    /console\.\w|process\.(exit\(|exitCode|stderr)/,
    'console.log(1)',
  ],
  [
    'asks which language or country it is in',
    /^(generators|traps|sets\/(arbitraries|edition))/,
    /\b(lang|country)\w* [!=]== '/,
    "lang === 'en'",
  ],
  [
    'asks which edition or method it is in',
    /./,
    /\b(edition|method)(\.number)? (?:[!=]==|[<>]=?) \d/,
    'edition < 2',
  ],
  ['knows of the seals, but their loader', /^(?!sets\/build\/editions\.ts)/, /editions\//, 'editions/1'],
])('has no code that %s', (_, where, pattern, example) => {
  expect(example).toMatch(pattern);
  expect(
    SOURCES.filter(({ path, text }) => where.test(path) && pattern.test(text)).map(({ path }) => path),
  ).toEqual([]);
});

it('gives each exported type name one meaning', () => {
  const names = SOURCES.flatMap(({ text }) =>
    [...text.matchAll(/^export (?:abstract )?(?:class|interface|type) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names).toContain('Mistake');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
