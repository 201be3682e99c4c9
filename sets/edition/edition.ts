import type { Document, SetName, Split } from '../../core/document.ts';
import type { DataFile, Manifest } from '../data/manifest.ts';
import type { Recipe } from '../data/stored-recipe.ts';
import type { PackFile } from '../recipe/pack-files.ts';
import type { Plugins } from '../recipe/plugins.ts';

// What the rest of pagida asks of an edition. Sealed editions answer it as it stood when they were sealed, so
// nothing here may be renamed or change its meaning, and a member that is added must be optional.

export interface FamilyOutline {
  about: string;
  /** Null for a kind of noise, which borrows the templates of other families. */
  templates: readonly { id: string; split: Split }[] | null;
  baits: readonly string[];
  /** The built-in slots whose place a type of the family takes. */
  slotsTaken?: readonly string[];
}

/** A family that a recipe can name. */
export interface OfferedFamily {
  set: SetName;
  name: string;
  builtIn: boolean;
  /** The built-in family that a user's adds to. */
  extends?: string | undefined;
  outline(): FamilyOutline;
}

/** A stretch of one set's row of documents. Positions count from 0, and a pair takes one. */
export interface Stretch {
  set: SetName;
  from: number;
  to: number;
}

/** Which document stands at each position of each set. It holds no state, so any thread can make any stretch. */
export interface Plan {
  /** What the recipe asks of each set. */
  readonly stretches: Stretch[];
  /** The files that `finish` gives. */
  readonly otherPaths: readonly string[];
  /** The audited document at a position, or the two of a pair. */
  documentsAt(set: SetName, position: number): Document[];
  /** The positions of a stretch, with those of each template together. */
  positionsByTemplate(stretch: Stretch): number[];
  isRetired(document: Document): boolean;
  toLine(document: Document): string;
  /** The card, the checksums, the copies of the packs and the manifest, for these data files. */
  finish(files: DataFile[]): { otherFiles: { path: string; text: string }[]; manifest: Manifest };
  /** What a family has at an index, counted from 1, whether the recipe takes that family or not. */
  documentsOf(family: OfferedFamily, index: number): Document[];
  /** What one of a family's templates makes under an id that no dataset has. */
  preview(family: OfferedFamily, template: string, id: string): Document[];
  /** Draws each bait and type, and renders each template of the user's packs, so that a fault shows whatever the count. */
  tryOutPacks(): void;
}

/** An edition's own families, with those of a user's packs after them. */
export interface Catalogue {
  families: readonly OfferedFamily[];
  /** The types that the user's packs add. */
  ownTypes?: readonly string[];
  plan(recipe: Recipe): Plan;
}

/** All that shapes the bytes of a dataset, from its recipe on. */
export interface Edition {
  number: number;
  types: readonly string[];
  /** Documents a family, where a recipe gives no count. */
  defaultPerFamily: Readonly<Partial<Record<SetName, number>>>;
  open(packs: readonly PackFile[], plugins: Plugins): Catalogue;
}
