import type { Lang } from '../../core/document.ts';
import type { Place } from '../../core/errors.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { DocumentBuilder } from '../document-builder.ts';
import type { DrawContext } from '../draw-context.ts';
import type { Stock } from '../locales/locale.ts';
import type { BaitLabel } from '../segments.ts';

/** Makes a bait's text in code, for what a pattern cannot say. It must draw from the given stream alone. */
export type BaitMaker = (context: DrawContext) => string;

/** Where a kind's texts come from: a pattern, a maker or a fixed list. */
export interface BaitSource {
  draw(builder: DocumentBuilder): { text: string; label: BaitLabel };
  /** About how many characters it makes at most. */
  size: number;
}

/** One kind of bait, as a pack declares it. */
export interface BaitKind {
  label: BaitLabel;
  /** The scheme that each of its texts fails by one digit. */
  nearMiss: string | null;
  /** The stock of proper nouns that it is drawn from, in place of a source. */
  stock: Stock | null;
  place: () => Place;
  /** A user's own schemes, which join the built-in ones. */
  validators: readonly ExtraScheme[];
  source(lang: Lang): BaitSource;
}
