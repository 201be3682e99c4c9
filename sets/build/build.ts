import { createHash, type Hash } from 'node:crypto';
import { SPLITS } from '../../core/document.ts';
import { packageVersion } from '../../core/package.ts';
import { sha256 } from '../../core/sha256.ts';
import { TYPES } from '../../core/taxonomy.ts';
import { croissant } from '../card/croissant.ts';
import { datasetCard } from '../card/dataset-card.ts';
import { EDITION, FORMAT } from '../edition.ts';
import type { DataFile, Manifest, StoredFile } from '../manifest.ts';
import { pluginNames } from '../plugins.ts';
import type { Recipe } from '../recipe.ts';
import { type Counts, noCounts } from './batch.ts';
import { Cutter } from './cutter.ts';
import type { BuildOptions } from './options.ts';
import { documentsIn, type Plan } from './plan.ts';
import { makeBatches, threadsFor } from './threads.ts';

/**
 * Takes each file's bytes, in order and in whole lines: `generate` stores them, and `verify` compares them.
 * It must not keep them, since their buffer is used again.
 */
export type Sink = (path: string, bytes: Uint8Array) => void;

const CARD_FILE = 'README.md';
const CROISSANT_FILE = 'croissant.json';
const CHECKSUM_FILE = 'SHA256SUMS';

function dataPath(set: string, split: string): string {
  return `${set}/${split}.jsonl`;
}

/** Every file that a recipe makes, the manifest aside. */
export function pathsOf({ sets, packs }: Recipe): string[] {
  const data = sets.flatMap((set) => SPLITS.map((split) => dataPath(set, split)));
  return [...data, ...packs, CARD_FILE, CROISSANT_FILE, CHECKSUM_FILE];
}

async function buildData(
  plan: Plan,
  sink: Sink,
  { jobs, onProgress, signal }: BuildOptions,
): Promise<DataFile[]> {
  const { stretches } = plan;
  const files = new Map<string, { file: DataFile; hash: Hash }>();
  for (const { set } of stretches) {
    for (const split of SPLITS) {
      const path = dataPath(set, split);
      files.set(path, {
        file: { path, bytes: 0, sha256: '', set, split, ...noCounts() },
        hash: createHash('sha256'),
      });
      sink(path, new Uint8Array());
    }
  }
  const total = stretches.reduce((sum, stretch) => sum + documentsIn(stretch), 0);
  let done = 0;
  const threads = threadsFor(plan, total, jobs);
  const cutter = new Cutter();
  for await (const [stretch, batch] of makeBatches(plan, cutter.cut(stretches, threads), threads)) {
    signal?.throwIfAborted();
    cutter.learn(stretch, batch);
    for (const split of SPLITS) {
      const { lines, counts } = batch[split];
      const { file, hash } = files.get(dataPath(stretch.set, split)) as { file: DataFile; hash: Hash };
      sink(file.path, lines);
      hash.update(lines);
      file.bytes += lines.length;
      for (const key of Object.keys(counts) as (keyof Counts)[]) file[key] += counts[key];
    }
    done += documentsIn(stretch);
    onProgress?.(done, total);
  }
  return [...files.values()].map(({ file, hash }) => ({ ...file, sha256: hash.digest('hex') }));
}

/** Makes every file of a dataset, audited, and returns the manifest that describes them. */
export async function build(plan: Plan, sink: Sink, options: BuildOptions): Promise<Manifest> {
  const { recipe, packs } = plan;
  const files = await buildData(plan, sink, options);
  const facts = { edition: EDITION, recipe, types: [...TYPES], files };
  const otherFiles: StoredFile[] = [];
  const add = (path: string, text: string): void => {
    const bytes = Buffer.from(text);
    sink(path, bytes);
    otherFiles.push({ path, bytes: bytes.length, sha256: sha256(bytes) });
  };
  for (const [index, path] of recipe.packs.entries()) add(path, packs[index]?.text ?? '');
  add(CARD_FILE, datasetCard(facts));
  add(CROISSANT_FILE, croissant(facts));
  add(CHECKSUM_FILE, [...files, ...otherFiles].map((file) => `${file.sha256}  ${file.path}\n`).join(''));
  return {
    format: FORMAT,
    edition: EDITION,
    generator: { name: 'pagida', version: packageVersion() },
    recipe,
    plugins: pluginNames(plan.plugins),
    types: facts.types,
    files,
    otherFiles,
  };
}
