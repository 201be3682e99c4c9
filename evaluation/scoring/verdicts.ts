/** What a figure is of. */
export interface Subject {
  set: string;
  split: string;
  type: string | null;
  family: string | null;
  tag: string | null;
}

/** One rule held against one figure. */
export interface GateCheck extends Subject {
  rule: string;
  figure: string;
  min: number | null;
  max: number | null;
  /** Null for the precision of a detector that predicted nothing, which reaches no floor. */
  value: number | null;
  passed: boolean;
  /** How far the value lies beyond its floor or ceiling. */
  by: number;
  /** The same figure on the holdout split. */
  holdout: number | null;
}

export interface GateVerdict {
  passed: boolean;
  checks: GateCheck[];
  /** The parts of the data on which no rule was checked. */
  unchecked: SetAndSplit[];
}

export type SetAndSplit = Pick<Subject, 'set' | 'split'>;

export interface Regression extends Subject {
  /** `falsePositives` is the sum of their kinds, and `bytes.needless` the masked bytes that lie in no span. */
  figure:
    | 'leak.found'
    | 'contained.found'
    | 'baits.sprung'
    | 'falsePositives'
    | 'negatives.flagged'
    | 'spanFree.flagged'
    | 'bytes.needless';
  was: number;
  now: number;
}

/** Over the documents that are compared. */
export interface BeforeAndAfter
  extends SetAndSplit,
    Record<'leaks' | 'baitsSprung' | 'flagged', { was: number; now: number }> {}

export interface BaselineVerdict {
  passed: boolean;
  /** The earlier result's. */
  signature: string;
  compared: SetAndSplit[];
  /** Those that only one of the two results has. */
  notCompared: SetAndSplit[];
  /** As `set/family`: those that only one of the two has, in a set that is compared. */
  familiesNotCompared: string[];
  totals: BeforeAndAfter[];
  regressions: Regression[];
}
