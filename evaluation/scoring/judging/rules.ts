import type { Document } from '../../../core/document.ts';
import type { Labels } from '../../../core/labels/labels.ts';
import type { Scope } from '../input/scope.ts';
import type { Method } from '../methods.ts';
import type { IgnoredLabels } from './ignored.ts';

/** The settings that decide what a prediction counts as. */
export interface Rules {
  method: Method;
  labels: Labels;
  scope: Scope;
  /** The types of the scope that count in one document. */
  typesCounted(document: Document): ReadonlySet<string>;
  /** The broad labels that the data annotates, with the types that each stands for. */
  broadGold: ReadonlyMap<string, readonly string[]>;
  threshold: number | null;
  ignored: IgnoredLabels;
}

/** The tier of a prediction that names none. */
export const NO_TIER = '';
