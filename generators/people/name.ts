import type { Random } from '../../core/random.ts';
import type { Case, Gender } from '../../language/greek/grammar.ts';
import type { Cast, Origin } from './person.ts';

export type Parent = 'father' | 'mother';

/** A person's name, word by word. Which words are written, and in what order, is the slot's choice. */
export interface Name {
  readonly language: 'greek' | 'english';
  /** Whether the given name or the surname is also an ordinary word. */
  readonly isWord: { given: boolean; surname: boolean };
  given(grammaticalCase: Case): string;
  surname(grammaticalCase: Case): string;
  /** What stands between the two: a second given name in English, the father's name in Greek. */
  middle(): string;
  parent(parent: Parent, grammaticalCase: Case): string;
}

export interface NameRequest {
  gender: Gender;
  origin: Origin | undefined;
  /** Whose surname to share. */
  relative: Name | undefined;
  register: Cast['register'];
  /** Whether the name must have a vocative that natives agree on. */
  isAddressed: boolean;
  /** Given names and surnames to avoid. Those drawn are added. */
  taken: string[];
}

const MOST_DRAWS = 40;

/** Draws until a value is acceptable. A crowd can use a short list up, so the last draw stands regardless. */
export function drawUnless<T>(draw: () => T, isRefused: (value: T) => boolean): T {
  let value = draw();
  for (let draws = 1; draws < MOST_DRAWS && isRefused(value); draws++) value = draw();
  return value;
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
