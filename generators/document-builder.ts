import { type Range, touches } from '../core/document.ts';
import { remember } from '../core/lazy.ts';
import { codePointLength } from '../core/text/code-points.ts';
import { DocumentContext } from './document-context.ts';
import { Person } from './person.ts';
import type { Value } from './segments.ts';
import { joinTexts, type Segment, segment } from './segments.ts';
import type { Traits } from './template-profile.ts';

/** A compiled stretch of a template: it adds its segments to the builder. */
export type Emit = (builder: DocumentBuilder) => void;

interface Round {
  /** Counted from 1. */
  index: number;
  roles: readonly string[];
}

interface DrawnSlot {
  segment: Segment;
  draw: (builder: DocumentBuilder) => Segment;
  readsCalendar: boolean;
  rounds: readonly Round[];
}

const NO_TRAITS: Traits = {};

/** One document in the making: its people, and the segments so far. */
export class DocumentBuilder extends DocumentContext {
  /** What each `=label` stands for. */
  readonly labelled = new Map<string, Segment[]>();
  readonly segments: Segment[] = [];
  readonly #people = new Map<string, Person>();
  readonly #slots: DrawnSlot[] = [];

  /** The rounds of the repeats that are under way, outermost first. */
  #rounds: readonly Round[] = [];
  /** Whether what is written now is only for its text. */
  #isAside = false;

  /** The person in a role. A role that a repeat names has another in each round, and the same ones in a later repeat. */
  person(role: string, rounds = this.#rounds): Person {
    let key = role;
    const depth = rounds.findLastIndex(({ roles }) => roles.includes(role));
    for (let at = 0; at <= depth; at++) key += `#${rounds[at]?.index}`;
    return remember(
      this.#people,
      key,
      () =>
        new Person(this, this.profile.cast.traits.get(role) ?? NO_TRAITS, (relative) =>
          this.person(relative, rounds),
        ),
    );
  }

  get roundIndex(): number | undefined {
    return this.#rounds.at(-1)?.index;
  }

  inRound(round: Round, emit: Emit): void {
    const outer = this.#rounds;
    this.#rounds = [...outer, round];
    emit(this);
    this.#rounds = outer;
  }

  addSpan(person: Person, type: string, { text, tags, pieces }: Value): void {
    this.segments.push(
      this.#isAside ? segment(text) : segment(text, { is: 'span', type, person: person.id, tags }, pieces),
    );
  }

  write(text: string): void {
    this.segments.push(segment(this.restyle(text)));
  }

  /** Whether the last thing written is a span or a bait such as «Ράπτης Γ.», whose stop can end the sentence too. */
  get endsInValueWithStop(): boolean {
    const last = this.segments.at(-1);
    return Boolean(last?.label && last.text.endsWith('.'));
  }

  /** Adds a segment that may be drawn again. */
  fill(draw: DrawnSlot['draw']): void {
    const reads = this.calendarReads;
    const drawn = draw(this);
    this.#slots.push({
      segment: drawn,
      draw,
      readsCalendar: this.calendarReads > reads,
      rounds: this.#rounds,
    });
    this.segments.push(drawn);
  }

  /** The text that a stretch makes, kept out of the document. */
  textOf(emit: Emit): string {
    const segments = this.segments.length;
    const slots = this.#slots.length;
    const wasAside = this.#isAside;
    this.#isAside = true;
    emit(this);
    this.#isAside = wasAside;
    this.#slots.length = slots;
    return joinTexts(this.segments.splice(segments));
  }

  /** The same for an identifier, which no script or letter case of the document may rewrite. */
  verbatimTextOf(emit: Emit): string {
    this.isVerbatim = true;
    const text = this.textOf(emit);
    this.isVerbatim = false;
    return text;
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
      if (!guilty.includes(slot) && !(datesMove && slot.readsCalendar)) continue;
      this.#rounds = slot.rounds;
      Object.assign(slot.segment, slot.draw(this));
    }
    this.#rounds = [];
    return guilty.length > 0;
  }
}
