import { join } from 'node:path';
import { type Document, sourceFamily } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { readText } from '../../core/input/text.ts';
import { YamlFile } from '../../core/input/yaml.ts';
import type { Declaring } from '../../generators/packs/declarations.ts';
import { packSchema } from '../../generators/packs/schema.ts';
import { typeOfScheme } from '../../validators/registry.ts';
import { type ExtraScheme, SCAN_SCHEMES } from '../../validators/scan.ts';
import type { Dataset } from '../data/read/dataset.ts';
import type { ScanSchemes } from './numbers.ts';
import { schemesByFamily } from './own-schemes.ts';

/** The schemes that each document of a stored dataset was made under, as far as they are at hand. */
export class DatasetSchemes {
  readonly #notes = new Set<string>();
  readonly #absent: readonly string[];
  readonly #byFamily = new Map<string, ScanSchemes>();
  readonly #otherwise: ScanSchemes;
  /** Whether the dataset shows every scheme that its baits may name. */
  #knowsAll: boolean;

  constructor({ manifest, folder }: Dataset, code: readonly ExtraScheme[]) {
    const given = code.map(({ scheme }) => scheme);
    this.#absent = (manifest?.plugins.validators ?? []).filter((name) => !given.includes(name));
    this.#knowsAll = manifest !== null;
    for (const scheme of this.#absent)
      this.#notes.add(
        `the scheme ${scheme} is your own code, so it was not checked; give that code with --code`,
      );
    // Numbers were free to pass the schemes of types that came after the dataset's edition.
    const later = SCAN_SCHEMES.filter(
      (scheme) => manifest?.types.includes(typeOfScheme(scheme) ?? '') === false,
    );
    const packs = (manifest?.recipe.packs ?? []).flatMap((path) => this.#readPack(join(folder ?? '', path)));
    for (const [family, own] of schemesByFamily(packs, code))
      this.#byFamily.set(family, {
        ...own,
        absent: this.#absent,
        unannotated: [...(own.unannotated ?? []), ...later],
      });
    // A built-in document is made with no regard to a user's code.
    this.#otherwise = {
      extra: code,
      absent: this.#absent,
      unannotated: manifest ? [...later, ...given] : [],
    };
  }

  /** What went unchecked, in the documents so far. */
  get notes(): string[] {
    return [...this.#notes];
  }

  of(document: Document): ScanSchemes {
    const schemes = this.#byFamily.get(`${document.set}/${sourceFamily(document)}`) ?? this.#otherwise;
    if (this.#knowsAll) return schemes;
    const known = [...SCAN_SCHEMES, ...this.#absent, ...schemes.extra.map(({ scheme }) => scheme)];
    const unknown = document.baits
      .flatMap(({ passes }) => passes)
      .filter((scheme) => !known.includes(scheme));
    if (unknown.length > 0)
      this.#notes.add(
        "some baits name a scheme that is not built in, which was not checked; audit the dataset's own folder",
      );
    return { ...schemes, absent: [...this.#absent, ...unknown] };
  }

  /** A pack is data, so reading it runs nothing. */
  #readPack(file: string): Declaring[] {
    try {
      return [{ data: new YamlFile(readText(file).normalize('NFC'), file).read(packSchema) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#knowsAll = false;
      this.#notes.add(
        `the schemes and types of a pack were not checked, since it cannot be read: ${error.message}`,
      );
      return [];
    }
  }
}
