import type { Declaring } from '../../generators/packs/declarations.ts';
import { familyKey, kinOf, packOfType, schemesOf, typesOf } from '../../generators/packs/declarations.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { ScanSchemes, TypeCheck } from './numbers.ts';

/** Years, postcodes and sums would pass a shorter scheme all the time. */
const FEWEST_CHARACTERS_SCANNED = 6;

function schemesOfFamily(
  pack: Declaring,
  all: readonly Declaring[],
  code: readonly ExtraScheme[],
): ScanSchemes {
  const holdingFor = (each: Declaring): ExtraScheme[] => [...code, ...schemesOf(kinOf(each, all))];
  const own = holdingFor(pack);
  // Another family's scheme only proves what a bait that is borrowed from there declares.
  const borrowed = schemesOf(all).filter(({ scheme }) => !own.some((each) => each.scheme === scheme));
  const short = kinOf(pack, all)
    .flatMap(({ data }) => Object.entries(data.schemes))
    .filter(([, { digits, letters = 0 }]) => digits + letters < FEWEST_CHARACTERS_SCANNED);
  const types = typesOf(all).flatMap((type): [string, TypeCheck][] => {
    const home = packOfType(type, pack, all);
    return home ? [[type, { passes: home.data.types[type]?.passes ?? [], extra: holdingFor(home) }]] : [];
  });
  return {
    extra: [...own, ...borrowed],
    absent: [],
    unannotated: [...short.map(([name]) => name), ...borrowed.map(({ scheme }) => scheme)],
    types: new Map(types),
  };
}

/** What the documents of each of a user's families are audited by, under its `set/family`. */
export function schemesByFamily(
  packs: readonly Declaring[],
  code: readonly ExtraScheme[],
): Map<string, ScanSchemes> {
  return new Map(packs.map((pack) => [familyKey(pack), schemesOfFamily(pack, packs, code)]));
}
