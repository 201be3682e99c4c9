// Dates, sums and places are nobody's data, but two placeholders are still two things, and one is one.
import { remember } from '../../core/lazy.ts';
import { type WrittenMark, zone } from './mark.ts';

const DAYS_APART = 3;

/** The options of a town that stands after each Greek article. */
const AFTER_ARTICLE: readonly [RegExp, string][] = [
  [/(?<=^|\s)στ(?:ην?|ον?|α|ις|ους) $/, 'in'],
  [/(?<=^|\s)τ(?:ης|ου|ων) $/, 'gen article'],
  [/(?<=^|\s)τ(?:ην?|ον?|α|ις) $/, 'acc article'],
  [/(?<=\s)(?:η|ο) $/, 'article'],
];

/** Writes those of one text, in their order. */
export class PlainSlots {
  readonly #marks: readonly WrittenMark[];
  readonly #things = new Map<string, unknown[]>();

  constructor(marks: readonly WrittenMark[]) {
    this.#marks = marks;
  }

  /** `takes` is how many characters of the text before it the slot writes itself. */
  write(mark: WrittenMark, textBefore: string): { written: string; takes: number } {
    const { plain, key, bait } = mark;
    const name = bait ?? plain?.toLowerCase();
    if (name === undefined) return { written: mark.written, takes: 0 };
    const things = remember(this.#things, name, () => []);
    const thing = bait ?? key ?? mark;
    const isNew = !things.includes(thing);
    if (isNew) things.push(thing);
    const number = things.indexOf(thing);
    if (plain === 'LOCATION') {
      const [sign, options] = AFTER_ARTICLE.find(([each]) => each.test(textBefore)) ?? [];
      const words = ['town', options, number > 0 && 'other'].filter(Boolean).join(' ');
      return { written: zone('place', `{{${words}}}`), takes: sign?.exec(textBefore)?.[0].length ?? 0 };
    }
    if (plain === 'DATE')
      return { written: number > 0 ? `{{date +${number * DAYS_APART}}}` : mark.written, takes: 0 };
    const label = bait ?? `${name}-${number + 1}`;
    if (!isNew) return { written: `{{=${label}}}`, takes: 0 };
    const recurs = this.#marks.some(
      (other) => other !== mark && other.plain === plain && (other.bait ?? other.key) === thing,
    );
    return { written: recurs ? mark.written.replace('}}', ` =${label}}}`) : mark.written, takes: 0 };
  }
}
