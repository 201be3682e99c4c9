// compromise, as installed in the current folder. It has no labels, only a method for each kind of thing.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const NOT_INSTALLED = 69;
const LABELS = {
  people: 'PERSON',
  organizations: 'ORG',
  places: 'LOCATION',
  emails: 'EMAIL',
  phoneNumbers: 'PHONE',
  urls: 'URL',
};

const require = createRequire(resolve('index.js'));
try {
  require.resolve('compromise');
} catch {
  process.exit(NOT_INSTALLED);
}
const nlp = require('compromise');

function detect(text) {
  const parsed = nlp(text);
  return Object.entries(LABELS).flatMap(([method, type]) =>
    parsed[method]()
      .json({ offset: true })
      .flatMap(({ terms }) => {
        // A match's own offsets take in the punctuation round it. Those of its written terms do not.
        const words = terms.map((term) => term.offset).filter(({ length }) => length > 0);
        const last = words.at(-1);
        return last ? [{ start: words[0].start, end: last.start + last.length, type }] : [];
      }),
  );
}

console.log(JSON.stringify({ detector: { name: 'compromise', version: nlp.version, offsets: 'utf16' } }));

for await (const line of createInterface({ input: process.stdin })) {
  const { id, text } = JSON.parse(line);
  const began = performance.now();
  const spans = detect(text);
  console.log(JSON.stringify({ id, spans, ms: performance.now() - began }));
}
