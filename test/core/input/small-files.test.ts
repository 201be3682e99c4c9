import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import { decodeText, readText } from '../../../core/input/text.ts';
import { YamlFile } from '../../../core/input/yaml.ts';
import { scratchFile } from '../../support/scratch.ts';

const TEXT = 'seed: Άννα 😀\ncount: 2\n';
const readAny = (text) => new YamlFile(text, 'f').read(z.unknown());

test.each([
  ['a mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['gzipped UTF-16, big end first', gzipSync(Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16())],
])('text saved with %s is the clean text', (_, content) => {
  expect(readText(scratchFile('η συνταγή.yaml', content))).toBe(TEXT);
});

test.each([
  ['a code page', Buffer.from('a\nb\n\xc1\xed', 'latin1'), 'f:3: not valid Unicode'],
  ['gzip cut short', gzipSync(TEXT).subarray(0, 15), 'f: the gzip data is damaged'],
  ['gzip that swells', Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(1 << 20)))), 'limit of 64 MiB'],
])('refuses %s', (_, bytes, cause) => {
  expect(() => decodeText(bytes, 'f')).toThrow(cause);
});

const doubling = Array.from(
  { length: 40 },
  (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`,
);

test.each([
  ['deep brackets', '['.repeat(100_000), 'f:1: nested deeper than the limit of 100'],
  ['deep lists', `a:\n${'- '.repeat(100_000)}`, 'f:2: nested deeper'],
  ['a huge file', '#'.repeat(9 << 20), 'limit of 8 MiB'],
  ['many aliases', `a: &a 1\nb: [${'*a,'.repeat(1001)}]`, 'f:2: more aliases than the limit of 1000'],
  ['aliases that multiply', `a0: &a0 x\n${doubling.join('')}`, 'alias count'],
  ['an alias in its own anchor', 'a: &a\n  b: *a', 'f:2: this alias stands inside its own anchor'],
  ['an alias with no anchor', 'a: 1\nb: *c', 'f:2: this alias has no anchor'],
  ['a repeated key', '1: a\nb: 2\n"1": c', 'f:3: not valid YAML: the key "1" is given twice'],
  ['half a pair', 'a: 1\nb: "\\ud800"', 'f:2: not valid Unicode'],
  ['two documents', 'a: 1\n---\nb: 2', 'f:2: a second YAML document'],
])('YAML refuses %s', (_, text, cause) => {
  expect(() => readAny(text)).toThrow(cause);
});

test('YAML takes all that is within its limits', () => {
  expect(readAny(`a: &a 1\nb: [${'*a,'.repeat(1000)}]`).b).toHaveLength(1000);
  const deep = `${'['.repeat(100)}1${']'.repeat(100)}`;
  expect(JSON.stringify(readAny(deep))).toBe(deep);
  expect(readAny('---\na: 1\n---\n')).toEqual({ a: 1 });
});

test('any text gives a YAML value or a clean error', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'[]{}"\':,-?|>#%\n\t a', '&a ', '*a', ': ', '!!set ', '<<', '---'),
  });
  const reads = (source) => {
    try {
      readAny(source);
      return true;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(text, reads), { seed: 1, numRuns: 1000 });
});
