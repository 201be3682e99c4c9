import type { Labels } from '../../../core/labels/labels.ts';
import type { Scope } from '../input/scope.ts';

/** The version of the scoring rules. After a release, any change that moves a figure raises it. */
export const METHOD = 1;

/** The settings that decide what a prediction counts as. */
export interface Rules {
  labels: Labels;
  scope: Scope;
  threshold: number | null;
}

/** The tier of a prediction that names none. */
export const NO_TIER = '';
