import { remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/suggest.ts';
import type { Person } from '../people/person.ts';
import { NAME_FIELDS, type NameField } from '../people/written-name.ts';
import type { Emit, Scene } from '../scene.ts';
import type { Country } from '../setting.ts';
import { FIELDS } from '../values/registry.ts';
import type { Context, People } from './context.ts';
import { genderedPair } from './lead.ts';
import { Mistake } from './mistake.ts';
import { compileNameSlot, type PersonSlot } from './name-slot.ts';
import { addSpan } from './span.ts';
import { compileTwinSlot, refuseRivals, TWIN } from './twin-slot.ts';

function englishTitle(person: Person): string {
  const { random, country } = person.scene;
  const title = person.fact('title', () => (person.gender === 'm' ? 'Mr' : random.pick(['Ms', 'Ms', 'Mrs'])));
  return country === 'us' || country === 'ca' ? `${title}.` : title;
}

/** What a text may say of a person that is of none of our types, and so has no span. */
const PLAIN_FIELDS: ReadonlyMap<string, (person: Person) => string> = new Map([
  ['age', (person: Person): string => String(person.age)],
  ['title', englishTitle],
]);

function castIn(context: Context, role: string, field?: string): People {
  if (typeof context.people === 'string') throw new Mistake(context.people);
  const fields = remember(context.people.roles, role, () => new Set<string>());
  if (field) fields.add(field);
  if (fields.has(TWIN)) refuseRivals(role, fields, context.people.twinType);
  return context.people;
}

function narrowCountries(people: People, field: string, countries: readonly Country[]): void {
  const left = people.countries.filter((country) => countries.includes(country));
  if (left.length === 0) {
    throw new Mistake(
      `"${field}" exists in ${countries.join(', ')}, but this template is for ${people.countries.join(', ')}`,
    );
  }
  people.countries = left;
}

/** `{{a: γεννημένος/γεννημένη}}` */
export function compileGenderedSlot(role: string, forms: string, context: Context): Emit {
  castIn(context, role);
  const pair = genderedPair(forms);
  return (scene) => scene.write(pair[scene.person(role).gender]);
}

/** `{{a.afm spaced}}`, `{{του a.name}}` */
export function compilePersonSlot(slot: PersonSlot, context: Context): Emit {
  const { role, field: name, lead, options } = slot;
  const people = castIn(context, role, name);
  if (NAME_FIELDS.includes(name as NameField)) return compileNameSlot(slot, people, context.lang);
  if (name === TWIN) return compileTwinSlot(slot, people, context.lang);
  const [plain, field] = [PLAIN_FIELDS.get(name), FIELDS.get(name)];
  if ((plain || field) && lead.length > 0)
    throw new Mistake(`only a name takes words before it in its slot; move "${lead.join(' ')}" out`);
  if (plain) return (scene: Scene) => scene.write(plain(scene.person(role)));
  if (!field)
    throw new Mistake(unknownName('field', name, [...NAME_FIELDS, ...FIELDS.keys(), ...PLAIN_FIELDS.keys()]));
  narrowCountries(people, name, field.countries);
  people.types.add(field.type);
  const form = options.oneOf(field.forms);
  return (scene) => {
    const person = scene.person(role);
    addSpan(person, field.type, field.write(person, form));
  };
}
