import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { CAPITALS, Random } from '../../core/random.ts';
import { shippingScheme } from '../support/examples.ts';

const ASK = `import importlib, json, sys
module = importlib.import_module("stdnum." + sys.argv[1])
print(json.dumps([module.is_valid(value) for value in json.load(sys.stdin)]))`;

test.each([
  ['imo', 'imo', (random) => random.digits(7)],
  ['ean', 'ean', (random) => random.digits(13)],
  ['container', 'iso6346', (random) => `${random.characters(3, CAPITALS)}U${random.digits(7)}`],
])('the scheme %s agrees with python-stdnum', (name, module, draw) => {
  const random = new Random(name);
  const values = Array.from({ length: 20_000 }, () => draw(random));
  const theirs = JSON.parse(
    execFileSync(packagePath('.cache/readers/bin/python'), ['-c', ASK, module], {
      input: JSON.stringify(values),
    }),
  );
  expect(theirs.filter(Boolean).length).toBeGreaterThan(1500);
  expect(values.map(shippingScheme(name).accepts)).toEqual(theirs);
});
