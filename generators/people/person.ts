import { remember } from '../../core/lazy.ts';
import type { Gender } from '../../language/greek/grammar.ts';
import { type CivilDate, toCivil, toDay } from '../days.ts';
import type { Scene } from '../scene.ts';
import { drawEnglishName } from './english-name.ts';
import { drawGreekName } from './greek-name.ts';
import { drawHome, type Home } from './home.ts';
import type { Name } from './name.ts';

export const ORIGINS = ['greek', 'immigrant', 'word', 'english'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What a template asks of one of its people. */
export interface Traits {
  gender?: Gender | undefined;
  age?: readonly [number, number] | undefined;
  /** The role of a relative, whose surname and home this person shares. */
  family?: string | undefined;
  origin?: Origin | undefined;
  register?: 'formal' | 'everyday' | undefined;
}

export interface Cast {
  traits: ReadonlyMap<string, Traits>;
  /** Whether documents use the formal given name (Γεώργιος) or the everyday one (Γιώργος). */
  register: 'formal' | 'everyday' | 'either';
  /** Whether anyone is addressed by name. */
  hasVocative: boolean;
}

const ADULT = [23, 66] as const;
const NO_TRAITS: Traits = {};

/** An invented person. Each fact is drawn when a slot first needs it, and then holds for the document. */
export class Person {
  readonly scene: Scene;
  readonly traits: Traits;
  readonly gender: Gender;
  #id: string | undefined;
  #name: Name | undefined;
  #home: Home | undefined;
  #birth: { age: number; date: CivilDate } | undefined;
  #facts: Map<string, unknown> | undefined;

  constructor(scene: Scene, role: string) {
    this.scene = scene;
    this.traits = scene.stage.cast.traits.get(role) ?? NO_TRAITS;
    this.gender = this.traits.gender ?? (scene.random.chance(50) ? 'm' : 'f');
  }

  /** `p1`, `p2` and so on, in the order of people's first spans. */
  get id(): string {
    this.#id ??= `p${++this.scene.peopleSeen}`;
    return this.#id;
  }

  get name(): Name {
    this.#name ??= this.#drawName();
    return this.#name;
  }

  get home(): Home {
    this.#home ??= this.#relative()?.home ?? drawHome(this.scene);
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
    return this.traits.family === undefined ? undefined : this.scene.person(this.traits.family);
  }

  #drawName(): Name {
    const { scene, gender } = this;
    const relative = this.#relative()?.name;
    const origin = this.traits.origin ?? (scene.lang === 'en' ? 'english' : undefined);
    const { register = scene.stage.cast.register } = this.traits;
    const request = {
      gender,
      origin,
      relative,
      register,
      isAddressed: scene.stage.cast.hasVocative,
      taken: scene.namesTaken,
    };
    const isEnglish = relative ? relative.language === 'english' : origin === 'english';
    return isEnglish ? drawEnglishName(scene, request) : drawGreekName(scene, request);
  }

  #born(): { age: number; date: CivilDate } {
    if (!this.#birth) {
      const { random, calendar } = this.scene;
      const age = random.between(...(this.traits.age ?? ADULT));
      const { year, month, day } = toCivil(calendar.today);
      // Far enough from a birthday for the age to hold if the document's day is postponed.
      const born = toDay({ year: year - age, month, day }) - random.between(2, 280);
      this.#birth = { age, date: toCivil(born) };
    }
    return this.#birth;
  }
}
