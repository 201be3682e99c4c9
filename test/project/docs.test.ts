import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { FILLERS } from '../../generators/fillers/registry.ts';
import { FIELDS } from '../../generators/values/registry.ts';
import { RULES } from '../../sets/audit/fault.ts';
import { loadFamily, renderings } from '../support/packs.ts';
import { PAGES } from '../support/pages.ts';
import { released } from '../support/release.ts';

const page = (name) => PAGES.find(({ path }) => path === name)?.text;
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const { files } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const isShipped = (target) =>
  ['README.md', 'LICENSE', ...files].some((entry) => target === entry || target.startsWith(`${entry}/`));

it.each(PAGES)('has no link in $path that is dead here or in the package', ({ path, text }) => {
  const dead = [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? posix.join(posix.dirname(path), file) : path;
    return (
      !existsSync(packagePath(target)) ||
      !isShipped(target) ||
      (anchor && !anchorsOf(page(target)).includes(anchor))
    );
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

it('lists every page in the README', () => {
  const readme = page('README.md');
  expect(
    PAGES.filter(({ path }) => path !== 'README.md' && !readme.includes(`(${path})`)).map(({ path }) => path),
  ).toEqual([]);
});

it("repeats in the README only figures that stand in the detectors' results", () => {
  const rowsOf = (text) => [...text.matchAll(/^\| (.+?) \| (\d+%.*)/gm)];
  const headlines = rowsOf(page('README.md'));
  expect(headlines).toHaveLength(6);
  for (const [, detector, cells] of headlines) {
    const results = rowsOf(page('docs/results.md')).filter(([, name]) => name === detector);
    expect(String(results).match(/\d+%/g)).toEqual(expect.arrayContaining(cells.match(/\d+%/g)));
  }
});

it.each([
  [
    'docs/packs.md',
    () => [
      ...[...FIELDS.keys()].map((name) => `a.${name}\``),
      ...[...FILLERS.keys()].map((name) => `{{${name}`),
    ],
  ],
  ['docs/datasets.md', () => [...new Set(released().map(({ family }) => `\`${family}\``))]],
  ['docs/audit.md', () => Object.keys(RULES).map((rule) => `\`${rule}\``)],
])('%s names all that it is the reference for', (path, names) => {
  expect(names().filter((name) => !page(path).includes(name))).toEqual([]);
});

it("renders the pack reference's whole packs", () => {
  const packs = [...page('docs/packs.md').matchAll(/^```yaml\n(set: .*?)^```/gms)].map(([, yaml]) =>
    loadFamily(yaml),
  );
  expect(packs.map((family) => renderings(family, family.templates[0], 1).map(({ kind }) => kind))).toEqual([
    ['gold'],
    ['gold', 'negative'],
  ]);
});
