import type { Range } from '../../../core/document.ts';
import { remember } from '../../../core/lazy.ts';
import { compareText } from '../../../core/order.ts';
import type { Outcome, Prediction } from '../judging/outcome.ts';
import { excerpt, type Mistake } from '../mistakes.ts';

export interface Change {
  new: number;
  fixed: number;
}

/** Offsets are code points of the text in NFC. */
export interface ChangeExample
  extends Range,
    Pick<Mistake, 'id' | 'template' | 'type' | 'before' | 'text' | 'after'> {
  change: keyof Change;
}

/** Each list has its most new ones first. */
export interface Changes extends Change {
  byType: ({ type: string } & Change)[];
  /** A span's own tags and its document's. */
  byTag: ({ tag: string } & Change)[];
  byTemplate: ({ template: string } & Change)[];
  /** A few of each type, and none from holdout. */
  examples: ChangeExample[];
}

/** What differs in one split of one set. */
export interface SetDiff {
  set: string;
  split: string;
  documents: number;
  spans: number;
  leaks: Changes;
  falsePositives: Changes;
}

const EXAMPLES_A_TYPE = 3;

function noChange(): Change {
  return { new: 0, fixed: 0 };
}

function worstFirst(changes: ReadonlyMap<string, Change>): [string, Change][] {
  return [...changes].sort(([a, x], [b, y]) => y.new - x.new || y.fixed - x.fixed || compareText(a, b));
}

class ChangeCounts {
  readonly #whole = noChange();
  readonly #byType = new Map<string, Change>();
  readonly #byTag = new Map<string, Change>();
  readonly #byTemplate = new Map<string, Change>();
  readonly #examples: ChangeExample[] = [];

  add(
    change: keyof Change,
    outcome: Outcome,
    { start, end, type }: Range & { type: string },
    tags: readonly string[],
  ): void {
    const { id, split, template, tags: documentTags } = outcome.document;
    this.#whole[change]++;
    for (const tag of new Set([...documentTags, ...tags])) remember(this.#byTag, tag, noChange)[change]++;
    if (template !== '') remember(this.#byTemplate, template, noChange)[change]++;
    const earlier = remember(this.#byType, type, noChange)[change]++;
    if (earlier < EXAMPLES_A_TYPE && split !== 'holdout')
      this.#examples.push({ change, id, template, type, start, end, ...excerpt(outcome, { start, end }) });
  }

  result(): Changes {
    return {
      ...this.#whole,
      byType: worstFirst(this.#byType).map(([type, change]) => ({ type, ...change })),
      byTag: worstFirst(this.#byTag).map(([tag, change]) => ({ tag, ...change })),
      byTemplate: worstFirst(this.#byTemplate).map(([template, change]) => ({ template, ...change })),
      examples: this.#examples,
    };
  }
}

function falsePositivesOf({ predictions }: Outcome): Map<string, Prediction> {
  const wrong = predictions.items.filter(({ falsePositive }) => falsePositive);
  return new Map(wrong.map((each) => [`${each.start} ${each.end} ${each.type}`, each]));
}

export class SetDiffCounts {
  readonly #leaks = new ChangeCounts();
  readonly #falsePositives = new ChangeCounts();
  #documents = 0;
  #spans = 0;

  /** Two outcomes of one document. */
  add(before: Outcome, after: Outcome): void {
    this.#documents++;
    this.#spans += after.spans.items.length;
    for (const [index, { masked, span }] of after.spans.items.entries())
      if (masked !== before.spans.items[index]?.masked)
        this.#leaks.add(masked ? 'fixed' : 'new', after, span, span.tags);
    const [was, is] = [falsePositivesOf(before), falsePositivesOf(after)];
    for (const [key, wrong] of is) if (!was.has(key)) this.#falsePositives.add('new', after, wrong, []);
    for (const [key, wrong] of was) if (!is.has(key)) this.#falsePositives.add('fixed', after, wrong, []);
  }

  result(set: string, split: string): SetDiff {
    const sizes = { documents: this.#documents, spans: this.#spans };
    return {
      set,
      split,
      ...sizes,
      leaks: this.#leaks.result(),
      falsePositives: this.#falsePositives.result(),
    };
  }
}
