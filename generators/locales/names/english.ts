import type { Gender } from '../../../core/document.ts';
import { lazy } from '../../../core/lazy.ts';
import type { Random } from '../../../core/random.ts';
import { commonNames, diminutiveOf, heritages, isFamous } from '../../../language/english/names.ts';
import type { DrawContext } from '../../draw-context.ts';
import { COMMA } from '../../segments.ts';
import type { Naming } from './name.ts';
import { drawGiven, drawOwn, drawUnless, type Name, type NameRequest, type Parent } from './name.ts';
import { drawInSplit } from './surname-split.ts';

const COMMON_PERCENT = 40;
const DOUBLE_SURNAME_PERCENT = 7;
const ONE_PLAIN_WORD = /^[A-Z][a-z]+$/;

/** Given names and surnames that go together. */
type NameStock = Record<Gender | 'surnames', readonly string[]>;

const commonStock = lazy((): NameStock => {
  const { men, women, surnames } = commonNames();
  return { m: men, f: women, surnames };
});

/** Each heritage once for each of its surnames, so that the larger ones come up more often. */
const heritageStocks = lazy((): NameStock[] =>
  heritages().flatMap((stock) => stock.surnames.map(() => stock)),
);

/** A surname of one word, as a company would bear. */
function drawPlainSurname({ random, split }: DrawContext): string {
  return drawInSplit(split, () => random.pick(commonStock().surnames), String);
}

function drawFamily(context: DrawContext): { stock: NameStock; surname: string } {
  const { random, split } = context;
  const draw = (): { stock: NameStock; surname: string } => {
    const stock = random.chance(COMMON_PERCENT) ? commonStock() : random.pick(heritageStocks());
    return { stock, surname: random.pick(stock.surnames) };
  };
  const { stock, surname } = drawInSplit(split, draw, (drawn) => drawn.surname);
  if (!random.chance(DOUBLE_SURNAME_PERCENT) || !ONE_PLAIN_WORD.test(surname)) return { stock, surname };
  const second = drawPlainSurname(context);
  return { stock, surname: second === surname ? surname : `${surname}-${second}` };
}

class EnglishName implements Name {
  readonly naming = ENGLISH_NAMING;
  readonly isWord = { given: false, surname: false };
  readonly stock: NameStock;
  readonly #context: DrawContext;
  readonly #gender: Gender;
  readonly #given: string;
  readonly #surname: string;
  readonly #more: Partial<Record<Parent | 'middle' | 'maiden', string>> = {};

  constructor(context: DrawContext, stock: NameStock, gender: Gender, given: string, surname: string) {
    this.stock = stock;
    this.#context = context;
    this.#gender = gender;
    this.#given = given;
    this.#surname = surname;
  }

  given(): string {
    return this.#given;
  }

  surname(): string {
    return this.#surname;
  }

  middle(): string {
    return this.#another('middle', this.#gender);
  }

  parent(parent: Parent): string {
    return this.#another(parent, parent === 'father' ? 'm' : 'f');
  }

  maiden(): string {
    this.#more.maiden ??= drawUnless(
      () => drawPlainSurname(this.#context),
      (name) => name === this.#surname,
    );
    return this.#more.maiden;
  }

  clipped(): undefined {}

  diminutive(): string | undefined {
    return diminutiveOf(this.#given);
  }

  #another(key: Parent | 'middle', gender: Gender): string {
    this.#more[key] ??= drawUnless(
      () => this.#context.random.pick(this.stock[gender]),
      (name) => name === this.#given,
    );
    return this.#more[key];
  }
}

function drawName(context: DrawContext, { gender, relative, taken, own }: NameRequest): Name {
  const { random, split } = context;
  const isTaken = (name: string): boolean => taken.includes(name);
  const listed = relative ? undefined : drawOwn(random, own?.latin.surnames[split], isTaken);
  const { stock, surname } =
    relative instanceof EnglishName
      ? { stock: relative.stock, surname: relative.surname() }
      : drawUnless(
          () => (listed ? { stock: commonStock(), surname: listed } : drawFamily(context)),
          (each) => isTaken(each.surname),
        );
  taken.push(surname);
  const given =
    drawOwn(random, own?.latin[gender], (each) => isTaken(each) || isFamous(each, surname)) ??
    drawGiven(random, stock[gender], (each) => isFamous(each, surname), isTaken);
  taken.push(given);
  return new EnglishName(context, stock, gender, given, surname);
}

export function drawEnglishTitle(random: Random, gender: Gender): string {
  return gender === 'm' ? 'Mr' : random.pick(['Ms', 'Ms', 'Mrs']);
}

export const ENGLISH_NAMING: Naming = {
  declines: false,
  isAlwaysLatin: true,
  middleRole: 'middle',
  afterSurname: COMMA,
  suffixes: [' Jr.', ' Sr.', ' II', ' III'],
  draw: drawName,
  caseShown: () => 'nom',
  drawSurname(context) {
    const nom = drawPlainSurname(context);
    return { nom, gen: nom, feminine: nom };
  },
};
