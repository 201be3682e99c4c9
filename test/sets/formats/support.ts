import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from '../../../sets/formats/convert.ts';
import { openDataset } from '../../../sets/read/dataset.ts';
import { jsonl, scratchFolder } from '../../support/scratch.ts';

export const LETTER = {
  id: 'gold-el/banking/17',
  set: 'gold-el',
  split: 'holdout',
  kind: 'gold',
  lang: 'el',
  family: 'banking',
  template: 'gold-el/banking/refund',
  pair: null,
  tags: ['genre:email'],
  instruction: { start: 0, end: 1 },
  text: '😀 Ελένης Ράπτη, ΑΦΜ:000000128\r\nπρωτ. 202403116',
  spans: [
    {
      start: 2,
      end: 14,
      type: 'NAME',
      text: 'Ελένης Ράπτη',
      person: 'p1',
      tags: ['case:gen'],
      parts: [
        { start: 2, end: 8, role: 'given' },
        { start: 9, end: 14, role: 'family' },
      ],
    },
    { start: 20, end: 29, type: 'AFM', text: '000000128', person: 'p1', tags: [], parts: [] },
  ],
  baits: [
    {
      start: 37,
      end: 46,
      text: '202403116',
      family: 'check-digit',
      kind: 'protocol-number',
      mimics: 'AFM',
      passes: ['gr.afm'],
      allow: [],
    },
  ],
};

export async function documentsIn(path, options) {
  const documents = [];
  for await (const { document } of (await openDataset(path, options)).documents()) documents.push(document);
  return documents;
}

/** Converts records through scratch files. */
export async function converted(records, to, options = {}) {
  const folder = scratchFolder({ 'in.jsonl': jsonl(records) });
  const out = join(folder, 'written');
  const result = await convert(join(folder, 'in.jsonl'), { to, out, ...options });
  const losses = Object.fromEntries(result.losses.map(({ what, count }) => [what, count]));
  return { out, text: readFileSync(out, 'utf8'), losses };
}

export function typedValues({ spans }) {
  return spans.map(({ type, text }) => [type, text]);
}

/** What a manifest needs, for files given as `{ 'set/split.jsonl': number of documents }`. */
export function manifestOf(counts, recipe = {}) {
  return {
    format: 1,
    edition: 1,
    generator: { name: 'pagida', version: '0.1.0' },
    recipe: {
      seed: '1',
      sets: ['gold-el'],
      families: null,
      count: 1,
      perFamily: {},
      ranges: 'safe',
      packs: [],
      shard: null,
      retired: [],
      ...recipe,
    },
    plugins: { makers: [], validators: [] },
    types: ['NAME', 'AFM'],
    files: Object.entries(counts).map(([path, documents]) => {
      const [set, split] = path.split(/[/.]/);
      return {
        path,
        bytes: 9,
        sha256: 'ab'.repeat(32),
        set,
        split,
        documents,
        spans: 0,
        baits: 0,
        retired: 0,
      };
    }),
    otherFiles: [],
  };
}
