import { describe, expect, it } from 'vitest';
import { validate } from '../../validators/validate.ts';
import { readLines } from '../support/scratch.ts';

// In each row, `valid` is the verdict of python-stdnum 1.19 (for cards, of its bare Luhn check).
const rows = readLines(new URL('vectors.jsonl', import.meta.url));
const isChoice = (row) => /^(format|policy):/.test(row.why);

// Where validators may differ, ours is decided here. The first line that fits a row's `why` applies.
const DECISIONS = [
  // scheme, why, our verdict
  ['any', /all zeros|all-zero/, 'component'],
  ['any', /label included|commas|full-width/, 'format'],
  ['gr.afm', /first digit [56]/, 'valid'],
  ['gr.afm', /8-digit legacy/, 'valid'],
  ['gr.afm', /Greek|other country/, 'format'],
  ['gr.afm', /prefix/, 'valid'],
  ['iban', /check digits (00|01|99)/, 'checksum'],
  ['iban', /Greek/, 'format'],
  ['us.ssn', /specimen|dummy/, 'component'],
  ['us.itin', /group (50|65)/, 'valid'],
  ['gb.nhs', /repeated digit/, (value) => (value === '0000000000' ? 'component' : 'valid')],
  ['ca.sin', /first digit [08]/, 'component'],
  ['au.tfn', /8 digits/, 'length'],
  ['ie.ppsn', /second letter [TXB]/, 'valid'],
  ['ie.ppsn', /second letter C/, 'component'],
  ['nz.ird', /above 150/, 'component'],
  ['nz.ird', /padded with 0/, 'valid'],
  ['any', /^format:.*(space|hyphen|dash|slash|dot|group|newline|lower case|with "[ .-]")/, 'valid'],
];

function verdict({ scheme, value }) {
  const result = validate(scheme, value);
  return result.valid ? 'valid' : result.reason;
}

function decisionFor(row) {
  return DECISIONS.find(([scheme, why]) => [row.scheme, 'any'].includes(scheme) && why.test(row.why));
}

describe('the test vectors', () => {
  it.each([...new Set(rows.map((row) => row.scheme))])('agree on the arithmetic of %s', (scheme) => {
    const own = rows.filter((row) => row.scheme === scheme && !isChoice(row));
    expect(new Set(own.map((row) => row.valid)).size).toBe(2);
    expect(own.filter((row) => (verdict(row) === 'valid') !== row.valid)).toEqual([]);
  });

  it('follow our decision on every matter of format or policy', () => {
    for (const row of rows.filter(isChoice)) {
      const decided = decisionFor(row)?.[2] ?? 'undecided';
      expect
        .soft(verdict(row), JSON.stringify(row))
        .toBe(typeof decided === 'function' ? decided(row.value) : decided);
    }
  });

  it('leave no decision unused', () => {
    const used = new Set(rows.filter(isChoice).map(decisionFor));
    expect(DECISIONS.filter((decision) => !used.has(decision))).toEqual([]);
  });
});
