import type { PiiType } from '../core/taxonomy.ts';
import { validatorOf } from './registry.ts';
import type { Validator } from './validator.ts';

function validators(schemes: Partial<Record<PiiType, string>>): ReadonlyMap<string, Validator> {
  return new Map(Object.entries(schemes).map(([type, scheme]) => [type, validatorOf(scheme) as Validator]));
}

const BY_TYPE = validators({
  AFM: 'gr.afm',
  AMKA: 'gr.amka',
  ID_CARD: 'gr.id-card',
  PERSONAL_NUMBER: 'gr.personal-number',
  IBAN: 'iban',
  CARD: 'card',
  EMAIL: 'email',
  IP_ADDRESS: 'ip',
  SSN: 'us.ssn',
  ITIN: 'us.itin',
  NINO: 'gb.nino',
  NHS_NUMBER: 'gb.nhs',
  PPSN: 'ie.ppsn',
  SIN: 'ca.sin',
  TFN: 'au.tfn',
  MEDICARE: 'au.medicare',
  IRD: 'nz.ird',
});

/** Types that many countries have, and whose Greek form alone has a validator. */
const BY_GREEK_TYPE = validators({
  PASSPORT: 'gr.passport',
  PLATE: 'gr.plate',
  DRIVING_LICENCE: 'gr.driving-licence',
});

/** The validator that a span of this type and with these tags must pass, if there is one. */
export function validatorForSpan({
  type,
  tags,
}: {
  type: string;
  tags: readonly string[];
}): Validator | undefined {
  return BY_TYPE.get(type) ?? (tags.includes('country:gr') ? BY_GREEK_TYPE.get(type) : undefined);
}
