import type { Document, SetName } from '../../core/document.ts';
import { documentsAPosition } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { shardBounds } from '../../core/input/shard.ts';
import { remember } from '../../core/lazy.ts';
import { toLine } from '../../core/output/jsonl.ts';
import type { Template } from '../../generators/packs/template.ts';
import { BUILT_IN_SCHEMES } from '../audit/document.ts';
import type { ScanSchemes } from '../audit/numbers.ts';
import { schemesByFamily } from '../audit/own-schemes.ts';
import type { Recipe } from '../data/stored-recipe.ts';
import { takesFamily } from '../data/stored-recipe.ts';
import { extraSchemes } from '../recipe/plugins.ts';
import type { CatalogueFamily } from './catalogue.ts';
import type { OfferedFamily, Plan, Stretch } from './edition.ts';
import type { FamilyWithSeries } from './family-series.ts';
import type { Additions } from './other-files.ts';
import { finishDataset, otherPathsOf } from './other-files.ts';
import { DEFAULT_PER_FAMILY } from './release.ts';
import type { RenderOptions } from './series.ts';
import { renderTemplate } from './template-series.ts';
import { tryOut } from './try-out.ts';

export class NewestPlan implements Plan {
  readonly toLine = toLine;
  readonly otherPaths: readonly string[];
  readonly finish: Plan['finish'];
  readonly #recipe: Recipe;
  readonly #ownSchemes: ReadonlyMap<string, ScanSchemes>;
  readonly #builtInOptions: RenderOptions;
  readonly #families: readonly FamilyWithSeries[];
  readonly #taken = new Map<SetName, FamilyWithSeries[]>();
  readonly #retired: ReadonlySet<string>;
  readonly #retiredTemplates: ReadonlySet<string>;

  constructor(recipe: Recipe, additions: Additions, families: readonly FamilyWithSeries[]) {
    const { seed, ranges, retired } = recipe;
    this.otherPaths = otherPathsOf(recipe);
    this.finish = (files) => finishDataset(recipe, additions, files);
    this.#recipe = recipe;
    this.#ownSchemes = schemesByFamily(additions.packs, extraSchemes(additions.plugins));
    // A user's validator must not have a built-in document drawn again, or fail it.
    this.#builtInOptions = { seed, ranges, schemes: BUILT_IN_SCHEMES };
    this.#families = families;
    for (const family of families) {
      if (takesFamily(recipe, family)) remember(this.#taken, family.set, () => []).push(family);
    }
    // Under another seed an id names another document, but a template is the same under all.
    this.#retired = new Set(retired.filter((each) => each.seed === seed).map(({ id }) => id));
    this.#retiredTemplates = new Set(retired.map(({ id }) => id));
  }

  get stretches(): Stretch[] {
    const { sets, count, perFamily, shard } = this.#recipe;
    return sets.map((set) => {
      const width = documentsAPosition(set);
      const eachFamily = Math.ceil((perFamily[set] ?? DEFAULT_PER_FAMILY[set]) / width);
      const total = count === null ? eachFamily * this.#takenIn(set).length : Math.ceil(count / width);
      return { set, ...shardBounds(total, shard) };
    });
  }

  documentsAt(set: SetName, position: number): Document[] {
    const { family, index } = this.#turnAt(set, position);
    return this.documentsOf(family, index);
  }

  positionsByTemplate({ set, from, to }: Stretch): number[] {
    const groups = new Map<Template, number[]>();
    for (let position = from; position < to; position++) {
      const { family, index } = this.#turnAt(set, position);
      remember(groups, family.series().templateAt(index), () => []).push(position);
    }
    return [...groups.values()].flat();
  }

  isRetired({ id, pair, template }: Document): boolean {
    return (
      this.#retiredTemplates.size > 0 &&
      (this.#retired.has(pair ?? id) || this.#retiredTemplates.has(template))
    );
  }

  documentsOf(family: OfferedFamily, index: number): Document[] {
    return (family as FamilyWithSeries).series().make(index, this.#optionsFor(family));
  }

  preview(family: OfferedFamily, template: string, id: string): Document[] {
    const loaded = ((family as FamilyWithSeries).source as CatalogueFamily).load();
    return renderTemplate(
      loaded,
      loaded.templates.find((each) => each.id === template) as Template,
      id,
      this.#optionsFor(family),
    );
  }

  tryOutPacks(): void {
    for (const family of this.#families)
      if (family.source && !family.builtIn) tryOut(family.source, this.#optionsFor(family));
  }

  #optionsFor({ builtIn, set, name }: OfferedFamily): RenderOptions {
    if (builtIn) return this.#builtInOptions;
    return { ...this.#builtInOptions, schemes: this.#ownSchemes.get(`${set}/${name}`) as ScanSchemes };
  }

  /** Families take turns, so a larger count only appends. */
  #turnAt(set: SetName, position: number): { family: FamilyWithSeries; index: number } {
    const families = this.#takenIn(set);
    const family = families[position % families.length] as FamilyWithSeries;
    return { family, index: Math.floor(position / families.length) + 1 };
  }

  #takenIn(set: SetName): readonly FamilyWithSeries[] {
    const families = this.#taken.get(set);
    if (!families)
      throw new InputError(`the recipe names no family of the set ${set}; was its manifest edited?`);
    return families;
  }
}
