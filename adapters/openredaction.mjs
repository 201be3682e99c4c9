// openredaction with its default patterns, as installed in the current folder.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const NOT_INSTALLED = 69;

const require = createRequire(resolve('index.js'));
try {
  require.resolve('openredaction');
} catch {
  process.exit(NOT_INSTALLED);
}
const { OpenRedaction } = require('openredaction');
const { version } = require(resolve(require.resolve('openredaction'), '../../package.json'));

// Learning reads a file in the current folder, and a slow pattern is skipped in silence: both change results.
const redactor = new OpenRedaction({ enableLearning: false, regexTimeout: 600_000 });

console.log(JSON.stringify({ detector: { name: 'openredaction', version, offsets: 'utf16' } }));

for await (const line of createInterface({ input: process.stdin })) {
  const { id, text } = JSON.parse(line);
  const began = performance.now();
  const { detections } = await redactor.detect(text);
  const ms = performance.now() - began;
  const spans = detections
    .map(({ position: [start, end], type, confidence }) => ({ start, end, type, score: confidence }))
    .filter(({ start, end }) => start < end);
  console.log(JSON.stringify({ id, spans, ms }));
}
