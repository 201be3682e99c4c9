import type { PiiType } from '../../core/labels/taxonomy.ts';
import { remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/text/suggest.ts';
import type { NeutralKind } from '../baits/neutral.ts';
import { neutralZone } from '../baits/neutral.ts';
import type { Emit } from '../document-builder.ts';
import type { CountryCode } from '../draw-context.ts';
import type { Locale } from '../locales/locale.ts';
import { LOCALES } from '../locales/registry.ts';
import type { Person } from '../person.ts';
import { segment } from '../segments.ts';
import { TemplateFault } from '../syntax/fault.ts';
import { writersOf } from '../values/altered.ts';
import { card } from '../values/banking.ts';
import type { Field } from '../values/field.ts';
import { initialOf, NAME_FIELDS, type NameField } from '../values/name.ts';
import { handleFor } from '../values/online.ts';
import { FIELDS } from '../values/registry.ts';
import type { CompileContext, Compiled, OwnType, PeopleSoFar } from './context.ts';
import { compiledSlot, slotOfType } from './context.ts';
import { genderedPair } from './lead.ts';
import { compileNameSlot, type PersonSlot } from './name-slot.ts';
import { compileTwinSlot, TWIN } from './twin-slot.ts';

function titleOf(person: Person): string {
  const { random, locale, conventions } = person.context;
  return person.fact('title', () => locale.drawTitle(random, person.gender)) + conventions.afterTitle;
}

interface PlainField {
  write(person: Person): string;
  tiedTo: readonly PiiType[];
  /** For what some would mask and some would not. */
  zone?: NeutralKind;
}

function initialsOf({ name }: Person): string {
  return initialOf(name.given('nom')) + initialOf(name.surname('nom'));
}

/** What a text may say of a person that is of none of our types, and so has no span. */
const PLAIN_FIELDS: ReadonlyMap<string, PlainField> = new Map<string, PlainField>([
  ['age', { write: (person) => String(person.age), tiedTo: ['AMKA', 'DATE_OF_BIRTH'] }],
  ['title', { write: titleOf, tiedTo: [] }],
  ['initials', { write: initialsOf, tiedTo: ['NAME'], zone: 'initials' }],
  [
    'username',
    {
      write: (person) => handleFor(person).handle,
      tiedTo: ['NAME', 'DATE_OF_BIRTH', 'EMAIL'],
      zone: 'username',
    },
  ],
  [
    'last-four',
    { write: (person) => card.write(person, 'compact').text.slice(-4), tiedTo: ['CARD'], zone: 'digits' },
  ],
]);

function compilePlainSlot(role: string, { write, zone }: PlainField): Emit {
  return (builder) => {
    const text = builder.restyle(write(builder.person(role)));
    builder.segments.push(zone ? neutralZone(zone, text) : segment(text));
  };
}

/** The types that a field's value must agree with, its own among them. */
function typesBehind(name: string): readonly string[] {
  const field = FIELDS.get(name);
  if (field) return [field.type, ...(field.tiedTo ?? [])];
  return ['name', 'given', 'surname'].includes(name) ? ['NAME'] : (PLAIN_FIELDS.get(name)?.tiedTo ?? []);
}

/** The string that twins share is a bait's, so the person's own data cannot be made to agree with it. */
function refuseRivals(role: string, fields: ReadonlySet<string>, type: string | null): void {
  const rival = [...fields].find(
    (field) =>
      typesBehind(field).includes(type ?? '') || (field !== TWIN && field === slotOfType(type ?? '')),
  );
  if (rival)
    throw new TemplateFault(
      `{{${role}.${rival}}} could contradict {{${role}.${TWIN}}}; leave it out, or give it to another person`,
    );
}

function castIn(context: CompileContext, role: string, field?: string): PeopleSoFar {
  if (typeof context.people === 'string') throw new TemplateFault(context.people);
  const fields = remember(context.people.roles, role, () => new Set<string>());
  if (field) fields.add(field);
  if (fields.has(TWIN)) refuseRivals(role, fields, context.people.twinType);
  return context.people;
}

function narrowCountries(people: PeopleSoFar, field: string, countries: readonly CountryCode[]): void {
  const left = people.countries.filter((country) => countries.includes(country));
  if (left.length === 0) {
    throw new TemplateFault(
      `"${field}" exists in ${countries.join(', ')}, but this template is for ${people.countries.join(', ')}`,
    );
  }
  people.countries = left;
}

/** `{{a: γεννημένος/γεννημένη}}` */
export function compileGenderedSlot(role: string, forms: string, context: CompileContext): Emit {
  castIn(context, role);
  const pair = genderedPair(forms);
  return (builder) => builder.write(pair[builder.person(role).gender]);
}

const WHY_NOT: Readonly<Record<string, string>> = {
  mistyped: 'only a value with a published check digit can',
  spoken: 'only a phone, an email or an identifier of digits alone can, and not in greeklish',
};

function compileFieldSlot(
  { role, field: name, options }: PersonSlot,
  field: Field,
  people: PeopleSoFar,
  locale: Locale,
): Emit {
  narrowCountries(people, name, field.countries);
  people.types.add(field.type);
  const writers = writersOf(field, locale);
  const write =
    writers.get(options.oneOf([...writers.keys()]) ?? '') ??
    ((person: Person) => field.write(person, undefined));
  const lacking = options.oneOf(Object.keys(WHY_NOT).filter((form) => !writers.has(form)));
  if (lacking) throw new TemplateFault(`"${name}" cannot be ${lacking} here: ${WHY_NOT[lacking]}`);
  return (builder) => {
    const person = builder.person(role);
    builder.addSpan(person, field.type, write(person));
  };
}

function compileOwnSlot(
  { role, options }: PersonSlot,
  { type, forms, size, write }: OwnType,
  people: PeopleSoFar,
): Compiled {
  const form = options.oneOf(forms);
  people.types.add(type);
  const emit: Emit = (builder) => {
    const person = builder.person(role);
    builder.addSpan(person, type, write(builder, person, form));
  };
  return { emit, size, alwaysBaits: false };
}

export const BUILT_IN_SLOTS = [...NAME_FIELDS, ...FIELDS.keys(), ...PLAIN_FIELDS.keys()];

/** `{{a.afm spaced}}`, `{{του a.name}}` */
export function compilePersonSlot(slot: PersonSlot, context: CompileContext): Compiled {
  const { role, field: name, lead } = slot;
  const [people, locale] = [castIn(context, role, name), LOCALES[context.lang]];
  if (name === TWIN) return compiledSlot(compileTwinSlot(slot, people, locale));
  // A family's own type outranks a built-in slot, so that a later release cannot take its name away.
  const isOwn = context.names.slots(BUILT_IN_SLOTS.includes(name) ? 'family' : 'all').includes(name);
  if (!isOwn && !BUILT_IN_SLOTS.includes(name))
    throw new TemplateFault(unknownName('field', name, [...context.names.slots('all'), ...BUILT_IN_SLOTS]));
  if (!isOwn && NAME_FIELDS.includes(name as NameField))
    return compiledSlot(compileNameSlot(slot, people, locale));
  if (lead.length > 0)
    throw new TemplateFault(`only a name takes words before it in its slot; move "${lead.join(' ')}" out`);
  if (isOwn) return compileOwnSlot(slot, context.names.type(name), people);
  const plain = PLAIN_FIELDS.get(name);
  return compiledSlot(
    plain ? compilePlainSlot(role, plain) : compileFieldSlot(slot, FIELDS.get(name) as Field, people, locale),
  );
}
