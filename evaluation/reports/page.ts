import type { Block } from '../../core/text/blocks.ts';
import type { Interval } from '../scoring/result.ts';

// A report before it is HTML or Markdown. Every string in it is plain text.

export type ErrorFilter = Partial<
  Record<'detector' | 'set' | 'problem' | 'type' | 'family' | 'form', string>
>;

export interface Cell {
  text: string;
  /** In smaller type. */
  note?: string | undefined;
  /** From 0 to 1, where more is worse. It is drawn, and `text` says the same in figures. */
  share?: number | undefined;
  interval?: Interval | undefined;
  passed?: boolean | undefined;
  /** Whether the detector never predicted this type. */
  unsupported?: boolean | undefined;
  /** The id of the part of the page that says more, and for the errors, which of them. */
  link?: { to: string; filter?: ErrorFilter } | undefined;
}

export interface GridColumn {
  text: string;
  /** A heading that neighbouring columns share. */
  group?: Pick<Cell, 'text' | 'note'> | undefined;
}

/** A table whose first column names its rows. */
export interface Grid {
  kind: 'grid';
  title: string;
  /** How shares are drawn: as bars, as points in their intervals, or as shades. */
  look: 'summary' | 'intervals' | 'heat' | 'plain';
  columns: readonly GridColumn[];
  rows: readonly (readonly Cell[])[];
}

/** Details that stay closed until they are wanted. */
export interface Fold {
  kind: 'fold';
  /** For one that is linked to. */
  id?: string | undefined;
  title: string;
  parts: readonly PagePart[];
}

export interface Notes {
  kind: 'notes';
  notes: readonly { title: string; lines: readonly string[] }[];
}

/** A stretch of a document, and what lies on the whole of it. */
export interface PassageRun {
  text: string;
  span: boolean;
  prediction: boolean;
  bait: boolean;
}

export interface ListedError {
  detector: string;
  set: string;
  problem: string;
  type: string;
  /** The look-alike's, or else the document's. */
  family: string;
  /** The ways in which a name is written. */
  forms: readonly string[];
  place: string;
  explanation: string;
  /** Null where the documents' text is kept out. */
  passage: readonly PassageRun[] | null;
}

export interface ErrorList {
  kind: 'errors';
  errors: readonly ListedError[];
}

export type PagePart = Block | Grid | Fold | Notes | ErrorList;

export interface Section {
  id: string;
  title: string;
  parts: readonly PagePart[];
}

export interface Page {
  lang: 'en' | 'el';
  title: string;
  subtitle: string;
  /** One sentence. */
  conclusion: string;
  /** The first screen. */
  summary: readonly PagePart[];
  sections: readonly Section[];
}

/** Nothing, if there are no rows. */
export function grid(table: Omit<Grid, 'kind'>): Grid[] {
  return table.rows.length === 0 ? [] : [{ kind: 'grid', ...table }];
}

/** Nothing, if there is nothing to fold away. */
export function fold(title: string, parts: readonly PagePart[], id?: string): Fold[] {
  return parts.length === 0 ? [] : [{ kind: 'fold', title, parts, id }];
}

export function fitsFilter({ forms, ...error }: ListedError, { form, ...filter }: ErrorFilter): boolean {
  const keys = Object.keys(filter) as (keyof typeof filter)[];
  return keys.every((key) => error[key] === filter[key]) && (form === undefined || forms.includes(form));
}
