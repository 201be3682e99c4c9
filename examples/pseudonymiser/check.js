// Run with `node examples/pseudonymiser/check.js`, and with `--broken` to see a counterexample.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { chunkedDocument, document } from 'pagida/arbitraries';
import { byType, byValue, mask, restore } from './pseudonymiser.js';

const keyOf = process.argv.includes('--broken') ? byType : byValue;

/**
 * The masked text, cut into pieces of the sizes that the original came in.
 * @param {string[]} chunks @param {string} masked
 */
function cutLike(chunks, masked) {
  const characters = [...masked];
  return [...chunks.map((chunk) => characters.splice(0, [...chunk].length).join('')), characters.join('')];
}

const properties = {
  "a placeholder never resolves to another person's value": fc.property(document(), (original) => {
    const { vault, placeholderOf } = mask(original, keyOf);
    for (const span of original.spans) {
      const value = vault.get(placeholderOf(span));
      const isTheirs = original.spans.some((other) => other.person === span.person && other.text === value);
      assert.ok(isTheirs, `"${span.text}" comes back as "${value}" in:\n${original.text}`);
    }
  }),

  'restoring gives the same text back, however the stream is cut': fc.property(
    fc.oneof(chunkedDocument({ form: 'NFC' }), chunkedDocument({ form: 'NFD' })),
    ({ document: original, chunks }) => {
      const { masked, vault } = mask(original, keyOf);
      assert.equal([...restore(cutLike(chunks, masked), vault)].join(''), original.text);
    },
  ),
};

for (const [name, property] of Object.entries(properties)) {
  const { failed, errorInstance } = fc.check(property, { seed: 1, numRuns: 300 });
  console.log(failed ? `FAILED: ${name}\n${errorInstance.message}` : `ok: ${name}`);
  if (failed) process.exit(1);
}
