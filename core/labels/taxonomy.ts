import type { BROAD_LABELS } from './other-labels.ts';

/** The tools whose labels `convert --labels` can write. */
export const TOOLS = ['presidio', 'piibench', 'ai4privacy', 'nemotron', 'spacy'] as const;
export type Tool = (typeof TOOLS)[number];

export interface TypeDefinition {
  type: string;
  /**
   * What Presidio, spaCy, CoNLL, DataFog, ai4privacy, Nemotron-PII, PIIBench, openredaction and compromise call it,
   * or a part of it. Letter case, spaces, hyphens and underscores make no difference to a match.
   */
  aliases: string;
  under: readonly (keyof typeof BROAD_LABELS)[];
  /** The label to write for each tool that has one. Presidio's is a recogniser's, or one that its evaluator resolves. */
  inTools: Partial<Record<Tool, string>>;
}

/** One row a type. A new one goes last, and the compiler then asks for its validators, its field and its yardstick rule. */
const TABLE = [
  {
    type: 'NAME',
    aliases: `PERSON PER PEOPLE PERSON_NAME FULL_NAME FIRST_NAME MIDDLE_NAME LAST_NAME SURNAME
      GIVENNAME GIVENNAME1 GIVENNAME2 LASTNAME1 LASTNAME2 LASTNAME3`,
    under: [],
    inTools: { presidio: 'PERSON', piibench: 'PERSON', spacy: 'PERSON' },
  },
  {
    type: 'ADDRESS',
    aliases: `STREET_ADDRESS ADDRESS_STREET ADDRESS_PO_BOX STREET BUILDING BUILDINGNUM SECADDRESS
      POSTCODE POSTAL_CODE POSTCODE_UK UK_POSTCODE ZIP ZIP_CODE ZIP_CODE_US DE_POSTAL_CODE`,
    under: ['LOCATION'],
    inTools: { presidio: 'LOCATION', piibench: 'ADDRESS', nemotron: 'street_address', spacy: 'LOC' },
  },
  {
    type: 'EMAIL',
    aliases: 'EMAIL_ADDRESS EMAILS',
    under: [],
    inTools: { presidio: 'EMAIL_ADDRESS', piibench: 'EMAIL', ai4privacy: 'EMAIL', nemotron: 'email' },
  },
  {
    type: 'PHONE',
    aliases: `PHONE_NUMBER PHONE_NUMBERS TEL TELEPHONENUM FAX_NUMBER
      PHONE_UK PHONE_UK_MOBILE PHONE_US PHONE_INTERNATIONAL PHONE_LINE_NUMBER`,
    under: [],
    inTools: {
      presidio: 'PHONE_NUMBER',
      piibench: 'PHONE_NUMBER',
      ai4privacy: 'TELEPHONENUM',
      nemotron: 'phone_number',
    },
  },
  {
    type: 'DATE_OF_BIRTH',
    aliases: 'DOB BOD BIRTH_DATE',
    under: ['DATE'],
    inTools: {
      presidio: 'DATE_TIME',
      piibench: 'DATE_OF_BIRTH',
      ai4privacy: 'DATEOFBIRTH',
      nemotron: 'date_of_birth',
      spacy: 'DATE',
    },
  },
  {
    type: 'IBAN',
    aliases: 'IBAN_CODE DE_IBAN UK_BANK_ACCOUNT_IBAN',
    under: ['BANK_ACCOUNT'],
    inTools: {
      presidio: 'IBAN_CODE',
      piibench: 'IBAN',
      ai4privacy: 'ACCOUNTNUM',
    },
  },
  {
    type: 'CARD',
    aliases: 'CREDIT_CARD CREDIT_CARD_NUMBER CREDIT_DEBIT_CARD CARD_NUMBER',
    under: [],
    inTools: {
      presidio: 'CREDIT_CARD',
      piibench: 'CREDIT_CARD_NUMBER',
      ai4privacy: 'CREDITCARDNUMBER',
      nemotron: 'credit_debit_card',
    },
  },
  {
    type: 'ACCOUNT_NUMBER',
    aliases: 'US_BANK_NUMBER BBAN BANK_ACCOUNT_UK UK_SORT_CODE_ACCOUNT',
    under: ['BANK_ACCOUNT'],
    inTools: {
      presidio: 'BANK_ACCOUNT',
      piibench: 'ACCOUNT_NUMBER',
      ai4privacy: 'ACCOUNTNUM',
      nemotron: 'account_number',
    },
  },
  {
    type: 'CUSTOMER_ID',
    aliases: 'CUSTOMER_NUMBER PAYMENT_CUSTOMER_ID',
    under: [],
    inTools: { presidio: 'CUSTOMER_ID', piibench: 'CUSTOMER_ID', nemotron: 'customer_id' },
  },
  {
    type: 'IP_ADDRESS',
    aliases: 'IP IPV4 IPV6',
    under: [],
    inTools: { presidio: 'IP_ADDRESS', piibench: 'IP_ADDRESS', ai4privacy: 'IP' },
  },
  {
    type: 'PASSPORT',
    aliases: `PASSPORT_NUMBER PASSPORTNUM US_PASSPORT UK_PASSPORT PASSPORT_UK PASSPORT_US DE_PASSPORT_NUMBER
      NEW_ZEALAND_PASSPORT`,
    under: [],
    inTools: { presidio: 'PASSPORT', piibench: 'PASSPORT_NUMBER', ai4privacy: 'PASSPORTNUM' },
  },
  {
    type: 'DRIVING_LICENCE',
    aliases: `DRIVING_LICENSE DRIVER_LICENSE DRIVER_LICENSE_NUMBER DRIVERLICENSENUM US_DRIVER_LICENSE
      UK_DRIVING_LICENCE DRIVING_LICENSE_UK DRIVING_LICENSE_US NEW_ZEALAND_DRIVER_LICENSE`,
    under: [],
    inTools: {
      presidio: 'DRIVER_LICENSE',
      piibench: 'DRIVER_LICENSE_NUMBER',
      ai4privacy: 'DRIVERLICENSENUM',
      nemotron: 'certificate_license_number',
    },
  },
  {
    type: 'PLATE',
    aliases: `LICENSE_PLATE LICENCE_PLATE UK_VEHICLE_REGISTRATION UK_LICENSE_PLATE US_LICENSE_PLATE
      AUSTRALIAN_LICENSE_PLATE CANADIAN_LICENSE_PLATE INTERNATIONAL_LICENSE_PLATE`,
    under: ['VEHICLE'],
    inTools: { presidio: 'LICENSE_PLATE', piibench: 'VEHICLE', nemotron: 'license_plate' },
  },
  {
    type: 'AFM',
    aliases: 'GR_AFM GR_TAX_ID',
    under: ['TAX_ID', 'NATIONAL_ID'],
    inTools: { presidio: 'GR_TAX_ID', ai4privacy: 'TAXNUM', nemotron: 'tax_id' },
  },
  {
    type: 'AMKA',
    aliases: 'GR_AMKA GR_SSN',
    under: ['NATIONAL_ID', 'SOCIAL_NUMBER', 'HEALTH_ID'],
    inTools: { presidio: 'GR_SSN', ai4privacy: 'SOCIALNUM', nemotron: 'national_id' },
  },
  {
    type: 'ID_CARD',
    aliases: 'GR_ID_CARD',
    under: ['NATIONAL_ID'],
    inTools: { presidio: 'GR_NATIONAL_ID', ai4privacy: 'IDCARDNUM', nemotron: 'national_id' },
  },
  {
    type: 'PERSONAL_NUMBER',
    aliases: 'GR_PERSONAL_NUMBER',
    under: ['NATIONAL_ID'],
    inTools: { presidio: 'GR_NATIONAL_ID', ai4privacy: 'IDCARDNUM', nemotron: 'national_id' },
  },
  {
    type: 'SSN',
    aliases: 'US_SSN US_SOCIAL_SECURITY_NUMBER',
    under: ['TAX_ID', 'NATIONAL_ID', 'SOCIAL_NUMBER'],
    inTools: { presidio: 'US_SSN', piibench: 'SSN', ai4privacy: 'SOCIALNUM', nemotron: 'ssn' },
  },
  {
    type: 'ITIN',
    aliases: 'US_ITIN',
    under: ['TAX_ID'],
    inTools: { presidio: 'US_ITIN', ai4privacy: 'TAXNUM', nemotron: 'tax_id' },
  },
  {
    type: 'NINO',
    aliases: 'UK_NINO NATIONAL_INSURANCE_UK',
    under: ['TAX_ID', 'NATIONAL_ID', 'SOCIAL_NUMBER'],
    inTools: { presidio: 'UK_NINO', ai4privacy: 'SOCIALNUM', nemotron: 'national_id' },
  },
  {
    type: 'NHS_NUMBER',
    aliases: 'NHS UK_NHS',
    under: ['HEALTH_ID'],
    inTools: { presidio: 'UK_NHS', ai4privacy: 'SOCIALNUM', nemotron: 'health_plan_beneficiary_number' },
  },
  {
    type: 'PPSN',
    aliases: 'IE_PPSN PPS_NUMBER',
    under: ['TAX_ID', 'NATIONAL_ID', 'SOCIAL_NUMBER'],
    inTools: { presidio: 'IE_SSN', ai4privacy: 'SOCIALNUM', nemotron: 'national_id' },
  },
  {
    type: 'SIN',
    aliases: 'CA_SIN SIN_CA CANADIAN_SIN',
    under: ['TAX_ID', 'NATIONAL_ID', 'SOCIAL_NUMBER'],
    inTools: { presidio: 'CA_SIN', ai4privacy: 'SOCIALNUM', nemotron: 'national_id' },
  },
  {
    type: 'TFN',
    aliases: 'AU_TFN AUSTRALIAN_TFN',
    under: ['TAX_ID'],
    inTools: { presidio: 'AU_TFN', ai4privacy: 'TAXNUM', nemotron: 'tax_id' },
  },
  {
    type: 'MEDICARE',
    aliases: 'AU_MEDICARE AUSTRALIAN_MEDICARE',
    under: ['HEALTH_ID'],
    inTools: { presidio: 'AU_MEDICARE', ai4privacy: 'SOCIALNUM', nemotron: 'health_plan_beneficiary_number' },
  },
  {
    type: 'IRD',
    aliases: 'NZ_IRD NEW_ZEALAND_IRD',
    under: ['TAX_ID'],
    inTools: { presidio: 'NZ_TAX_ID', ai4privacy: 'TAXNUM', nemotron: 'tax_id' },
  },
] as const satisfies readonly TypeDefinition[];

export const TYPE_DEFINITIONS: readonly TypeDefinition[] = TABLE;

type TypesOf<Rows extends readonly TypeDefinition[]> = {
  readonly [Index in keyof Rows]: Rows[Index]['type'];
};

/** Every type of personal data that the gold sets annotate. */
export const TYPES = Object.freeze(TABLE.map(({ type }) => type)) as TypesOf<typeof TABLE>;

export type PiiType = (typeof TYPES)[number];

/** Labels that a bait may allow, beside the types. They are never annotated. */
export const RIGHT_FOR_BAITS = [
  'ORG',
  'LOCATION',
  'OCCUPATION',
  'TITLE',
  'EVENT',
  'DATE',
  'PRODUCT',
  'WORK_OF_ART',
  'LAW',
  'MISC',
] as const;
