import type { Range } from '../../../core/document.ts';
import { Occurrences } from './occurrences.ts';
import type { Outcome } from './outcome.ts';

const MOST_OCCURRENCES = 10;
const INSTRUCTION_FACTOR = 2;
/** A longer passage is taken to occur once: no term is so long, and comparing many of them would be quadratic. */
const LONGEST_TERM = 1000;

/** What a document's false positives weigh: a masked term is lost wherever it stands, and most of all in a request. */
export function weighFalsePositives({ document, offsets, predictions }: Outcome): number {
  const { text, instruction } = document;
  const occurrences = new Occurrences(text);
  const weigh = ({ start, end }: Range): number => {
    const times =
      end - start > LONGEST_TERM ? 1 : occurrences.count(offsets.slice(start, end), MOST_OCCURRENCES);
    return instruction && instruction.start <= start && end <= instruction.end
      ? times * INSTRUCTION_FACTOR
      : times;
  };
  let weight = 0;
  for (const prediction of predictions.items) if (prediction.falsePositive) weight += weigh(prediction);
  return weight;
}
