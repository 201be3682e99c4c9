import { TYPES } from '../../core/labels/taxonomy.ts';
import { sha256 } from '../../core/sha256.ts';
import type { Declaring } from '../../generators/packs/declarations.ts';
import { familyKey, typesOf } from '../../generators/packs/declarations.ts';
import type { DataFile, Manifest, StoredFile } from '../data/manifest.ts';
import { FORMAT } from '../data/manifest.ts';
import type { Recipe } from '../data/stored-recipe.ts';
import type { PackFile } from '../recipe/pack-files.ts';
import type { Plugins } from '../recipe/plugins.ts';
import { pluginNames } from '../recipe/plugins.ts';
import { croissant } from './card/croissant.ts';
import { datasetCard } from './card/dataset-card.ts';
import type { Plan } from './edition.ts';
import { EDITION, EDITION_VERSION } from './release.ts';

const CARD_FILE = 'README.md';
const CROISSANT_FILE = 'croissant.json';
const CHECKSUM_FILE = 'SHA256SUMS';

/** What a user brings to a build. */
export interface Additions {
  files: readonly PackFile[];
  packs: readonly Declaring[];
  plugins: Plugins;
}

export function otherPathsOf({ packs }: Recipe): string[] {
  return [...packs, CARD_FILE, CROISSANT_FILE, CHECKSUM_FILE];
}

/** What stands beside the data files of a dataset, and the manifest that lists it all. */
export function finishDataset(
  recipe: Recipe,
  { files: packFiles, packs, plugins }: Additions,
  files: DataFile[],
): ReturnType<Plan['finish']> {
  const types = typesOf(packs);
  const own = types.length > 0 ? { own: { types, families: [...new Set(packs.map(familyKey))] } } : {};
  const facts = { edition: EDITION, recipe, types: [...TYPES, ...types], ...own, files };
  const otherFiles = [
    ...recipe.packs.map((path, index) => ({ path, text: packFiles[index]?.text ?? '' })),
    { path: CARD_FILE, text: datasetCard(facts) },
    { path: CROISSANT_FILE, text: croissant(facts) },
  ];
  const stored = (): StoredFile[] =>
    otherFiles.map(({ path, text }) => ({ path, bytes: Buffer.byteLength(text), sha256: sha256(text) }));
  const checksums = [...files, ...stored()].map((file) => `${file.sha256}  ${file.path}\n`);
  otherFiles.push({ path: CHECKSUM_FILE, text: checksums.join('') });
  const manifest: Manifest = {
    format: FORMAT,
    edition: EDITION,
    generator: { name: 'pagida', version: EDITION_VERSION },
    recipe,
    plugins: pluginNames(plugins),
    types: facts.types,
    ...own,
    files,
    otherFiles: stored(),
  };
  return { otherFiles, manifest };
}
