import { describe, expect, it } from 'vitest';
import { heritages, isFamous } from '../../../language/english/names.ts';

describe('heritages', () => {
  it.each(heritages())('$origin has enough well-formed names, each once', ({ m, f, surnames }) => {
    expect(Math.min(m.length, f.length)).toBeGreaterThanOrEqual(10);
    expect(surnames.length).toBeGreaterThanOrEqual(25);
    for (const names of [[...m, ...f], surnames]) {
      expect(new Set(names).size).toBe(names.length);
      const isWellFormed = (name) =>
        name === name.normalize('NFC') && /^\p{sc=Latin}+([ '-]\p{sc=Latin}+)*$/u.test(name);
      expect(names.filter((name) => !isWellFormed(name))).toEqual([]);
    }
  });

  it.each([/^van der /, /^de la /, /^al-/, /^O'/, /^D'/, /^Mc[A-Z]/, /^Mac[A-Z]/, /[^ -~]/])(
    'has surnames like %s',
    (shape) => {
      expect(heritages().flatMap(({ surnames }) => surnames)).toContainEqual(expect.stringMatching(shape));
    },
  );
});

describe('isFamous', () => {
  it('knows a well-known full name, whatever its case, accents or apostrophe', () => {
    expect(isFamous('Will', 'Smith')).toBe(true);
    expect(isFamous('HUGH', 'GRANT')).toBe(true);
    expect(isFamous('Sinéad', 'O’Connor')).toBe(true);
  });

  it('needs both names, in order', () => {
    expect(isFamous('Harriet', 'Smith')).toBe(false);
    expect(isFamous('Smith', 'Will')).toBe(false);
  });
});
