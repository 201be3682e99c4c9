import { codePointLength } from '../core/code-points.ts';
import { type Lang, type Range, type Split, touches } from '../core/document.ts';
import { remember } from '../core/lazy.ts';
import type { Random } from '../core/random.ts';
import { drawGreeklishStyle, type GreeklishStyle, toGreeklish } from '../language/greek/greeklish.ts';
import { Calendar } from './calendar.ts';
import { type Letters, withLetters } from './letters.ts';
import { type Cast, Person } from './people/person.ts';
import { joinTexts, type Segment, segment } from './segments.ts';
import type { Country, Ranges, Setting } from './setting.ts';

/** A compiled stretch of a template: it adds its segments to the scene. */
export type Emit = (scene: Scene) => void;

/** What a template says of the documents that it makes. */
export interface Stage {
  lang: Lang;
  countries: readonly Country[];
  letters: Letters | null;
  cast: Cast;
  /** The types of the spans that it can make. */
  types: ReadonlySet<string>;
}

/** What a recipe and an index say of one document. */
export interface Draw {
  random: Random;
  split: Split;
  ranges: Ranges;
}

interface DrawnSlot {
  segment: Segment;
  draw: (scene: Scene) => Segment;
  readsCalendar: boolean;
}

/** One document in the making: its people, its day, and the segments so far. */
export class Scene implements Setting {
  readonly random: Random;
  readonly lang: Lang;
  readonly country: Country;
  readonly split: Split;
  readonly ranges: Ranges;
  readonly stage: Stage;
  /** Whether any text is written otherwise than the template has it. */
  readonly restyles: boolean;
  readonly people = new Map<string, Person>();
  /** Given names and surnames so far, companies' too, which a reader must be able to tell apart. */
  readonly namesTaken: string[] = [];
  /** How many people have had a span. */
  peopleSeen = 0;
  /** What each `=label` stands for. */
  readonly labelled = new Map<string, Segment[]>();
  readonly segments: Segment[] = [];
  readonly #slots: DrawnSlot[] = [];
  #calendar: Calendar | undefined;
  #calendarReads = 0;
  #greeklish: GreeklishStyle | undefined;
  #townIndex: number | undefined;

  constructor(stage: Stage, { random, split, ranges }: Draw) {
    this.random = random;
    this.lang = stage.lang;
    this.country = random.pick(stage.countries);
    this.split = split;
    this.ranges = ranges;
    this.stage = stage;
    this.restyles = stage.lang === 'el-Latn' || stage.letters !== null;
  }

  get calendar(): Calendar {
    this.#calendarReads++;
    this.#calendar ??= new Calendar(this.random, this.stage.types);
    return this.#calendar;
  }

  /** One document has one writer, and so one way of writing greeklish. */
  get greeklish(): GreeklishStyle {
    this.#greeklish ??= drawGreeklishStyle(this.random);
    return this.#greeklish;
  }

  /** Picks the document's own town out of any list of towns. */
  get townIndex(): number {
    this.#townIndex ??= this.random.below(1_000_000);
    return this.#townIndex;
  }

  person(role: string): Person {
    return remember(this.people, role, this.#newPerson);
  }

  readonly #newPerson = (role: string): Person => new Person(this, role);

  /** Text in the document's own script and letter case. */
  restyle(text: string): string {
    const scripted = this.lang === 'el-Latn' ? toGreeklish(text, this.greeklish).replaceAll(';', '?') : text;
    return this.stage.letters ? withLetters(scripted, this.stage.letters) : scripted;
  }

  write(text: string): void {
    this.segments.push(segment(this.restyle(text)));
  }

  /** Adds a segment that may be drawn again. */
  fill(draw: DrawnSlot['draw']): void {
    const reads = this.#calendarReads;
    const drawn = draw(this);
    this.#slots.push({ segment: drawn, draw, readsCalendar: this.#calendarReads > reads });
    this.segments.push(drawn);
  }

  /** The text that a stretch makes, kept out of the document. */
  textOf(emit: Emit): string {
    const segments = this.segments.length;
    const slots = this.#slots.length;
    emit(this);
    this.#slots.length = slots;
    return joinTexts(this.segments.splice(segments));
  }

  /** Draws again the slots that these ranges touch, and says whether there were any. */
  redraw(ranges: readonly Range[]): boolean {
    const touched = new Set<Segment>();
    let start = 0;
    for (const each of this.segments) {
      const place = { start, end: start + codePointLength(each.text) };
      if (ranges.some((range) => touches(range, place))) touched.add(each);
      start = place.end;
    }
    const guilty = this.#slots.filter((slot) => touched.has(slot.segment));
    // Dates count from one day, so they can only move together.
    const datesMove = guilty.some((slot) => slot.readsCalendar);
    if (datesMove) this.calendar.postpone();
    for (const slot of this.#slots) {
      if (guilty.includes(slot) || (datesMove && slot.readsCalendar))
        Object.assign(slot.segment, slot.draw(this));
    }
    return guilty.length > 0;
  }
}
