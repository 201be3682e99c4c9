// pagida roundtrip out -- node examples/pseudonymiser/main.js [--bug NAME]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { detect } from './detect.js';
import { BUGS, Pseudonymiser } from './pseudonymiser.js';

const { bug } = parseArgs({ options: { bug: { type: 'string' } } }).values;
if (bug !== undefined && !Object.hasOwn(BUGS, bug))
  throw new Error(`--bug is one of ${Object.keys(BUGS).join(', ')}`);
const pseudonymiser = new Pseudonymiser(bug);

for await (const line of createInterface({ input: process.stdin })) {
  const { op, id, session, text, chunks } = JSON.parse(line);
  const answer =
    op === 'mask'
      ? { masked: pseudonymiser.mask(session, text, detect(text)) }
      : { text: [...pseudonymiser.restore(session, chunks)].join('') };
  console.log(JSON.stringify({ id, ...answer }));
}
