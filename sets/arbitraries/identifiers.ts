import fc from 'fast-check';
import { InputError } from '../../core/errors.ts';
import { unknownName } from '../../core/suggest.ts';
import type { Field } from '../../generators/values/field.ts';
import { FIELDS } from '../../generators/values/registry.ts';
import { validate } from '../../validators/validate.ts';
import { someone, streamKey } from './someone.ts';

/** The slot that makes each scheme's values. */
const SLOTS = {
  'gr.afm': 'afm',
  'gr.amka': 'amka',
  'gr.id-card': 'id-card',
  'gr.passport': 'passport',
  'gr.plate': 'plate',
  'gr.driving-licence': 'licence',
  'gr.personal-number': 'personal-number',
  'us.ssn': 'ssn',
  'us.itin': 'itin',
  'gb.nino': 'nino',
  'gb.nhs': 'nhs',
  'ie.ppsn': 'ppsn',
  'ca.sin': 'sin',
  'au.tfn': 'tfn',
  'au.medicare': 'medicare',
  'nz.ird': 'ird',
  card: 'card',
  iban: 'iban',
  email: 'email',
  ip: 'ip',
} as const;

export type IdentifierScheme = keyof typeof SLOTS;

/** Valid values of a scheme, in its written forms and from the safe ranges. */
export function identifier(scheme: IdentifierScheme): fc.Arbitrary<string> {
  if (!Object.hasOwn(SLOTS, scheme)) throw new InputError(unknownName('scheme', scheme, Object.keys(SLOTS)));
  const field = FIELDS.get(SLOTS[scheme]) as Field;
  const countries = scheme.startsWith('gr.') ? (['gr'] as const) : field.countries;
  return fc
    .tuple(streamKey(), fc.constantFrom(...countries), fc.constantFrom(...field.forms))
    .map(([key, country, form]) => field.write(someone(key, country), form).text);
}

/** One slip of the hand each, in groups from the likeliest to fool a detector: a wrong digit, then a lost character. */
function slipsOf(value: string): string[][] {
  const at = (index: number, character: string): string =>
    value.slice(0, index) + character + value.slice(index + 1);
  const digits = [...value.matchAll(/\d/g)].flatMap(({ index }) =>
    [...'0123456789'].map((digit) => at(index, digit)),
  );
  return [digits, [...value].map((_, index) => at(index, ''))];
}

/** Values that are one slip away from a valid one, and that the scheme rejects. */
export function nearMiss(scheme: IdentifierScheme): fc.Arbitrary<string> {
  return identifier(scheme)
    .map((value) => slipsOf(value).map((slips) => slips.filter((slip) => !validate(scheme, slip).valid)))
    .map((groups) => groups.find((slips) => slips.length > 0) ?? [])
    .filter((slips) => slips.length > 0)
    .chain((slips) => fc.constantFrom(...slips));
}
