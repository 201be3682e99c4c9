import { describe, expect, it } from 'vitest';
import { audit } from '../../../sets/audit/audit.ts';
import { generate } from '../../../sets/generate.ts';
import { OUT, released } from '../../support/release.ts';
import { jsonl, readLines, scratchFile, scratchFolder } from '../../support/scratch.ts';

const counts = (findings) => Object.fromEntries(findings.map(({ rule, count }) => [rule, count]));
const masked = (source_text, privacy_mask, split = 'train') => ({ source_text, privacy_mask, split });
const ann = { label: 'GIVENNAME', start: 3, end: 6, value: 'Ann' };

describe("another tool's file", () => {
  const suspicious = [
    masked('Hi Ann', [ann]),
    masked('Hi Ann', [ann], 'test'),
    masked('4111111111111112', [{ label: 'CREDITCARDNUMBER', start: 0, end: 16, value: '4111111111111112' }]),
    masked('ΑΦΜ 123456783', []),
    masked('[INFO] Dear {first_name}', []),
  ];
  const broken = [
    ...Array.from({ length: 5 }, (_, index) => masked(`Hi Bob ${index}`, [ann])),
    masked('Hi Ann!', [ann, ann]),
    masked('Hi [GIVENNAME_1]', []),
  ];

  it('passes with warnings for what is only suspicious, and counts support and leaks between splits', async () => {
    const result = await audit(scratchFile('data.jsonl', jsonl(suspicious)));
    expect(result).toMatchObject({
      ok: true,
      format: 'ai4privacy',
      documents: 5,
      sound: 5,
      repeatedTexts: { count: 1 },
    });
    expect(counts(result.warnings)).toEqual({ validator: 1, 'stray-number': 1, placeholder: 1 });
    expect(result.splits.map(({ support }) => support)).toEqual([
      { CREDITCARDNUMBER: 1, GIVENNAME: 1 },
      { GIVENNAME: 1 },
    ]);
    expect(result.sharedValues).toEqual({ GIVENNAME: { count: 1, examples: ['Ann'] } });
  });

  it('counts every fault, shows a few, and writes the sound documents', async () => {
    const folder = scratchFolder({ 'data.jsonl': jsonl([...suspicious, ...broken]) });
    const result = await audit(`${folder}/data.jsonl`, { sound: `${folder}/sound.jsonl` });
    expect(result.ok).toBe(false);
    expect(counts(result.faults)).toEqual({ slice: 5, 'repeated-span': 1, 'unfilled-slot': 1 });
    expect(result.faults[0].examples.map(({ place }) => place.split(':').at(-1))).toEqual(['6', '7', '8']);
    expect(readLines(`${folder}/sound.jsonl`).map(({ text }) => text)).toEqual(
      suspicious.map(({ source_text }) => source_text),
    );
  });

  it('refuses to write over its input, and to pass an empty file', async () => {
    const path = scratchFile('data.jsonl', jsonl(suspicious));
    await expect(audit(path, { sound: path })).rejects.toThrow('is an input');
    await expect(audit(scratchFile('empty.jsonl', ''))).rejects.toThrow(/no (documents|records)|empty/);
  });
});

describe('our own format', () => {
  it('makes faults of a stray number, a repeated id, and reports a template in two splits', async () => {
    const [first] = released('gold-el');
    const lines = [first, { ...first, split: 'holdout', text: `${first.text} ; 123456783` }];
    const result = await audit(scratchFile('data.jsonl', jsonl(lines)));
    expect(counts(result.faults)).toEqual({ 'stray-number': 1, 'repeated-id': 1 });
    expect(result.sharedTemplates).toEqual({ count: 1, examples: [first.template] });
  });

  it('never writes the sound documents over a part of the dataset', async () => {
    const { out } = await generate({ out: scratchFolder(), families: ['date'], count: 10 });
    for (const name of ['manifest.json', 'negative/holdout.jsonl']) {
      await expect(audit(out, { splits: ['main'], sound: `${out}/${name}` })).rejects.toThrow('is an input');
    }
  });

  it('finds nothing wrong with the release', async () => {
    const nothing = { count: 0, examples: [] };
    expect(await audit(OUT)).toMatchObject({
      ok: true,
      warnings: [],
      repeatedTexts: nothing,
      sharedTemplates: nothing,
    });
  });
});
