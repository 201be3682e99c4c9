// Run with `node examples/pseudonymiser/check.js`, and with `--broken` to see a counterexample.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { chunkedDocument, document } from 'pagida/arbitraries';
import { Pseudonymiser } from './pseudonymiser.js';

const bug = process.argv.includes('--broken') ? 'echo' : undefined;

/**
 * The masked text, cut into pieces of the sizes that the original came in.
 * @param {string[]} chunks @param {string} masked
 */
function cutLike(chunks, masked) {
  const characters = [...masked];
  return [...chunks.map((chunk) => characters.splice(0, [...chunk].length).join('')), characters.join('')];
}

const properties = {
  "a placeholder never resolves to another person's value": fc.property(document(), ({ text, spans }) => {
    const pseudonymiser = new Pseudonymiser(bug);
    const placeholders = pseudonymiser.mask('session', text, spans).match(/\[[A-Z_]+_\d+\]/g) ?? [];
    for (const [index, span] of spans.entries()) {
      const value = [...pseudonymiser.restore('session', [placeholders[index]])].join('');
      const isTheirs = spans.some((other) => other.person === span.person && other.text === value);
      assert.ok(isTheirs, `"${span.text}" comes back as "${value}" in:\n${text}`);
    }
  }),

  'restoring gives the same text back, however the stream is cut': fc.property(
    fc.oneof(chunkedDocument({ form: 'NFC' }), chunkedDocument({ form: 'NFD' })),
    ({ document: { text, spans }, chunks }) => {
      const pseudonymiser = new Pseudonymiser(bug);
      const masked = pseudonymiser.mask('session', text, spans);
      assert.equal([...pseudonymiser.restore('session', cutLike(chunks, masked))].join(''), text);
    },
  ),
};

for (const [name, property] of Object.entries(properties)) {
  const { failed, errorInstance } = fc.check(property, { seed: 1, numRuns: 300 });
  console.log(failed ? `FAILED: ${name}\n${errorInstance.message}` : `ok: ${name}`);
  if (failed) process.exit(1);
}
