import { expect, it } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { list, show, TYPES } from '../../index.ts';
import { OUT, released } from '../support/release.ts';

const packs = [packagePath('examples/own-traps/warehouse.yaml')];
const shown = async (options) => (await show(options)).documents;

it('shows the documents that a build writes, and whole pairs', async () => {
  const options = { sets: ['negative', 'twins'], count: 3 };
  const expected = [...released('negative').slice(0, 3), ...released('twins').slice(0, 4)];
  expect(await shown(options)).toEqual(expected);
  expect(await shown({ ...options, data: OUT })).toEqual(expected);
});

it('leaves holdout out unless it is named', async () => {
  const splits = async (options) =>
    new Set((await shown({ families: ['check-digit'], count: 200, ...options })).map(({ split }) => split));
  expect(await splits({})).toEqual(new Set(['main']));
  expect(await splits({ data: OUT })).toEqual(new Set(['main']));
  expect(await splits({ split: 'holdout', count: 3 })).toEqual(new Set(['holdout']));
  await expect(shown({ packs, template: 'negative/warehouse/stock-count' })).rejects.toThrow('is held out');
});

it("previews a pack's own templates, or one of them", async () => {
  const templates = async (options) =>
    (await shown({ packs, ...options })).map(({ template }) => template.split('/')[2]);
  expect(await templates({})).toEqual(['put-away', 'receipt', 'put-away']);
  expect(await templates({ template: 'negative/warehouse/receipt', count: 2 })).toEqual([
    'receipt',
    'receipt',
  ]);
  await expect(templates({ template: 'negative/warehouse/reciept' })).rejects.toThrow(
    'did you mean "negative/warehouse/receipt"',
  );
});

it("lists every released family, and a pack's", () => {
  const { families, types } = list({ packs });
  const names = families.map(({ set, family }) => `${set}/${family}`);
  expect(new Set(names)).toEqual(
    new Set([...released().map(({ set, family }) => `${set}/${family}`), 'negative/warehouse']),
  );
  expect(families.find(({ family }) => family === 'warehouse')).toMatchObject({
    templates: { main: 2, holdout: 1 },
    baits: ['pallet', 'bin'],
  });
  expect(types).toEqual(TYPES);
});
