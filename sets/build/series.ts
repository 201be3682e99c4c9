import type { Document, SetName, Split } from '../../core/document.ts';
import { Random } from '../../core/random.ts';
import type { Ranges } from '../../generators/setting.ts';
import type { ScanSchemes } from '../audit/numbers.ts';

/** All that a document depends on, beside its set, family and index. */
export interface Settings {
  seed: string;
  ranges: Ranges;
  schemes: ScanSchemes;
}

/** One family's endless row of documents. */
export interface Series {
  /** The audited document at an index, counted from 1; or the two of a pair. */
  make(index: number, settings: Settings): Document[];
}

export const PAIRED_SETS: readonly SetName[] = ['twins', 'robustness'];

const HOLDOUT_EVERY = 10;

/** An index's split, and how many indexes of that split came before it. */
export function turnOf(index: number, hasHoldout: boolean): { split: Split; turn: number } {
  if (!hasHoldout) return { split: 'main', turn: index - 1 };
  const holdouts = Math.floor(index / HOLDOUT_EVERY);
  return index % HOLDOUT_EVERY === 0
    ? { split: 'holdout', turn: holdouts - 1 }
    : { split: 'main', turn: index - 1 - holdouts };
}

/** A document's own stream. Set and family names hold no slash, so the seed may hold anything. */
export function streamFor(id: string, seed: string): Random {
  return new Random(`${id}/${seed}`);
}
