import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { audit, generate, verify } from '../../index.ts';
import { pagida } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const MAIN = 'negative/main.jsonl';

async function dataset(options = { families: ['check-digit'], count: 600 }) {
  const { out } = await generate({ out: scratchFolder(), ...options });
  const change = (path, edit) =>
    writeFileSync(`${out}/${path}`, edit(readFileSync(`${out}/${path}`, 'utf8')));
  const changeManifest = (edit) =>
    change('manifest.json', (text) => {
      const manifest = JSON.parse(text);
      edit(manifest);
      return JSON.stringify(manifest);
    });
  const redigest = () =>
    changeManifest(({ files }) => {
      files[0].sha256 = createHash('sha256')
        .update(readFileSync(`${out}/${MAIN}`))
        .digest('hex');
    });
  return { out, change, changeManifest, redigest };
}

const retag = (text) => text.replace(/("id":"negative\/check-digit\/301".*?"tags":\[)/, '$1"my:tag",');

describe('a difference', () => {
  it('names the first differing document of an edited file', async () => {
    const { out, change } = await dataset();
    change(MAIN, retag);
    const { status, stdout } = pagida(['verify', out]);
    expect(status).toBe(1);
    expect(stdout).toContain(`${MAIN}: the file was edited`);
    expect(stdout).toMatch(/line 271, in negative\/check-digit\/301\n {2}expected: .*\n {2}found: .*my:tag/);
  });

  it('is put down to the generator when the file matches its manifest', async () => {
    const { out, change, redigest } = await dataset();
    change(MAIN, retag);
    redigest();
    expect((await verify(out)).differences).toMatchObject([
      { path: MAIN, cause: 'generator', first: { id: 'negative/check-digit/301' } },
    ]);
  });

  it.each([
    ['a line added', (text) => `${text}{}\n`, { line: 541, expected: null, found: '{}\n' }],
    ['the last line lost', (text) => text.replace(/[^\n]+\n$/, ''), { line: 540, found: null }],
    ['line ends changed', (text) => text.replaceAll('\n', '\r\n'), { line: 1 }],
  ])('is found with %s', async (_, edit, first) => {
    const { out, change } = await dataset();
    change(MAIN, edit);
    expect(await verify(out)).toMatchObject({
      ok: false,
      differences: [{ path: MAIN, cause: 'edited', first }],
    });
  });

  it('is found in a missing file, and in the manifest itself', async () => {
    const [first, second] = [await dataset(), await dataset()];
    rmSync(`${first.out}/SHA256SUMS`);
    second.changeManifest(({ files }) => files[0].documents++);
    expect((await verify(first.out)).differences).toEqual([
      { path: 'SHA256SUMS', cause: 'missing', first: null },
    ]);
    expect((await verify(second.out)).differences).toEqual([
      { path: 'manifest.json', cause: 'edited', first: null },
    ]);
  });

  it('is a clear error where the manifest names no family, and a note where a file is not in it', async () => {
    const { out, changeManifest } = await dataset();
    writeFileSync(`${out}/negative/extra.jsonl`, '');
    expect(await verify(out)).toMatchObject({
      ok: true,
      notes: [expect.stringContaining('negative/extra.jsonl')],
    });
    changeManifest(({ recipe }) => Object.assign(recipe, { families: ['gone'] }));
    await expect(verify(out)).rejects.toThrow('names no family of the set negative');
  });

  it('is not made by another package version of the same edition', async () => {
    const { out, changeManifest } = await dataset();
    changeManifest(({ generator }) => Object.assign(generator, { version: '0.0.1' }));
    expect(await verify(out, { strict: true })).toMatchObject({ ok: true, regenerated: true });
  });
});

describe('an earlier edition', () => {
  const age = (manifest) =>
    Object.assign(manifest, { edition: 0, generator: { name: 'pagida', version: '0.0.7' } });

  it('is checked by digest and audit, and fails only under strict', async () => {
    const { out, changeManifest } = await dataset();
    changeManifest(age);
    expect(await verify(out)).toMatchObject({
      ok: true,
      regenerated: false,
      notes: [expect.stringContaining('pagida 0.0.7 would')],
    });
    expect((await verify(out, { strict: true })).ok).toBe(false);
  });

  it('still fails for a wrong label', async () => {
    const { out, change, changeManifest, redigest } = await dataset();
    change(MAIN, (text) => text.replace('"passes":["gr.afm"]', '"passes":[]'));
    redigest();
    changeManifest(age);
    expect(await verify(out)).toMatchObject({ ok: false, audit: { faults: [{ rule: 'stray-number' }] } });
  });
});

describe("a library user's code", () => {
  const code = {
    makers: { 'asset-tag': ({ random }) => `7${random.digits(5)}` },
    validators: { 'acme.staff': (digits) => digits.length === 6 && Number(digits) % 7 === 0 },
  };
  const recipe = {
    packs: [packagePath('examples/own-traps/asset-tags.yaml')],
    families: ['asset-tags'],
    count: 30,
    ...code,
  };

  it('verifies through the library, and the command says so', async () => {
    const { out } = await dataset(recipe);
    expect(await verify(out, code)).toMatchObject({ ok: true, regenerated: true });
    const { status, stdout } = pagida(['verify', out]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining('give the same makers and validators with --code'),
    ]);
    expect(pagida(['verify', out, '--strict']).status).toBe(1);
  });

  it('joins the audit', async () => {
    const { out } = await dataset(recipe);
    expect((await audit(out, code)).ok).toBe(true);
    expect((await audit(out, { validators: { 'acme.staff': () => false } })).faults).toMatchObject([
      { rule: 'passes', count: 30 },
    ]);
  });
});
