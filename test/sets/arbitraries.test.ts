import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunkedDocument, document, greekName, identifier, nearMiss } from '../../arbitraries.ts';
import { packagePath } from '../../core/package.ts';
import { transliterate, validate } from '../../index.ts';
import { VALIDATORS } from '../../validators/registry.ts';

const sample = (arbitrary, numRuns = 60) => fc.sample(arbitrary, { seed: 1, numRuns });

it.each(VALIDATORS.map(({ scheme }) => scheme))('gives valid values and near misses of %s', (scheme) => {
  expect(sample(identifier(scheme)).filter((value) => !validate(scheme, value).valid)).toEqual([]);
  expect(sample(nearMiss(scheme), 15).filter((value) => validate(scheme, value).valid)).toEqual([]);
});

it('gives Greek names in any case and script, or in the one asked for', () => {
  const names = sample(greekName(), 200);
  expect(new Set(names.map((name) => `${name.case} ${name.script}`)).size).toBe(16);
  for (const { text, nominative } of sample(greekName({ case: 'nom', script: 'latin', letters: 'title' })))
    expect(text).toBe(transliterate(nominative));
});

describe('documents', () => {
  it.each(['NFC', 'NFD'])('keep their offsets in %s', (form) => {
    const documents = sample(document({ form }));
    expect(documents.some(({ text }) => text !== text.normalize('NFC'))).toBe(form === 'NFD');
    for (const { text, spans, baits, split } of documents) {
      expect([text.normalize(form), split]).toEqual([text, 'main']);
      for (const mark of [...spans, ...baits])
        expect([...text].slice(mark.start, mark.end).join('')).toBe(mark.text);
    }
  });

  it('are cut anywhere but inside a code point', () => {
    const samples = sample(chunkedDocument({ form: 'NFD' }));
    for (const { document: whole, chunks } of samples) {
      expect(chunks.join('')).toBe(whole.text);
      expect(chunks.every((chunk) => chunk !== '' && chunk.isWellFormed())).toBe(true);
    }
    expect(samples.some(({ chunks }) => chunks.some((chunk) => chunk.startsWith('\u0301')))).toBe(true);
  });
});

describe('the pseudonymiser example', () => {
  const check = (...flags) =>
    spawnSync(process.execPath, [packagePath('examples/pseudonymiser/check.js'), ...flags], {
      encoding: 'utf8',
    });

  it('holds both properties', () => {
    const { status, stdout } = check();
    expect([status, stdout.match(/^ok: /gm).length]).toEqual([0, 2]);
  });

  it('fails with a short counterexample when it is broken', () => {
    const { status, stdout } = check('--broken');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^FAILED: a placeholder.*\n".+" comes back as ".+"/),
    ]);
    expect(stdout.length).toBeLessThan(500);
  });
});
