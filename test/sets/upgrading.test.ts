import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate, list, show, verify } from '../../index.ts';
import { readManifest } from '../../sets/data/manifest.ts';
import { EDITION } from '../../sets/edition/release.ts';
import { pagida } from '../support/cli.ts';
import { digestsOf, RELEASES } from '../support/editions.ts';
import { readDataset } from '../support/release.ts';
import { scratchFolder } from '../support/scratch.ts';

const SMALL = '--set gold-el --family tax --count 6';
const PACK =
  'family: mine\nlang: en\nbaits: { code: { pattern: "X##" } }\ntemplates:\n  - id: one\n    text: ';

function project(files) {
  const cwd = scratchFolder(files);
  const run = (line) => pagida(line.split(' '), { cwd });
  const editionAfter = (line) => {
    expect(run(line)).toMatchObject({ status: 0 });
    return readManifest(`${cwd}/out`).edition;
  };
  return { cwd, run, editionAfter };
}

it('still generates the default data of edition 1, byte for byte', async () => {
  const out = scratchFolder();
  await generate({ out, edition: 1, jobs: 2 });
  expect(digestsOf(out)).toEqual(RELEASES[1]);
});

describe('the edition of a build', () => {
  it('is the newest at first, and then stays that of the folder, which says how to move', () => {
    const { run, editionAfter } = project();
    expect(editionAfter(`generate ${SMALL}`)).toBe(EDITION);
    expect(editionAfter(`generate ${SMALL} --edition 1`)).toBe(1);
    expect(editionAfter(`generate ${SMALL} --seed other`)).toBe(1);
    const { stdout, stderr } = run(`generate ${SMALL}`);
    expect(stdout + stderr).toContain(`--edition ${EDITION}`);
  });

  it("is the recipe's before the folder's, and the flag's before the recipe's", () => {
    const { editionAfter } = project({ 'recipe.yaml': 'edition: 1' });
    expect(editionAfter(`generate ${SMALL}`)).toBe(EDITION);
    expect(editionAfter(`generate ${SMALL} --config recipe.yaml`)).toBe(1);
    expect(editionAfter(`generate ${SMALL} --config recipe.yaml --edition ${EDITION}`)).toBe(EDITION);
  });

  it('must be one that this release has', () => {
    const { status, stderr } = project().run(`generate ${SMALL} --edition ${EDITION + 1}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`edition ${EDITION + 1}`)]);
  });
});

describe('edition 1', () => {
  const recipe = { edition: 1, sets: ['gold-el', 'twins'], count: 40 };

  it('is shown, and made in shards, as it is built whole', async () => {
    const [whole, first, second] = [scratchFolder(), scratchFolder(), scratchFolder()];
    await generate({ ...recipe, out: whole });
    await generate({ ...recipe, out: first, shard: '1/2' });
    await generate({ ...recipe, out: second, shard: '2/2' });
    const byId = (...folders) =>
      Object.fromEntries(folders.flatMap(readDataset).map((each) => [each.id, each]));
    expect(byId(first, second)).toEqual(byId(whole));
    const { documents } = await show({ edition: 1, sets: ['gold-el'], count: 2 });
    expect(documents).toEqual(documents.map(({ id }) => byId(whole)[id]));
  });

  it("takes a user's own makers", async () => {
    const cwd = scratchFolder({
      'pack.yaml': `${PACK.replace('pattern: "X##"', 'maker: code')}Lot {{bait.code}}.`,
    });
    const code = { makers: { code: ({ random }) => `Q${random.digits(3)}` } };
    await generate({
      edition: 1,
      families: ['mine'],
      count: 3,
      packs: [`${cwd}/pack.yaml`],
      out: `${cwd}/out`,
      ...code,
    });
    expect(readDataset(`${cwd}/out`)[0].text).toMatch(/^Lot Q\d{3}\.$/);
    expect(await verify(`${cwd}/out`, { strict: true, ...code })).toMatchObject({
      ok: true,
      regenerated: true,
    });
  });

  it('refuses a pack that needs a later edition, and names it', () => {
    const { run } = project({ 'pack.yaml': `${PACK}"{{repeat 2}}Lot {{bait.code}}.{{/repeat}}"` });
    const { status, stderr } = run('generate --pack pack.yaml --family mine --edition 1');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/pack\.yaml.*edition 2/s)]);
  });

  it('has no family and no kind of bait that the newest lacks, so that its packs still load', () => {
    const names = (edition) =>
      list({ edition }).families.flatMap(({ set, name, baits }) => [
        `${set}/${name}`,
        ...baits.map((kind) => `${name}/${kind}`),
      ]);
    expect(names(1).length).toBeLessThan(names(EDITION).length);
    expect(names(EDITION)).toEqual(expect.arrayContaining(names(1)));
  });
});

describe('what was made for another edition or method says how to go on:', () => {
  function upgraded() {
    const { cwd, run, editionAfter } = project();
    editionAfter(`generate ${SMALL} --edition 1`);
    run('run out --detector rules --out old.jsonl');
    writeFileSync(`${cwd}/baseline.json`, run('score out old.jsonl --method 1 --json').stdout);
    return { cwd, run, moveOn: () => editionAfter(`generate ${SMALL} --edition ${EDITION}`) };
  }

  it('predictions, a run that is resumed, and a baseline', () => {
    const { cwd, run, moveOn } = upgraded();
    const stored = readFileSync(`${cwd}/old.jsonl`, 'utf8');
    moveOn();
    run('run out --detector rules --out new.jsonl');
    for (const line of [
      'score out old.jsonl',
      'run out --detector rules --out old.jsonl --resume',
      'score out new.jsonl --baseline baseline.json',
    ])
      expect([line, run(line)]).toMatchObject([
        line,
        { status: 2, stderr: expect.stringContaining('--edition 1') },
      ]);
    expect(readFileSync(`${cwd}/old.jsonl`, 'utf8')).toBe(stored);
  });

  it("the method is the flag's, or the baseline's, or the newest", () => {
    const { run } = upgraded();
    const methodOf = (flags) => JSON.parse(run(`score out old.jsonl ${flags}--json`).stdout).method;
    expect(['', '--method 1 ', '--baseline baseline.json '].map(methodOf)).toEqual([2, 1, 1]);
    expect(run('score out old.jsonl --baseline baseline.json --method 2')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--method 1'),
    });
  });
});
