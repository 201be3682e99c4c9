/** Every type of personal data that the gold sets annotate. */
export const TYPES = Object.freeze([
  'NAME',
  'ADDRESS',
  'EMAIL',
  'PHONE',
  'DATE_OF_BIRTH',
  'IBAN',
  'CARD',
  'ACCOUNT_NUMBER',
  'CUSTOMER_ID',
  'IP_ADDRESS',
  'PASSPORT',
  'DRIVING_LICENCE',
  'PLATE',
  'AFM',
  'AMKA',
  'ID_CARD',
  'PERSONAL_NUMBER',
  'SSN',
  'ITIN',
  'NINO',
  'NHS_NUMBER',
  'PPSN',
  'SIN',
  'TFN',
  'MEDICARE',
  'IRD',
] as const);

export type PiiType = (typeof TYPES)[number];

/** A label that a bait may allow. It is never annotated. */
export const ORG = 'ORG';

const KNOWN_TYPES: ReadonlySet<string> = new Set(TYPES);

export function isPiiType(label: string): label is PiiType {
  return KNOWN_TYPES.has(label);
}
