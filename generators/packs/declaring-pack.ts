import type { KeyPath } from '../../core/input/schema.ts';
import type { YamlFile } from '../../core/input/yaml.ts';
import { unknownName } from '../../core/text/suggest.ts';
import { type ExtraScheme, SCAN_SCHEMES } from '../../validators/scan.ts';
import type { BaitMaker } from '../baits/kind.ts';
import type { CompileContext, Compiled } from '../templates/context.ts';
import type { PackData } from './schema.ts';

/** What a bait, a type or a name needs of the pack that declares it. */
export interface DeclaringPack {
  readonly data: PackData;
  readonly source: YamlFile;
  /** The family that its documents and baits carry. */
  readonly family: string;
  readonly makers: ReadonlyMap<string, BaitMaker>;
  /** The user's schemes that hold for its family. */
  validators(): readonly ExtraScheme[];
  /** Those of all the user's packs. */
  ownTypes(): readonly string[];
  fail(path: KeyPath, cause: string): never;
  within<T>(path: KeyPath, text: string, work: () => T): T;
  compileAt(path: KeyPath, text: string, context: Omit<CompileContext, 'names'>): Compiled;
}

export function requireSchemes(pack: DeclaringPack, path: KeyPath, named: readonly string[]): void {
  const known = [...pack.validators().map(({ scheme }) => scheme), ...SCAN_SCHEMES];
  const unknown = named.find((scheme) => !known.includes(scheme));
  if (unknown === undefined) return;
  pack.fail(
    path,
    `${unknownName('scheme', unknown, known)} If it is your own, declare it under "schemes", or give --code a module whose "validators" has it.`,
  );
}
