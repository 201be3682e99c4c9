import fc from 'fast-check';
import { z } from 'zod';
import { parseWith } from '../../core/input/schema.ts';
import { SCRIPTS, type Script, writeName } from '../../generators/people/written-name.ts';
import { CASES, type Case, GENDERS, type Gender } from '../../language/greek/grammar.ts';
import { someone, streamKey } from './someone.ts';

const LETTERS = ['title', 'upper', 'lower', 'unaccented'] as const;

export interface GreekName {
  text: string;
  /** The same name as a register has it: nominative, in Greek letters, with accents. */
  nominative: string;
  case: Case;
  gender: Gender;
  script: Script;
  letters: (typeof LETTERS)[number];
}

/** Whatever is not fixed here is drawn. */
export type GreekNameConstraints = Partial<Omit<GreekName, 'text' | 'nominative'>>;

const constraintsSchema = z
  .strictObject({
    case: z.enum(CASES),
    gender: z.enum(GENDERS),
    script: z.enum(SCRIPTS),
    letters: z.enum(LETTERS),
  })
  .partial();

function fixedOr<T>(fixed: T | undefined, all: readonly T[]): fc.Arbitrary<T> {
  return fixed === undefined ? fc.constantFrom(...all) : fc.constant(fixed);
}

/** A given name and a surname that agree. It shrinks towards the nominative in ordinary Greek letters. */
export function greekName(constraints: GreekNameConstraints = {}): fc.Arbitrary<GreekName> {
  const fixed = parseWith(constraintsSchema, constraints);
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
    const person = someone(key, 'gr', { gender: way.gender });
    const letters = way.letters === 'title' ? undefined : way.letters;
    return {
      text: writeName(person, { form: 'name', case: way.case, script: way.script, letters }).text,
      nominative: writeName(person, { form: 'name', case: 'nom', script: 'greek', letters: undefined }).text,
      ...way,
    };
  });
}
