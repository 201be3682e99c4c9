import type { Recall, SetResult, View } from '../result.ts';

const NO_RECALL: Recall = { gold: 0, found: 0, recall: null, recallInterval: null };
const NO_VIEW: View = {
  ...NO_RECALL,
  predicted: 0,
  correct: 0,
  precision: null,
  precisionInterval: null,
  f1: null,
  f1Interval: null,
};

function without<Row, Blank>(row: Row, blank: Blank): Row {
  return { ...row, exact: blank, partial: blank, contained: blank };
}

/** For a system that gives no labels. To score its typed views as 0 would blame it for what it never claimed. */
export function withoutTypedViews(result: SetResult): SetResult {
  return {
    ...without(result, NO_VIEW),
    byType: result.byType.map((row) => without(row, NO_VIEW)),
    byTag: result.byTag.map((row) => without(row, NO_RECALL)),
    byLength: result.byLength.map((row) => without(row, NO_VIEW)),
    byFamily: result.byFamily.map((row) => without(row, NO_VIEW)),
  };
}
