export const SETS = ['gold-el', 'gold-en', 'negative', 'twins', 'robustness', 'arguable'] as const;
export const GOLD_SETS = ['gold-el', 'gold-en'];
const PAIRED_SETS: readonly string[] = ['twins', 'robustness'];
export const SPLITS = ['main', 'holdout'] as const;
export const KINDS = ['gold', 'negative', 'arguable'] as const;
export const LANGS = ['el', 'el-Latn', 'en'] as const;
export const NAME_ROLES = ['given', 'middle', 'patronymic', 'family'] as const;
export const ADDRESS_ROLES = ['street', 'number', 'unit', 'postcode', 'city', 'region'] as const;
/** The values of a name's `case:` and `gender:` tags. */
export const CASES = ['nom', 'gen', 'acc', 'voc'] as const;
export const GENDERS = ['m', 'f'] as const;

export type SetName = (typeof SETS)[number];
export type Split = (typeof SPLITS)[number];
export type Kind = (typeof KINDS)[number];
export type Lang = (typeof LANGS)[number];
export type Case = (typeof CASES)[number];
export type Gender = (typeof GENDERS)[number];
export type Role = (typeof NAME_ROLES)[number] | (typeof ADDRESS_ROLES)[number];

/** The negative family that has no baits: the control for a detector's background noise. */
export const PLAIN_FAMILY = 'plain';

/** Code points, half open, from the start of the document's text. */
export interface Range {
  start: number;
  end: number;
}

export interface Part extends Range {
  role: string;
}

/** One piece of personal data. */
export interface Span extends Range {
  type: string;
  text: string;
  /** Whose data it is, within the document. Null only in data from elsewhere. */
  person: string | null;
  tags: readonly string[];
  parts: readonly Part[];
}

/** The string that a trap hangs on. */
export interface Bait extends Range {
  text: string;
  family: string;
  kind: string;
  /** The type that it looks like. */
  mimics: string | null;
  /** The check digit schemes that it satisfies on purpose. */
  passes: readonly string[];
  /** Labels that are right for it. */
  allow: readonly string[];
}

/** In a bait's `allow`, this makes it a neutral zone: masking it is neither a find nor a fault. */
export const ANY_LABEL = '*';

export function isNeutral({ allow }: Pick<Bait, 'allow'>): boolean {
  return allow.includes(ANY_LABEL);
}

/** One line of a dataset, with its keys in their written order. Names are open: users bring their own files. */
export interface Document {
  id: string;
  set: string;
  split: string;
  kind: Kind;
  lang: string;
  family: string;
  template: string;
  /** The key that two documents share. */
  pair: string | null;
  tags: readonly string[];
  /** The user's own request, in a prompt to an assistant. */
  instruction: Range | null;
  text: string;
  spans: readonly Span[];
  baits: readonly Bait[];
}

/** The value of the first `key:value` tag with this key. */
export function tagValue(tags: readonly string[], key: string): string | undefined {
  const prefix = `${key}:`;
  return tags.find((tag) => tag.startsWith(prefix))?.slice(prefix.length);
}

/**
 * The name of the family whose template made a document: a pack's own, where it extends a built-in one.
 * Noise borrows the templates of other sets, and so has none.
 */
export function sourceFamily({ set, template }: Document): string | undefined {
  const [from, family] = template.split('/');
  return from === set ? family : undefined;
}

/** The two halves of a pair share one position in their set. */
export function documentsAPosition(set: string): number {
  return PAIRED_SETS.includes(set) ? 2 : 1;
}

/** How a split of a set is named to a user. */
export function partName({ set, split }: { set: string; split: string }): string {
  return `${set}/${split}`;
}

export function touches(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The family that made a document. For a pack that extends a built-in family, it is the pack's own. */
export function madeBy({ id, set, family }: Pick<Document, 'id' | 'set' | 'family'>): string {
  const end = id.startsWith(`${set}/`) ? id.indexOf('/', set.length + 1) : -1;
  return end < 0 ? family : id.slice(set.length + 1, end);
}
