import type { Case, Gender } from '../../../core/document.ts';
import { lazy, remember } from '../../../core/lazy.ts';
import {
  abbreviate,
  type Frequency,
  type GivenName,
  givenNames,
  isFamous,
  type Surname,
  surnames,
} from '../../../language/greek/names.ts';
import type { CountryCode, DrawContext } from '../../draw-context.ts';
import { SPACE } from '../../segments.ts';
import type { Name, NameRequest, Naming, Origin, Parent, Register } from './name.ts';
import { drawGiven, drawOwn, drawUnless } from './name.ts';
import type { OwnNames } from './own.ts';
import { drawInSplit } from './surname-split.ts';

const IMMIGRANT_PERCENT = 9;
const FOREIGN_PERCENT = 14;
const REGIONAL_PERCENT = 50;
const DOUBLE_SURNAME_PERCENT = 6;

// About half of all Greeks have one of the commonest given names, and a fifth one of the commonest surnames.
const GIVEN_WEIGHTS: Readonly<Record<Frequency, number>> = { commonest: 36, common: 5, rare: 1 };
const SURNAME_WEIGHTS: Readonly<Record<Frequency, number>> = { commonest: 20, common: 5, rare: 1 };

function weighted<T extends { frequency: Frequency }>(
  names: readonly T[],
  weights: Readonly<Record<Frequency, number>>,
): T[] {
  return names.flatMap((name) => new Array<T>(weights[name.frequency]).fill(name));
}

function surnamePool(keep: (surname: Surname) => boolean): () => Surname[] {
  return lazy(() => weighted(surnames().filter(keep), SURNAME_WEIGHTS));
}

const SURNAME_POOLS = {
  greek: surnamePool(({ foreign, typicalOf }) => !foreign && typicalOf === null),
  immigrant: surnamePool(({ foreign, typicalOf }) => foreign && typicalOf === null),
  foreign: surnamePool(({ foreign }) => foreign),
  word: surnamePool(({ isWord, foreign }) => isWord && !foreign),
};

const REGIONAL_POOLS: Partial<Record<CountryCode, () => Surname[]>> = {
  cy: surnamePool(({ typicalOf }) => typicalOf === 'cyprus'),
};

function choosePool({ random, country }: DrawContext, origin: Origin | undefined): Surname[] {
  if (origin !== undefined && origin !== 'english') return SURNAME_POOLS[origin]();
  const share = random.below(100);
  if (share < IMMIGRANT_PERCENT) return SURNAME_POOLS.immigrant();
  if (share < IMMIGRANT_PERCENT + FOREIGN_PERCENT) return SURNAME_POOLS.foreign();
  return ((random.chance(REGIONAL_PERCENT) && REGIONAL_POOLS[country]) || SURNAME_POOLS.greek)();
}

/** A surname that nobody else in the document has. */
function drawSurname(
  { random, split }: DrawContext,
  pool: readonly Surname[],
  taken: string[],
  isUnfit: (surname: Surname) => boolean = () => false,
): Surname {
  const surname = drawUnless(
    () =>
      drawInSplit(
        split,
        () => random.pick(pool),
        ({ m }) => m.nom,
      ),
    (each) => isUnfit(each) || taken.includes(each.m.nom),
  );
  taken.push(surname.m.nom);
  return surname;
}

const GIVEN_FILTERS = {
  any: (): boolean => true,
  addressed: (name: GivenName): boolean => name.vocativeIsSettled,
  word: (name: GivenName): boolean => name.isWord && name.everyday === name.formal && name.vocativeIsSettled,
  // An earlier generation's names, and the ones whose patronymics every reader knows.
  parent: (name: GivenName): boolean => name.frequency !== 'rare' || name.foreign,
};

const givenPools = new Map<string, GivenName[]>();

function givenPool(gender: Gender, origin: string | null, use: keyof typeof GIVEN_FILTERS): GivenName[] {
  return remember(givenPools, `${gender} ${origin} ${use}`, () =>
    weighted(
      givenNames().filter(
        (name) => name.gender === gender && name.origin === origin && GIVEN_FILTERS[use](name),
      ),
      GIVEN_WEIGHTS,
    ),
  );
}

class GreekName implements Name {
  readonly naming = GREEK_NAMING;
  readonly isWord: Name['isWord'];
  readonly surnameEntry: Surname;
  readonly #context: DrawContext;
  readonly #taken: string[];
  readonly #given: GivenName;
  readonly #register: Exclude<Register, 'either'>;
  /** What a married woman may add to her own surname, with its hyphen. */
  readonly #secondSurname: string;
  /** Picks one of several abbreviations or diminutives, the same at each mention. */
  readonly #habit: number;
  readonly #parents: Partial<Record<Parent, GivenName>> = {};
  #maiden: Surname | undefined;

