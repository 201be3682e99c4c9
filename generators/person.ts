import type { Gender } from '../core/document.ts';
import { remember } from '../core/lazy.ts';
import type { Dwelling, Holder, Home } from './countries/conventions.ts';
import type { CivilDate } from './days.ts';
import { toCivil, toDay } from './days.ts';
import type { DocumentContext } from './document-context.ts';
import type { Name } from './locales/names/name.ts';
import { NAMING_OF_ORIGIN } from './locales/registry.ts';
import type { Traits } from './template-profile.ts';

const ADULT = [23, 66] as const;
const USUAL_DWELLINGS: readonly Dwelling[] = [
  'street',
  'street',
  'street',
  'avenue',
  'rural',
  'rural',
  'box',
];

/** An invented person. Each fact is drawn when a slot first needs it, and then holds for the document. */
export class Person implements Holder {
  readonly context: DocumentContext;
  readonly gender: Gender;
  readonly #traits: Traits;
  readonly #personIn: (role: string) => Person;
  #id: string | undefined;
  #name: Name | undefined;
  #home: Home | undefined;
  #birth: { age: number; date: CivilDate } | undefined;
  #facts: Map<string, unknown> | undefined;

  constructor(context: DocumentContext, traits: Traits, personIn: (role: string) => Person) {
    this.context = context;
    this.#traits = traits;
    this.#personIn = personIn;
    this.gender = traits.gender ?? (context.random.chance(50) ? 'm' : 'f');
  }

  /** `p1`, `p2` and so on, in the order of people's first spans. */
  get id(): string {
    this.#id ??= `p${++this.context.peopleSeen}`;
    return this.#id;
  }

  get name(): Name {
    this.#name ??= this.#drawName();
    return this.#name;
  }

  get home(): Home {
    const { random, conventions, profile } = this.context;
    this.#home ??= this.#relative()?.home ?? conventions.drawHome(random, this.#dwelling(), profile.types);
    return this.#home;
  }

  get age(): number {
    return this.#born().age;
  }

  get birthDate(): CivilDate {
    return this.#born().date;
  }

  /** A fact of this person's, such as an ΑΦΜ, drawn once. */
  fact<T>(key: string, draw: () => T): T {
    this.#facts ??= new Map();
    return remember(this.#facts, key, draw) as T;
  }

  #relative(): Person | undefined {
    return this.#traits.family === undefined ? undefined : this.#personIn(this.#traits.family);
  }

  #dwelling(): Dwelling {
    const { home = 'street' } = this.#traits;
    return home === 'any' ? this.context.random.pick(USUAL_DWELLINGS) : home;
  }

  #drawName(): Name {
    const { context, gender } = this;
    const { cast } = context.profile;
    const { origin, register = cast.register } = this.#traits;
    const relative = this.#relative()?.name;
    const naming = relative?.naming ?? (origin ? NAMING_OF_ORIGIN[origin] : context.locale.naming);
    const request = {
      gender,
      origin,
      relative,
      register,
      isAddressed: cast.hasVocative,
      mayLoseCapital: context.profile.letters !== null || context.locale.lowerCaseNamesPercent > 0,
      taken: context.namesTaken,
      own: cast.ownNames,
    };
    return naming.draw(context, request);
  }

  #born(): { age: number; date: CivilDate } {
    if (!this.#birth) {
      const { random, calendar } = this.context;
      const age = random.between(...(this.#traits.age ?? ADULT));
      const { year, month, day } = toCivil(calendar.today);
      // Far enough from a birthday for the age to hold if the document's day is postponed.
      const born = toDay({ year: year - age, month, day }) - random.between(2, 280);
      this.#birth = { age, date: toCivil(born) };
    }
    return this.#birth;
  }
}
