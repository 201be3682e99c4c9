import { join } from 'node:path';
import { jsonl, scratchFolder } from '../../support/scratch.ts';
import { at } from '../scoring/support.ts';

export const TEXT = '😀 Η Ελένη Ράπτη, ΑΦΜ 402403111, πρωτ. 202403116.';
export const NAME = at(TEXT, 'Ελένη Ράπτη', 'NAME', { tags: ['case:nom', 'script:greek'] });
export const AFM = at(TEXT, '402403111', 'AFM');
export const BAIT = at(TEXT, '202403116', 'AFM');

/** Forty Greek documents in main and four in holdout, each of its own template, and ten with no personal data. */
export const DOCUMENTS = Array.from({ length: 54 }, (_, index) => {
  const baits = [{ start: BAIT.start, end: BAIT.end, family: 'check-digit', kind: 'protocol-number' }];
  const common = { id: `d${index}`, template: `t${index}`, text: TEXT, baits };
  if (index >= 44) return { ...common, set: 'negative', kind: 'negative', spans: [] };
  return { ...common, set: 'gold-el', split: index < 40 ? 'main' : 'holdout', spans: [NAME, AFM] };
});

export const perfect = ({ spans }) => spans;
export const numbersOnly = () => [AFM, BAIT];

/** Writes the data and a predictions file for each `[header, detect]`. */
export function files(detectors, documents = DOCUMENTS) {
  const predictions = detectors.map(([detector, detect], index) => [
    `p${index}.jsonl`,
    jsonl([
      ...(detector ? [{ detector }] : []),
      ...documents.map((document, at) => ({ id: document.id, spans: detect(document, at), ms: 2 })),
    ]),
  ]);
  const folder = scratchFolder({ 'data.jsonl': jsonl(documents), ...Object.fromEntries(predictions) });
  return { folder, data: join(folder, 'data.jsonl'), paths: predictions.map(([name]) => join(folder, name)) };
}

const HOSTILE = `"'></title></script><img src=x onerror=document.title=1> [a](b) | *c* \`d\` &lt; \u202e\n# e`;

/** The same markup in every string that a user can supply. */
export function hostileFiles() {
  const text = `${HOSTILE} Ελένη ${HOSTILE}`;
  const document = {
    id: HOSTILE,
    set: HOSTILE,
    split: HOSTILE,
    family: HOSTILE,
    text,
    spans: [at(text, 'Ελένη', HOSTILE)],
    baits: [{ start: 0, end: 3, family: HOSTILE, kind: HOSTILE }],
  };
  const header = { name: HOSTILE, version: HOSTILE, level: HOSTILE, meta: { [HOSTILE]: HOSTILE } };
  const detect = () => [{ start: 0, end: 9, type: HOSTILE }, at(text, 'Ελέ', `other ${HOSTILE}`)];
  const gateFile = { rules: [{ name: HOSTILE, split: 'each', figure: 'leak.recall', min: 1 }] };
  return {
    ...files(
      [
        [header, detect],
        [header, () => []],
      ],
      [document],
    ),
    options: { gateFile, includeText: true },
  };
}
