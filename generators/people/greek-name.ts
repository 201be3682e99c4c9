import type { Split } from '../../core/document.ts';
import { lazy, remember } from '../../core/lazy.ts';
import type { Random } from '../../core/random.ts';
import type { Case, Gender } from '../../language/greek/grammar.ts';
import { type GivenName, givenNames, isFamous, type Surname, surnames } from '../../language/greek/names.ts';
import type { Setting } from '../setting.ts';
import { drawGiven, drawUnless, type Name, type NameRequest, type Parent } from './name.ts';
import type { Cast } from './person.ts';
import { bySplit } from './surname-split.ts';

const IMMIGRANT_PERCENT = 6;
const COMMON_NAME_WEIGHT = 4;

const surnamePools = lazy(() => {
  const pool = (keep: (surname: Surname) => boolean): Record<Split, Surname[]> =>
    bySplit(surnames().filter(keep), (surname) => surname.m.nom);
  return {
    greek: pool((surname) => !surname.foreign),
    immigrant: pool((surname) => surname.foreign),
    word: pool((surname) => surname.isWord && !surname.foreign),
  };
});

const GIVEN_FILTERS = {
  any: (): boolean => true,
  addressed: (name: GivenName): boolean => name.vocativeIsSettled,
  word: (name: GivenName): boolean => name.isWord && name.vocativeIsSettled,
  // The full list has pet names too, which no official paper gives for a parent.
  parent: (name: GivenName): boolean => name.common || name.foreign,
};

const givenPools = new Map<string, GivenName[]>();

function givenPool(gender: Gender, origin: string | null, use: keyof typeof GIVEN_FILTERS): GivenName[] {
  return remember(givenPools, `${gender}/${origin}/${use}`, () =>
    givenNames()
      .filter((name) => name.gender === gender && name.origin === origin && GIVEN_FILTERS[use](name))
      .flatMap((name) => new Array<GivenName>(name.common ? COMMON_NAME_WEIGHT : 1).fill(name)),
  );
}

export function drawGreekSurname({ random, split }: Setting): Surname {
  return random.pick(surnamePools().greek[split]);
}

class GreekName implements Name {
  readonly language = 'greek';
  readonly isWord: Name['isWord'];
  readonly givenEntry: GivenName;
  readonly surnameEntry: Surname;
  readonly #random: Random;
  readonly #register: 'formal' | 'everyday';
  readonly #parents: Partial<Record<Parent, GivenName>> = {};

  constructor(random: Random, given: GivenName, surname: Surname, register: 'formal' | 'everyday') {
    this.givenEntry = given;
    this.surnameEntry = surname;
    this.isWord = { given: given.isWord, surname: surname.isWord };
    this.#random = random;
    // It is the formal name that is the word: Παρασκευή, not Βούλα.
    this.#register = given.isWord ? 'formal' : register;
  }

  given(grammaticalCase: Case): string {
    return this.givenEntry[this.#register][grammaticalCase];
  }

  surname(grammaticalCase: Case): string {
    return this.givenEntry.gender === 'f' ? this.surnameEntry.f : this.surnameEntry.m[grammaticalCase];
  }

  middle(): string {
    return this.parent('father', 'gen');
  }

  parent(parent: Parent, grammaticalCase: Case): string {
    this.#parents[parent] ??= drawUnless(
      () => this.#random.pick(givenPool(parent === 'father' ? 'm' : 'f', this.surnameEntry.origin, 'parent')),
      (name) => name === this.givenEntry,
    );
    const name = this.#parents[parent];
    return grammaticalCase === 'gen' ? name.patronymic : name.formal[grammaticalCase];
  }
}

export function drawGreekName(setting: Setting, request: NameRequest, cast: Cast): Name {
  const { random, split } = setting;
  const { gender, origin, relative, surnamesTaken } = request;
  const taken = request.taken.filter((name) => name instanceof GreekName);
  const usual = random.chance(IMMIGRANT_PERCENT) ? 'immigrant' : 'greek';
  const pool = surnamePools()[origin === undefined || origin === 'english' ? usual : origin][split];
  const surname =
    relative instanceof GreekName
      ? relative.surnameEntry
      : drawUnless(
          () => random.pick(pool),
          (each) => (cast.hasVocative && !each.vocativeIsSettled) || surnamesTaken.includes(each.m.nom),
        );
  surnamesTaken.push(surname.m.nom);
  const use = origin === 'word' && !surname.foreign ? 'word' : cast.hasVocative ? 'addressed' : 'any';
  const given = drawGiven(
    random,
    givenPool(gender, surname.origin, use),
    (each) => isFamous(each, surname),
    (each) => taken.some((name) => name.givenEntry === each),
  );
  const register = cast.register === 'either' ? (random.chance(50) ? 'formal' : 'everyday') : cast.register;
  return new GreekName(random, given, surname, register);
}
