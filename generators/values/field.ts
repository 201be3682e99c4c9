import type { PiiType } from '../../core/taxonomy.ts';
import { applyMask } from '../masks.ts';
import type { Person } from '../people/person.ts';
import type { Piece } from '../segments.ts';
import type { Country } from '../setting.ts';
import { tag } from '../tags.ts';

/** A person's value, as it is written. */
export interface Value {
  text: string;
  tags: string[];
  pieces?: readonly Piece[];
}

/** One kind of personal data that a slot can ask for. */
export interface Field {
  type: PiiType;
  countries: readonly Country[];
  /** The written forms that a slot may name. */
  forms: readonly string[];
  /** With no form named, the person keeps one drawn form throughout the document. */
  write(person: Person, form: string | undefined): Value;
}

/** A mask for `applyMask`, or a function for what a mask cannot say. */
export type Form = string | ((value: string) => string);

interface Identifier {
  type: PiiType;
  countries: readonly Country[];
  /** The value, with no separators. */
  draw(person: Person): string;
  forms: Readonly<Record<string, Form>>;
  /** The forms to draw from, the commoner ones repeated. All of them, equally, by default. */
  usual?: readonly string[];
  /** Whether a safe value lies in a range that is never issued. */
  reserved?: boolean;
  tags?: readonly string[];
}

export function rangeTag(reserved: boolean): string {
  return reserved ? 'range:reserved' : 'range:unreserved';
}

export function chosenForm<T extends string>(person: Person, key: string, usual: readonly T[]): T {
  return person.fact(key, () => person.scene.random.pick(usual));
}

/** A field whose value is drawn once and written through masks. */
export function identifier({ type, countries, draw, forms, usual, reserved, tags = [] }: Identifier): Field {
  const names = Object.keys(forms);
  const formKey = `${type} form`;
  return {
    type,
    countries,
    forms: names,
    write(person, named) {
      const { country, ranges } = person.scene;
      const value = person.fact(type, () => draw(person));
      const name = named ?? chosenForm(person, formKey, usual ?? names);
      const form = forms[name] as Form;
      return {
        text: typeof form === 'string' ? applyMask(value, form) : form(value),
        tags: [
          tag.form(name),
          tag.country(country),
          rangeTag(reserved === true && ranges === 'safe'),
          ...tags,
        ],
      };
    },
  };
}

/** Draws bodies until one has a check digit: in some schemes, one body in eleven has none. */
export function withCheckDigit(drawBody: () => string, checkDigit: (body: string) => string | null): string {
  for (;;) {
    const body = drawBody();
    const digit = checkDigit(body);
    if (digit !== null) return body + digit;
  }
}
