import type { Document } from '../../../core/document.ts';
import type { Labels } from '../../../core/labels/labels.ts';
import type { Scope } from '../input/scope.ts';
import type { Method } from '../methods.ts';

/** The settings that decide what a prediction counts as. */
export interface Rules {
  method: Method;
  labels: Labels;
  scope: Scope;
  /** The types of the scope that count in one document. */
  typesCounted(document: Document): ReadonlySet<string>;
  threshold: number | null;
}

/** The tier of a prediction that names none. */
export const NO_TIER = '';