  constructor(
    context: DrawContext,
    given: GivenName,
    surname: Surname,
    { register, relative, origin, taken, own }: NameRequest,
  ) {
    const { random } = context;
    this.surnameEntry = surname;
    this.#context = context;
    this.#taken = taken;
    this.#given = given;
    this.#register = register === 'either' ? (random.chance(50) ? 'formal' : 'everyday') : register;
    this.#habit = random.below(60);
    const mayDouble = given.gender === 'f' && !surname.foreign && !relative && !own && origin !== 'word';
    this.#secondSurname =
      mayDouble && random.chance(DOUBLE_SURNAME_PERCENT)
        ? `-${drawSurname(context, SURNAME_POOLS.greek(), taken).f}`
        : '';
    // It is the formal name that is the word: Σωτήριος, not Σωτήρης.
    this.isWord = {
      given: given.isWord && given[this.#register] === given.formal,
      surname: surname.isWord && this.#secondSurname === '',
    };
  }

  given(grammaticalCase: Case): string {
    return this.#given[this.#register][grammaticalCase];
  }

  surname(grammaticalCase: Case): string {
    return this.#given.gender === 'f'
      ? this.surnameEntry.f + this.#secondSurname
      : this.surnameEntry.m[grammaticalCase];
  }

  middle(): string {
    return this.parent('father', 'gen');
  }

  parent(parent: Parent, grammaticalCase: Case): string {
    const name = this.#parent(parent);
    return grammaticalCase === 'gen' ? name.patronymic : name.formal[grammaticalCase];
  }

  maiden(): string {
    const { origin } = this.surnameEntry;
    this.#maiden ??= drawSurname(
      this.#context,
      origin ? SURNAME_POOLS.immigrant() : SURNAME_POOLS.greek(),
      this.#taken,
    );
    return this.#maiden.f;
  }

  clipped(which: 'given' | 'middle', grammaticalCase: Case): string | undefined {
    const { formal, abbreviations } = which === 'given' ? this.#given : this.#parent('father');
    const form = which === 'given' ? formal[grammaticalCase] : this.middle();
    return this.#byHabit(abbreviations.flatMap((each) => abbreviate(formal.nom, form, each) ?? []));
  }

  diminutive(grammaticalCase: Case): string | undefined {
    return this.#byHabit(this.#given.diminutives)?.[grammaticalCase];
  }

  #byHabit<T>(choices: readonly T[]): T | undefined {
    return choices[this.#habit % choices.length];
  }

  #parent(parent: Parent): GivenName {
    this.#parents[parent] ??= drawUnless(
      () =>
        this.#context.random.pick(
          givenPool(parent === 'father' ? 'm' : 'f', this.surnameEntry.origin, 'parent'),
        ),
      (name) => name === this.#given,
    );
    return this.#parents[parent];
  }
}

function drawFamilyName(
  context: DrawContext,
  request: NameRequest,
  own: OwnNames['greek'] | undefined,
): Surname {
  const { gender, origin, relative, isAddressed, mayLoseCapital, taken } = request;
  if (relative instanceof GreekName) return relative.surnameEntry;
  const isUnfit = ({ vocativeIsSettled, isWord }: Surname): boolean =>
    (isAddressed && !vocativeIsSettled) || (mayLoseCapital && isWord && origin !== 'word');
  const listed = drawOwn(
    context.random,
    own?.surnames[context.split],
    (each) => isUnfit(each) || taken.includes(each.m.nom),
  );
  if (!listed)
    return drawSurname(context, choosePool(context, own?.[gender].length ? 'greek' : origin), taken, isUnfit);
  taken.push(listed.m.nom);
  return listed;
}

function drawName(context: DrawContext, request: NameRequest): Name {
  const { gender, origin, isAddressed, taken } = request;
  const own = (origin ?? 'greek') === 'greek' ? request.own?.greek : undefined;
  const surname = drawFamilyName(context, request, own);
  const use = origin === 'word' && !surname.foreign ? 'word' : isAddressed ? 'addressed' : 'any';
  const isTaken = ({ formal, everyday }: GivenName): boolean =>
    taken.includes(formal.nom) || taken.includes(everyday.nom);
  const given =
    drawOwn(
      context.random,
      own?.[gender],
      (each) => isTaken(each) || isFamous(each, surname) || !GIVEN_FILTERS[use](each),
    ) ??
    drawGiven(
      context.random,
      givenPool(gender, surname.origin, use),
      (each) => isFamous(each, surname),
      isTaken,
    );
  taken.push(given.formal.nom, given.everyday.nom);
  return new GreekName(context, given, surname, request);
}

export const GREEK_NAMING: Naming = {
  declines: true,
  isAlwaysLatin: false,
  middleRole: 'patronymic',
  afterSurname: SPACE,
  suffixes: [],
  draw: drawName,
  // Only the nominative of a man's name ends in sigma.
  caseShown: (text, gender, asked) => (gender === 'm' && /[ςΣsS]$/.test(text) ? 'nom' : asked),
  drawSurname(context) {
    const { m, f } = drawSurname(context, SURNAME_POOLS.greek(), []);
    return { nom: m.nom, gen: m.gen, feminine: f };
  },
};
