// Who is who in one text.

import type { Gender } from '../../core/document.ts';
import { stemsOf } from './echoes.ts';
import type { BeforeName } from './greek-words.ts';
import { isOwnName, type ValueMark } from './mark.ts';

export interface Mention {
  mark: ValueMark;
  /** Empty for all but a name. */
  before: BeforeName;
}

export interface DraftPerson {
  role: string;
  gender: Gender | undefined;
  mentions: Mention[];
}

type Doubter = (at: number, message: string) => void;

const LETTERS = 26;

function isName({ mark }: Mention): boolean {
  return isOwnName(mark);
}

export function namesOf({ mentions }: DraftPerson): Mention[] {
  return mentions.filter(isName);
}

function isSameName(a: ValueMark, b: ValueMark): boolean {
  if (a.real === undefined || b.real === undefined || (a.owner ?? b.owner) !== undefined)
    return a.owner === b.owner && !a.real === !b.real;
  const [shorter = [], longer = []] = [stemsOf(a.real), stemsOf(b.real)].sort((x, y) => x.length - y.length);
  return shorter.length > 0 && shorter.every((stem) => longer.includes(stem));
}

class People {
  readonly all: DraftPerson[] = [];
  readonly #doubt: Doubter;

  constructor(doubt: Doubter) {
    this.#doubt = doubt;
  }

  addName(mention: Mention): void {
    const { mark, before } = mention;
    const namesakes = this.all.filter(({ mentions }) => mentions.some((each) => isSameName(each.mark, mark)));
    const fitting = namesakes.find(({ gender }) => !gender || !before.gender || gender === before.gender);
    if (!mark.real && namesakes.length > 0 && !fitting)
      this.#doubt(mark.start, `${mark.key} is both a man and a woman, and became two people`);
    else if (!mark.real && !mark.owner && fitting?.mentions.some((each) => each.mark.key === mark.key))
      this.#doubt(mark.start, `${mark.key} has no number, so each one in this text became the same person`);
    const person = this.#add(mention, fitting);
    person.gender ??= before.gender;
  }

  /** Whether anything but nearness says whose it is. */
  addIfOwned(mention: Mention): boolean {
    const { owner, real } = mention.mark;
    const person =
      this.#holding(mention) ??
      this.all.find(
        (each) =>
          owner !== undefined &&
          each.mentions[0]?.mark.owner === owner &&
          (real || this.#lacks(each, mention)),
      );
    if (person || (real && owner)) this.#add(mention, person);
    return Boolean(person || (real && owner));
  }

  addByNearness(mention: Mention): void {
    const { start, type, key, owner, real } = mention.mark;
    const holder = this.#holding(mention);
    const free = this.all.filter(
      (each) => this.#lacks(each, mention) && each.mentions[0]?.before.after !== 'child',
    );
    const lastNamed = (person: DraftPerson): number =>
      namesOf(person).findLast(({ mark }) => mark.start < start)?.mark.start ?? -1;
    const [nearest] = free.toSorted((a, b) => lastNamed(b) - lastNamed(a));
    if (!holder && free.filter((each) => namesOf(each).length > 0).length > 1)
      this.#doubt(start, `nothing says whose ${type} this is, so it went to the person named before it`);
    if (holder && !real && !owner)
      this.#doubt(start, `${key} has no number, so each one in this text became the same value`);
    if (!holder && !nearest && this.all.length > 0)
      this.#doubt(start, `everyone here has one ${type} already, so this one went to a person of its own`);
    this.#add(mention, holder ?? nearest);
  }

  #holding({ mark }: Mention): DraftPerson | undefined {
    return this.all.find(({ mentions }) =>
      mentions.some((each) => each.mark.key === mark.key && each.mark.type === mark.type),
    );
  }

  /** Two placeholders are two values, and a person has one of each slot. */
  #lacks({ mentions }: DraftPerson, { mark }: Mention): boolean {
    return !mentions.some((each) => each.mark.slot === mark.slot);
  }

  #add(mention: Mention, known: DraftPerson | undefined): DraftPerson {
    const { length } = this.all;
    const role = length < LETTERS ? String.fromCharCode(97 + length) : `p${length + 1}`;
    const person = known ?? { role, gender: undefined, mentions: [] };
    if (!known) this.all.push(person);
    person.mentions.push(mention);
    return person;
  }
}

export function gatherPeople(mentions: readonly Mention[], doubt: Doubter): DraftPerson[] {
  const people = new People(doubt);
  for (const mention of mentions.filter(isName)) people.addName(mention);
  const unowned = mentions.filter((mention) => !isName(mention) && !people.addIfOwned(mention));
  for (const mention of unowned) people.addByNearness(mention);
  return people.all;
}

/** Which part of a person's name a mention writes. A placeholder stood for one string, so its mentions agree. */
export function nameSlotOf({ mark, before }: Mention, person: DraftPerson): string {
  if (mark.slot !== 'name') return mark.slot;
  const names = namesOf(person);
  if (mark.real === undefined) {
    if (names.every((each) => each.before.after === 'title')) return 'surname';
    return names.every((each) => ['greeting', 'child'].includes(each.before.after ?? '')) ? 'given' : 'name';
  }
  const [stem, another] = stemsOf(mark.real);
  if (another !== undefined || mark.real.includes('.')) return 'name';
  const endsFullName = names.some(
    ({ mark: { real = '' } }) => stemsOf(real).length > 1 && stemsOf(real).at(-1) === stem,
  );
  return endsFullName || before.after === 'title' || mark.tags?.includes('form:surname')
    ? 'surname'
    : 'given';
}
