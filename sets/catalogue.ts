import { openPackageYaml } from '../core/input/package-yaml.ts';
import { YamlFile } from '../core/input/yaml.ts';
import { lazy, remember } from '../core/lazy.ts';
import { GOLD_FAMILIES } from '../generators/gold/registry.ts';
import { type BuiltInFamily, compileFamily, type Family } from '../generators/packs/family.ts';
import { Pack, type Surroundings } from '../generators/packs/pack.ts';
import type { PackSet } from '../generators/packs/schema.ts';
import { TRAP_FAMILIES } from '../traps/registry.ts';
import { extraSchemes, type Plugins } from './plugins.ts';

/** A user's pack, as text. */
export interface PackFile {
  /** What errors call it. */
  file: string;
  text: string;
}

/** A family that is compiled only if it is asked for. */
export interface Entry {
  set: PackSet;
  name: string;
  builtIn: boolean;
  packs: readonly (() => Pack)[];
  load: () => Family;
}

function entry(set: PackSet, name: string, builtIn: boolean, packs: readonly (() => Pack)[]): Entry {
  const load = lazy(() => compileFamily(packs.map((pack) => pack()) as [Pack, ...Pack[]]));
  return { set, name, builtIn, packs, load };
}

/** A bait is sought in the asking pack's own set, and then among the negative families. */
function* packsOf(entries: readonly Entry[], set: PackSet, family: string): Generator<Pack> {
  for (const each of new Set([set, 'negative'])) {
    for (const pack of entries.find((known) => known.set === each && known.name === family)?.packs ?? [])
      yield pack();
  }
}

function familiesFor(entries: readonly Entry[], set: PackSet): string[] {
  return entries.filter((each) => each.set === set || each.set === 'negative').map(({ name }) => name);
}

function builtInEntry({ set, name, files, makers = {} }: BuiltInFamily): Entry {
  const surroundings: Surroundings = {
    makers: new Map(Object.entries(makers)),
    validators: [],
    packsOf: (family) => packsOf(BUILT_IN, set, family),
    families: () => familiesFor(BUILT_IN, set),
  };
  const packs = files.map((file) => lazy(() => new Pack(openPackageYaml(file), surroundings)));
  return entry(set, name, true, packs);
}

export const BUILT_IN: readonly Entry[] = [...GOLD_FAMILIES, ...TRAP_FAMILIES].map(builtInEntry);

/** The built-in families, and after them those of the user's packs. */
export function catalogue(files: readonly PackFile[], plugins: Plugins): Entry[] {
  const entries = [...BUILT_IN];
  const code = { makers: new Map(Object.entries(plugins.makers ?? {})), validators: extraSchemes(plugins) };
  const byFamily = new Map<string, (() => Pack)[]>();
  for (const { file, text } of files) {
    // Datasets are NFC, and an editor may have saved a Greek question mark or a loose accent.
    const pack: Pack = new Pack(new YamlFile(text.normalize('NFC'), file), {
      ...code,
      packsOf: (family) => packsOf(entries, pack.data.set, family),
      families: () => familiesFor(entries, pack.data.set),
    });
    const { set, family } = pack.data;
    // An id must mean the same document for everyone, so a pack cannot join a built-in family.
    if (BUILT_IN.some((known) => known.set === set && known.name === family)) {
      pack.fail(
        ['family'],
        `${set} has a built-in family "${family}"; give yours another name, such as my-${family}`,
      );
    }
    const packs = remember(byFamily, `${set}/${family}`, () => []);
    if (packs.push(() => pack) === 1) entries.push(entry(set, family, false, packs));
  }
  return entries;
}
