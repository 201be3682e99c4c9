import { z } from 'zod';
import type { Lang } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { openPackageYaml } from '../../core/input/package-yaml.ts';
import type { KeyPath } from '../../core/input/schema.ts';
import type { YamlFile } from '../../core/input/yaml.ts';
import { lazy, remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/text/suggest.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { BaitKind, BaitMaker } from '../baits/kind.ts';
import type { OwnNames } from '../locales/names/own.ts';
import { TemplateFault } from '../syntax/fault.ts';
import { type Node, parse } from '../syntax/parse.ts';
import { compile, oneOf } from '../templates/compile.ts';
import type { CompileContext, Compiled, OwnType, PackNames } from '../templates/context.ts';
import { slotOfType } from '../templates/context.ts';
import { declareBait } from './bait-kind.ts';
import { kinOf, packOfType, schemesOf, typesOf } from './declarations.ts';
import type { DeclaringPack } from './declaring-pack.ts';
import { readOwnNames } from './own-names.ts';
import { compileType } from './own-type.ts';
import { type PackData, packSchema } from './schema.ts';

/** What a pack is handed from outside: code, and what other files declare. */
export interface PackImports {
  makers: ReadonlyMap<string, BaitMaker>;
  validators: readonly ExtraScheme[];
  /** All of the user's packs. A built-in pack is told of none. */
  own: readonly Pack[];
  /** The packs of a family, read one at a time. Empty for an unknown family. */
  packsOf(family: string): Iterable<Pack>;
  families: () => string[];
}

/** What the build learnt by compiling a built-in pack. It has a place for each template. */
export interface PackIndex {
  hasSpans: readonly boolean[];
}

const DEEPEST_LIST = 20;

/** One file of lists, baits and templates. Its lists are its own; its baits, schemes and names are its family's. */
export class Pack implements DeclaringPack {
  readonly data: PackData;
  readonly source: YamlFile;
  readonly imports: PackImports;
  /** Only for a pack that the build has checked. */
  readonly index: PackIndex | undefined;
  readonly validators = lazy(() => [...this.imports.validators, ...schemesOf(this.#kin)]);
  readonly ownNames: () => OwnNames | undefined = lazy(() =>
    this.#kin[0] === this ? readOwnNames(this.#kin) : this.#kin[0]?.ownNames(),
  );
  readonly #types = new Map<string, OwnType>();
  readonly #lists = new Map<string, Compiled>();
  readonly #baits = new Map<string, BaitKind>();
  readonly #listsUnderway: string[] = [];

  constructor(source: YamlFile, imports: PackImports, index?: PackIndex) {
    this.source = source;
    this.index = index;
    this.data = source.read(index ? z.custom<PackData>() : packSchema);
    this.imports = imports;
  }

  get family(): string {
    return this.data.extends ?? this.data.family;
  }

  get makers(): PackImports['makers'] {
    return this.imports.makers;
  }

  get #kin(): Pack[] {
    return kinOf(this, this.imports.own);
  }

  ownTypes(): string[] {
    return typesOf(this.imports.own);
  }

  fail(path: KeyPath, cause: string): never {
    throw new InputError(cause, this.source.placeOf(path));
  }

  /** Runs work on the text at this path, and gives a mistake in it its file and line. */
  within<T>(path: KeyPath, text: string, work: () => T): T {
    if (this.source.isCutAt(path)) {
      this.fail(path, 'YAML takes the " #" here for a comment, and cuts the text; put it in quotes');
    }
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TemplateFault)) throw error;
      const linesDown = text.slice(0, error.at ?? 0).split('\n').length - 1;
      throw new InputError(error.message, this.source.placeInText(path, linesDown));
    }
  }

  compileAt(
    path: KeyPath,
    text: string,
    context: Omit<CompileContext, 'names'>,
    nodes?: readonly Node[],
  ): Compiled {
    const names: PackNames = {
      list: (name) => this.list(name, context.lang, context.insideBait),
      bait: (name) => {
        if (context.insideBait) throw new TemplateFault('a pattern cannot hold another bait');
        return this.bait(name);
      },
      slots: (scope) => typesOf(scope === 'family' ? this.#kin : this.imports.own).map(slotOfType),
      type: (slot) =>
        this.type(this.ownTypes().find((type) => slotOfType(type) === slot) as string, context.lang),
    };
    return this.within(path, text, () =>
      compile(nodes ?? parse(text, context.insideBait), { ...context, names }),
    );
  }

  list(name: string, lang: Lang, insideBait: boolean): Compiled {
    return remember(this.#lists, `${name} ${lang} ${insideBait}`, () => {
      const { lists } = this.data;
      const entries = Object.hasOwn(lists, name) ? lists[name] : undefined;
      if (!entries) throw new TemplateFault(unknownName('list', name, Object.keys(lists)));
      if (this.#listsUnderway.includes(name)) throw new TemplateFault(`the list "${name}" draws from itself`);
      if (this.#listsUnderway.length === DEEPEST_LIST)
        throw new TemplateFault(`lists nest more than ${DEEPEST_LIST} deep`);
      this.#listsUnderway.push(name);
      const people = "a person's slot belongs in a template, not in a list";
      const context = { lang, people, insideBait, isReused: true };
      const list = oneOf(
        entries.map((entry, index) => this.compileAt(['lists', name, index], entry, context)),
      );
      this.#listsUnderway.pop();
      return list;
    });
  }

  type(name: string, lang: Lang): OwnType {
    const home = packOfType(name, this, this.imports.own);
    if (!home) throw new TemplateFault(`the type ${name} has no pattern or values to draw from; give it one`);
    return remember(home.#types, `${name} ${lang}`, () => compileType(home, name, lang));
  }

  /** `kind` of this family or of the one that it extends, or `family/kind`. */
  bait(name: string): BaitKind {
    const [kind = '', family = this.data.family] = name.split('/').reverse();
    const known: string[] = [];
    const { families } = this.imports;
    if (family !== this.data.family && !families().includes(family))
      throw new TemplateFault(unknownName('family', family, families()));
    const extended = family === this.data.family ? this.data.extends : undefined;
    for (const pack of this.#packsOf(extended ? [family, extended] : [family])) {
      const data = Object.hasOwn(pack.data.baits, kind) ? pack.data.baits[kind] : undefined;
      if (data) return remember(pack.#baits, kind, () => declareBait(pack, kind, data));
      known.push(...Object.keys(pack.data.baits));
    }
    throw new TemplateFault(`in the family ${family}: ${unknownName('bait', kind, known)}`);
  }

  *#packsOf(families: readonly string[]): Generator<Pack> {
    for (const family of families) yield* this.imports.packsOf(family);
  }
}

export function openBuiltInPack(path: string, imports: PackImports): Pack {
  const { source, index } = openPackageYaml(path);
  return new Pack(source, imports, index as PackIndex | undefined);
}
