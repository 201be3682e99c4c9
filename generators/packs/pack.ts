import type { Lang } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import type { KeyPath } from '../../core/input/schema.ts';
import type { YamlFile } from '../../core/input/yaml.ts';
import { remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/suggest.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { BaitKind, BaitMaker } from '../baits/kind.ts';
import { compile, oneOf } from '../templates/compile.ts';
import type { Compiled, Context, Names } from '../templates/context.ts';
import { Mistake } from '../templates/mistake.ts';
import { type Node, parse } from '../templates/parse.ts';
import { declareBait } from './bait-kind.ts';
import { type PackData, packSchema } from './schema.ts';

/** What a pack is handed from outside: code, and the baits of other files. */
export interface Surroundings {
  makers: ReadonlyMap<string, BaitMaker>;
  validators: readonly ExtraScheme[];
  /** The packs of a family, read one at a time. Empty for an unknown family. */
  packsOf(family: string): Iterable<Pack>;
  families: () => string[];
}

const DEEPEST_LIST = 20;

/** One file of lists, baits and templates. Its lists are its own; its baits are its family's. */
export class Pack {
  readonly data: PackData;
  readonly source: YamlFile;
  readonly surroundings: Surroundings;
  readonly #lists = new Map<string, Compiled>();
  readonly #baits = new Map<string, BaitKind>();
  readonly #listsUnderway: string[] = [];

  constructor(source: YamlFile, surroundings: Surroundings) {
    this.source = source;
    this.data = this.source.read(packSchema);
    this.surroundings = surroundings;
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
      if (!(error instanceof Mistake)) throw error;
      const linesDown = text.slice(0, error.at ?? 0).split('\n').length - 1;
      throw new InputError(error.message, this.source.placeInText(path, linesDown));
    }
  }

  compileAt(path: KeyPath, text: string, context: Omit<Context, 'names'>, nodes?: readonly Node[]): Compiled {
    const names: Names = {
      list: (name) => this.list(name, context.lang, context.insideBait),
      bait: (name) => {
        if (context.insideBait) throw new Mistake('a bait cannot hold another bait');
        return this.bait(name);
      },
    };
    return this.within(path, text, () =>
      compile(nodes ?? parse(text, context.insideBait), { ...context, names }),
    );
  }

  list(name: string, lang: Lang, insideBait: boolean): Compiled {
    return remember(this.#lists, `${name} ${lang} ${insideBait}`, () => {
      const { lists } = this.data;
      const entries = Object.hasOwn(lists, name) ? lists[name] : undefined;
      if (!entries) throw new Mistake(unknownName('list', name, Object.keys(lists)));
      if (this.#listsUnderway.includes(name)) throw new Mistake(`the list "${name}" draws from itself`);
      if (this.#listsUnderway.length === DEEPEST_LIST)
        throw new Mistake(`lists nest more than ${DEEPEST_LIST} deep`);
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

  /** `kind` of this family, or `family/kind`. */
  bait(name: string): BaitKind {
    const [kind = '', family = this.data.family] = name.split('/').reverse();
    const known: string[] = [];
    const { families } = this.surroundings;
    if (family !== this.data.family && !families().includes(family))
      throw new Mistake(unknownName('family', family, families()));
    for (const pack of this.surroundings.packsOf(family)) {
      const data = Object.hasOwn(pack.data.baits, kind) ? pack.data.baits[kind] : undefined;
      if (data) return remember(pack.#baits, kind, () => declareBait(pack, kind, data));
      known.push(...Object.keys(pack.data.baits));
    }
    throw new Mistake(unknownName(`${family} bait`, kind, known));
  }
}
