import { YamlFile } from '../../core/input/yaml.ts';
import { lazy, remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/text/suggest.ts';
import { GOLD_FAMILIES } from '../../generators/gold/registry.ts';
import { familyKey } from '../../generators/packs/declarations.ts';
import { type BuiltInFamily, type Family, openFamily } from '../../generators/packs/family.ts';
import { openBuiltInPack, Pack, type PackImports } from '../../generators/packs/pack.ts';
import type { PackSet } from '../../generators/packs/schema.ts';
import { TRAP_FAMILIES } from '../../traps/registry.ts';
import type { PackFile } from '../recipe/pack-files.ts';
import { extraSchemes, type Plugins } from '../recipe/plugins.ts';

/** A family whose packs are read only if it is asked for. */
export interface CatalogueFamily {
  set: PackSet;
  name: string;
  builtIn: boolean;
  extends?: string | undefined;
  packs: readonly (() => Pack)[];
  load: () => Family;
}

function lazyFamily(
  set: PackSet,
  name: string,
  builtIn: boolean,
  packs: readonly (() => Pack)[],
): CatalogueFamily {
  const load = lazy(() => openFamily(packs.map((pack) => pack()) as [Pack, ...Pack[]]));
  return { set, name, builtIn, packs, load };
}

/** A bait is sought in the asking pack's own set, and then among the negative families. */
function* packsOf(sources: readonly CatalogueFamily[], set: PackSet, family: string): Generator<Pack> {
  for (const each of new Set([set, 'negative'])) {
    for (const pack of sources.find((known) => known.set === each && known.name === family)?.packs ?? [])
      yield pack();
  }
}

function familiesFor(sources: readonly CatalogueFamily[], set: PackSet): string[] {
  return sources.filter((each) => each.set === set || each.set === 'negative').map(({ name }) => name);
}

function builtInFamily({ set, name, files, makers = {} }: BuiltInFamily): CatalogueFamily {
  const imports: PackImports = {
    makers: new Map(Object.entries(makers)),
    validators: [],
    own: [],
    packsOf: (family) => packsOf(BUILT_IN, set, family),
    families: () => familiesFor(BUILT_IN, set),
  };
  const packs = files.map((file) => lazy(() => openBuiltInPack(file, imports)));
  return lazyFamily(set, name, true, packs);
}

const REGISTERED = [...GOLD_FAMILIES, ...TRAP_FAMILIES];

export const BUILT_IN: readonly CatalogueFamily[] = REGISTERED.map(builtInFamily);

function requireExtensible(pack: Pack, sources: readonly CatalogueFamily[]): void {
  const { set, extends: name } = pack.data;
  const builtIn = sources.filter((each) => each.builtIn);
  const namesakes = builtIn.filter((each) => each.name === name).map((each) => each.set);
  if (name === undefined || namesakes.includes(set)) return;
  if (namesakes.length > 0)
    pack.fail(
      ['extends'],
      `the family "${name}" is in ${namesakes.join(' and ')}; say "set: ${namesakes[0]}"`,
    );
  if (name === pack.data.family)
    pack.fail(['family'], `give your family a name of its own, such as my-${name}`);
  const known = builtIn.filter((each) => each.set === set).map((each) => each.name);
  pack.fail(['extends'], unknownName('built-in family', name, known));
}

/** The built-in families, and after them those of the user's packs. */
export function catalogue(files: readonly PackFile[], plugins: Plugins): CatalogueFamily[] {
  const sources = [...BUILT_IN];
  const own: Pack[] = [];
  const code = {
    own,
    makers: new Map(Object.entries(plugins.makers ?? {})),
    validators: extraSchemes(plugins),
  };
  const byFamily = new Map<string, (() => Pack)[]>();
  for (const { file, text } of files) {
    // Datasets are NFC, and an editor may have saved a Greek question mark or a loose accent.
    const pack: Pack = new Pack(new YamlFile(text.normalize('NFC'), file), {
      ...code,
      packsOf: (family) => packsOf(sources, pack.data.set, family),
      families: () => familiesFor(sources, pack.data.set),
    });
    own.push(pack);
    const { set, family } = pack.data;
    // An id must mean the same document for everyone, so a pack cannot take a built-in family's name.
    const isNamesake = (known: { set: PackSet; name: string }): boolean =>
      known.set === set && known.name === family;
    if (REGISTERED.some((known) => isNamesake(known) && !known.yieldsToPacks)) {
      pack.fail(
        ['family'],
        `${set} has a built-in family "${family}"; give yours another name, such as my-${family}, and say "extends: ${family}" to add to it`,
      );
    }
    const yielding = sources.findIndex((known) => known.builtIn && isNamesake(known));
    if (yielding >= 0) sources.splice(yielding, 1);
    const packs = remember(byFamily, familyKey(pack), () => []);
    if (packs.push(() => pack) === 1)
      sources.push({ ...lazyFamily(set, family, false, packs), extends: pack.data.extends });
  }
  for (const pack of own) requireExtensible(pack, sources);
  return sources;
}

export function ownPacksIn(sources: readonly CatalogueFamily[]): readonly Pack[] {
  return sources.find(({ builtIn }) => !builtIn)?.packs[0]?.().imports.own ?? [];
}
