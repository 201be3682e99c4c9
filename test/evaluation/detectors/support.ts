import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jsonl, readLines, scratchFolder } from '../../support/scratch.ts';

const FAKE = fileURLToPath(new URL('fake-detector.mjs', import.meta.url));

/** The command for a detector that finds "Ελένη", and behaves as its flags say. */
export function fake(...flags) {
  return [process.execPath, FAKE, ...flags];
}

export function documents(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: `doc/${index + 1}`,
    lang: 'el',
    text: `😀 Αίτηση ${index + 1}: Ελένη.`,
    spans: [],
  }));
}

export function workspace(records) {
  const folder = scratchFolder({ 'data.jsonl': jsonl(records) });
  return { folder, data: join(folder, 'data.jsonl'), out: join(folder, 'answers.jsonl') };
}

export function readPredictions(file) {
  const [{ detector }, ...answers] = readLines(file);
  return { detector, answers };
}

/** Each prediction as "TYPE text", cut from its document by code points. */
export function found(records, file) {
  const answers = new Map(readPredictions(file).answers.map(({ id, spans }) => [id, spans]));
  return records.map(({ id, text }) =>
    answers.get(id).map(({ start, end, type }) => `${type} ${[...text].slice(start, end).join('')}`),
  );
}
