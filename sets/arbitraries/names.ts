import fc from 'fast-check';
import { CASES, type Case, GENDERS, type Gender } from '../../core/document.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { oneOfNames, ownOptions, readOptions } from '../../core/input/options.ts';
import { SCRIPTS, type Script } from '../../generators/locales/scripts.ts';
import { writeName } from '../../generators/values/name.ts';
import { someone, streamKey } from './someone.ts';

const LETTERS = ['title', 'upper', 'lower', 'unaccented'] as const;

export interface GreekName {
  text: string;
  /** The same name as a register has it: nominative, in Greek letters, with accents. */
  nominative: string;
  /** The same name in each case, written as `text` is. */
  forms: Record<Case, string>;
  case: Case;
  gender: Gender;
  script: Script;
  letters: (typeof LETTERS)[number];
}

/** Whatever is not fixed here is drawn. */
export type GreekNameConstraints = Partial<Omit<GreekName, 'text' | 'nominative' | 'forms'>>;

const CONSTRAINTS = ownOptions({
  case: oneOfNames('case', CASES).optional(),
  gender: oneOfNames('gender', GENDERS).optional(),
  script: oneOfNames('script', SCRIPTS).optional(),
  letters: oneOfNames('kind of letters', LETTERS).optional(),
} satisfies ShapeOf<GreekNameConstraints>);

function fixedOr<T>(fixed: T | undefined, all: readonly T[]): fc.Arbitrary<T> {
  return fixed === undefined ? fc.constantFrom(...all) : fc.constant(fixed);
}

/** A given name and a surname that agree. It shrinks towards the nominative in ordinary Greek letters. */
export function greekName(constraints: GreekNameConstraints = {}): fc.Arbitrary<GreekName> {
  const fixed = readOptions(CONSTRAINTS, constraints);
  const ways = fc.record(
    {
      case: fixedOr(fixed.case, CASES),
      gender: fixedOr(fixed.gender, GENDERS),
      script: fixedOr(fixed.script, SCRIPTS),
      letters: fixedOr(fixed.letters, LETTERS),
    },
    { noNullPrototype: true },
  );
  return fc.tuple(streamKey(), ways).map(([key, way]) => {
    // A foreign name would go back to its own spelling, and here `latin` always means ELOT 743.
    const person = someone(key, 'gr', {
      gender: way.gender,
      ...(way.script === 'latin' && { origin: 'greek' }),
    });
    const letters = way.letters === 'title' ? undefined : way.letters;
    const write = (each: Case): string =>
      writeName(person, { form: 'name', case: each, script: way.script, letters }).text;
    const text = write(way.case);
    return {
      text,
      nominative: writeName(person, { form: 'name', case: 'nom', script: 'greek', letters: undefined }).text,
      forms: Object.fromEntries(
        CASES.map((each) => [each, each === way.case ? text : write(each)]),
      ) as Record<Case, string>,
      ...way,
    };
  });
}
