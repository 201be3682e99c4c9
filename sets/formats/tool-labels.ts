import type { Role } from '../../core/document.ts';
import type { PiiType } from '../../core/taxonomy.ts';

/** `TYPE.role` names a part. A type that a tool has no name for is left out, and keeps ours. */
type Table = Partial<Record<PiiType | `${'NAME' | 'ADDRESS'}.${Role}`, string>>;

function all(keys: readonly (keyof Table)[], label: string): Table {
  return Object.fromEntries(keys.map((key) => [key, label]));
}

const GIVEN_NAMES = ['NAME.given', 'NAME.middle', 'NAME.patronymic'] as const;
const TAX_NUMBERS = ['AFM', 'ITIN', 'TFN', 'IRD'] as const;

/** What other tools call our types. */
export const TOOL_LABELS: Readonly<Record<string, Table>> = {
  // A recogniser's name where Presidio has one, and otherwise a name that its evaluator's mapper resolves.
  presidio: {
    NAME: 'PERSON',
    ADDRESS: 'LOCATION',
    EMAIL: 'EMAIL_ADDRESS',
    PHONE: 'PHONE_NUMBER',
    DATE_OF_BIRTH: 'DATE_TIME',
    IBAN: 'IBAN_CODE',
    CARD: 'CREDIT_CARD',
    ACCOUNT_NUMBER: 'BANK_ACCOUNT',
    CUSTOMER_ID: 'CUSTOMER_ID',
    IP_ADDRESS: 'IP_ADDRESS',
    PASSPORT: 'PASSPORT',
    DRIVING_LICENCE: 'DRIVER_LICENSE',
    PLATE: 'LICENSE_PLATE',
    AFM: 'GR_TAX_ID',
    AMKA: 'GR_SSN',
    ...all(['ID_CARD', 'PERSONAL_NUMBER'], 'GR_NATIONAL_ID'),
    SSN: 'US_SSN',
    ITIN: 'US_ITIN',
    NINO: 'UK_NINO',
    NHS_NUMBER: 'UK_NHS',
    PPSN: 'IE_SSN',
    SIN: 'CA_SIN',
    TFN: 'AU_TFN',
    MEDICARE: 'AU_MEDICARE',
    IRD: 'NZ_TAX_ID',
  },
  piibench: {
    NAME: 'PERSON',
    ADDRESS: 'ADDRESS',
    EMAIL: 'EMAIL',
    PHONE: 'PHONE_NUMBER',
    DATE_OF_BIRTH: 'DATE_OF_BIRTH',
    IBAN: 'IBAN',
    CARD: 'CREDIT_CARD_NUMBER',
    ACCOUNT_NUMBER: 'ACCOUNT_NUMBER',
    CUSTOMER_ID: 'CUSTOMER_ID',
    IP_ADDRESS: 'IP_ADDRESS',
    PASSPORT: 'PASSPORT_NUMBER',
    DRIVING_LICENCE: 'DRIVER_LICENSE_NUMBER',
    PLATE: 'VEHICLE',
    SSN: 'SSN',
  },
  // The labels of OpenPII, with DATEOFBIRTH, ACCOUNTNUM, SECADDRESS, STATE and IP from the earlier sets.
  ai4privacy: {
    ...all(GIVEN_NAMES, 'GIVENNAME'),
    'NAME.family': 'SURNAME',
    'ADDRESS.street': 'STREET',
    'ADDRESS.number': 'BUILDINGNUM',
    'ADDRESS.unit': 'SECADDRESS',
    'ADDRESS.postcode': 'ZIPCODE',
    'ADDRESS.city': 'CITY',
    'ADDRESS.region': 'STATE',
    EMAIL: 'EMAIL',
    PHONE: 'TELEPHONENUM',
    DATE_OF_BIRTH: 'DATEOFBIRTH',
    ...all(['IBAN', 'ACCOUNT_NUMBER'], 'ACCOUNTNUM'),
    CARD: 'CREDITCARDNUMBER',
    IP_ADDRESS: 'IP',
    PASSPORT: 'PASSPORTNUM',
    DRIVING_LICENCE: 'DRIVERLICENSENUM',
    ...all(['ID_CARD', 'PERSONAL_NUMBER'], 'IDCARDNUM'),
    ...all(TAX_NUMBERS, 'TAXNUM'),
    ...all(['AMKA', 'SSN', 'NINO', 'NHS_NUMBER', 'PPSN', 'SIN', 'MEDICARE'], 'SOCIALNUM'),
  },
  nemotron: {
    ...all(GIVEN_NAMES, 'first_name'),
    'NAME.family': 'last_name',
    ...all(['ADDRESS', 'ADDRESS.street', 'ADDRESS.number', 'ADDRESS.unit'], 'street_address'),
    'ADDRESS.postcode': 'postcode',
    'ADDRESS.city': 'city',
    'ADDRESS.region': 'state',
    EMAIL: 'email',
    PHONE: 'phone_number',
    DATE_OF_BIRTH: 'date_of_birth',
    ...all(['IBAN', 'ACCOUNT_NUMBER'], 'account_number'),
    CARD: 'credit_debit_card',
    CUSTOMER_ID: 'customer_id',
    DRIVING_LICENCE: 'certificate_license_number',
    PLATE: 'license_plate',
    ...all(TAX_NUMBERS, 'tax_id'),
    SSN: 'ssn',
    ...all(['AMKA', 'ID_CARD', 'PERSONAL_NUMBER', 'NINO', 'PPSN', 'SIN'], 'national_id'),
    ...all(['NHS_NUMBER', 'MEDICARE'], 'health_plan_beneficiary_number'),
  },
  spacy: { NAME: 'PERSON', ADDRESS: 'LOC', DATE_OF_BIRTH: 'DATE' },
};
