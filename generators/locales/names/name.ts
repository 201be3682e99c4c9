import type { Case, Gender, Role } from '../../../core/document.ts';
import type { Random } from '../../../core/random.ts';
import type { DrawContext } from '../../draw-context.ts';
import type { ValuePiece } from '../../segments.ts';
import type { OwnNames } from './own.ts';

export const ORIGINS = ['greek', 'immigrant', 'foreign', 'word', 'english'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Whether documents use the formal given name (Γεώργιος) or the everyday one (Γιώργος). */
export type Register = 'formal' | 'everyday' | 'either';

export type Parent = 'father' | 'mother';

/** A person's name, word by word. Which words are written, and in what order, is the slot's choice. */
export interface Name {
  readonly naming: Naming;
  /** Whether the given name or the surname is also an ordinary word. */
  readonly isWord: { given: boolean; surname: boolean };
  given(grammaticalCase: Case): string;
  surname(grammaticalCase: Case): string;
  /** What stands between the two: a second given name in English, the father's name in Greek. */
  middle(): string;
  parent(parent: Parent, grammaticalCase: Case): string;
  /** The surname of the family that a woman was born into. */
  maiden(): string;
  /** The given name, or the middle one, as offices clip it. Undefined for a name that is never clipped. */
  clipped(which: 'given' | 'middle', grammaticalCase: Case): string | undefined;
  /** Undefined for a name that has none. */
  diminutive(grammaticalCase: Case): string | undefined;
}

export interface NameRequest {
  gender: Gender;
  origin: Origin | undefined;
  /** Whose surname to share. */
  relative: Name | undefined;
  register: Register;
  /** Whether the name must have a vocative that natives agree on. */
  isAddressed: boolean;
  /** Whether it may be written with no capital to tell it from an ordinary word. */
  mayLoseCapital: boolean;
  /** Given names and surnames to avoid. Those drawn are added. */
  taken: string[];
  /** Names to draw before the built-in ones. */
  own: OwnNames | undefined;
}

/** How one language names its people. A text may hold people who are named in another. */
export interface Naming {
  /** Whether its names change with their case, and so are tagged with one. */
  declines: boolean;
  /** Whether its names are in Latin letters, whatever script the text around them has. */
  isAlwaysLatin: boolean;
  /** The role of `Name.middle`. */
  middleRole: Role;
  /** What follows a surname that stands first. */
  afterSurname: ValuePiece;
  /** What may follow a man's name, with its space. */
  suffixes: readonly string[];
  draw(context: DrawContext, request: NameRequest): Name;
  /** The case that a name is really in, when it was not declined for its place. */
  caseShown(text: string, gender: Gender, asked: Case): Case;
  /** A surname of the document's split, for a company or a brand to bear. */
  drawSurname(context: DrawContext): Record<'nom' | 'gen' | 'feminine', string>;
}

const MOST_DRAWS = 40;

/** Draws until a value is acceptable. A crowd can use a short list up, so the last draw stands regardless. */
export function drawUnless<T>(draw: () => T, isRefused: (value: T) => boolean): T {
  let value = draw();
  for (let draws = 1; draws < MOST_DRAWS && isRefused(value); draws++) value = draw();
  return value;
}

/** One of a family's own names, unless none is left that will do. */
export function drawOwn<T>(
  random: Random,
  names: readonly T[] | undefined,
  isRefused: (name: T) => boolean,
): T | undefined {
  const left = names?.filter((name) => !isRefused(name));
  return left?.length ? random.pick(left) : undefined;
}

/** Draws a given name for a surname: never a famous pairing, and if possible nobody else's. */
export function drawGiven<T>(
  random: Random,
  names: readonly T[],
  isFamous: (name: T) => boolean,
  isTaken: (name: T) => boolean,
): T {
  const name = drawUnless(
    () => random.pick(names),
    (each) => isTaken(each) || isFamous(each),
  );
  return isFamous(name) ? random.pick(names.filter((each) => !isFamous(each))) : name;
}
