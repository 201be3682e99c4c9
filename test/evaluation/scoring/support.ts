import { score } from '../../../evaluation/reports/score-to-files.ts';
import { manifestOf } from '../../support/manifest.ts';

/** The range of a piece of the text, in code points. */
export function at(text, piece, type, more = {}) {
  const index = text.indexOf(piece);
  if (index < 0) throw new Error(`${piece} is not in ${text}`);
  const start = [...text.slice(0, index)].length;
  return { start, end: start + [...piece].length, type, ...more };
}

/** Splits rows that hold a document and its `predicted` spans into the two inputs. */
export function inputs(rows, detector = undefined) {
  const withIds = rows.map((row, index) => ({ id: String(index + 1), spans: [], ...row }));
  const documents = withIds.map(({ predicted, ms, ...document }) => document);
  const lines = withIds.map(({ id, predicted = [], ms }) => ({ id, spans: predicted, ms }));
  return [documents, detector ? [{ detector }, ...lines] : lines];
}

export function scoreRows(rows, { detector, ...options } = {}) {
  return score(...inputs(rows, detector), options);
}

export async function figures(rows, options = {}) {
  return (await scoreRows(rows, options)).results[0];
}

/** Found, gold, correct and predicted. */
export function counts({ found, gold, correct, predicted }) {
  return [found, gold, correct, predicted];
}

/** The parts of a manifest that a score reads, for files given as `set/split`. */
export function manifest(parts, types) {
  const counts = Object.fromEntries(parts.map((part) => [`${part}.jsonl`, 1]));
  return JSON.stringify({ ...manifestOf(counts, { seed: 'a seed' }), types });
}
