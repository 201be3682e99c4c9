import type { Document } from '../../core/document.ts';
import { CodePoints, isNarrow } from '../../core/text/code-points.ts';
import type { Fault } from './fault.ts';
import { checkIdentifiers, checkOwnTypes } from './identifiers.ts';
import { checkNumbers, type ScanSchemes } from './numbers.ts';
import { checkNegative, checkOffsets, checkText, isOrdinary } from './structure.ts';

export const BUILT_IN_SCHEMES: ScanSchemes = { extra: [], absent: [] };

/** Every rule that a document breaks. It reads the finished document alone, so it can catch a wrong generator. */
export function auditDocument(document: Document, schemes = BUILT_IN_SCHEMES): Fault[] {
  const faults: Fault[] = [];
  const ordinary = isOrdinary(document.text);
  const text = new CodePoints(document.text, ordinary || isNarrow(document.text));
  checkOffsets(document, text, faults);
  if (!ordinary) checkText(document, faults);
  checkIdentifiers(document, faults);
  checkOwnTypes(document, schemes, faults);
  checkNumbers(document, text, schemes, faults);
  checkNegative(document, faults);
  return faults;
}
