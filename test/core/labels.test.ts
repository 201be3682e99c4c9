import { expect, test } from 'vitest';
import { readLabelMap } from '../../core/labels/label-map.ts';
import { Labels, labelKey } from '../../core/labels/labels.ts';
import { BROAD_LABELS, OTHER_LABELS } from '../../core/labels/other-labels.ts';
import { TYPE_DEFINITIONS } from '../../core/labels/taxonomy.ts';
import { MORE_OTHER_LABELS, VENDOR_ALIASES } from '../../core/labels/vendor-labels.ts';
import { scratchFile } from '../support/scratch.ts';

const LABELS_OF = {
  PIIBench: `ACCOUNT_NUMBER ACCOUNT_PIN ADDRESS AMOUNT API_KEY BANK_ROUTING_NUMBER BBAN BIC COMPANY
    CREDIT_CARD CREDIT_CARD_NUMBER CREDIT_CARD_SECURITY_CODE CRYPTO_ADDRESS CURRENCY
    CUSTOMER_ID DATE DATE_OF_BIRTH DATE_TIME DRIVER_LICENSE_NUMBER EMAIL EMPLOYEE_ID
    FINANCIAL_ENTITY FIRST_NAME IBAN IPV4 IPV6 IP_ADDRESS JOB LAST_NAME LOC LOCAL_LATLNG
    MISC NAME ORG PASSPORT_NUMBER PASSWORD PERSON PHONE PHONE_NUMBER PIN SSN STREET_ADDRESS
    SWIFT_BIC_CODE TIME URL USERNAME USER_NAME VEHICLE`,
  'Nemotron-PII': `account_number age api_key bank_routing_number biometric_identifier blood_type
    certificate_license_number city company_name coordinate country county credit_debit_card
    customer_id cvv date date_of_birth date_time device_identifier education_level email
    employee_id employment_status fax_number first_name gender
    health_plan_beneficiary_number http_cookie ipv4 ipv6 language last_name license_plate
    mac_address medical_record_number national_id occupation password phone_number pin
    political_view postcode race_ethnicity religious_belief sexuality ssn state
    street_address swift_bic tax_id time unique_id url user_name vehicle_identifier`,
  ai4privacy: `ACCOUNTNUM AGE BOD BUILDING BUILDINGNUM CARDISSUER CITY COUNTRY CREDITCARDNUMBER DATE
    DATEOFBIRTH DRIVERLICENSE DRIVERLICENSENUM EMAIL GENDER GEOCOORD GIVENNAME GIVENNAME1
    GIVENNAME2 IDCARD IDCARDNUM IP LASTNAME1 LASTNAME2 LASTNAME3 PASS PASSPORT PASSPORTNUM
    PASSWORD POSTCODE SECADDRESS SEX SOCIALNUM SOCIALNUMBER STATE STREET SURNAME TAXNUM TEL
    TELEPHONENUM TIME TITLE USERNAME ZIPCODE`,
  Presidio: `CREDIT_CARD CRYPTO DATE_TIME EMAIL_ADDRESS IBAN_CODE IP_ADDRESS MAC_ADDRESS
    MEDICAL_LICENSE PHONE_NUMBER URL UK_NHS US_BANK_NUMBER US_DRIVER_LICENSE US_ITIN
    US_PASSPORT US_SSN PERSON LOCATION NRP ORGANIZATION`,
  spaCy: `CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON
    PRODUCT QUANTITY TIME WORK_OF_ART`,
  CoNLL: `PER LOC ORG MISC B-PER I-PER B-LOC I-MISC`,
  DataFog: `EMAIL PHONE SSN CREDIT_CARD IP_ADDRESS DATE ZIP_CODE DOB ZIP`,
  openredaction: `NAME EMAIL PHONE_UK PHONE_UK_MOBILE PHONE_US PHONE_INTERNATIONAL IBAN CREDIT_CARD IPV4
    IPV6 DATE DATE_OF_BIRTH SSN NHS_NUMBER ADDRESS_STREET ZIP_CODE_US VAT_NUMBER
    LICENSE_PLATE`,
  'the privacy filter': `account_number private_address private_date private_email private_person private_phone
    private_url secret`,
  Azure: `ABARoutingNumber AUBankAccountNumber AUDriversLicenseNumber AUMedicalAccountNumber AUPassportNumber
    AUTaxFileNumber AUBusinessNumber AUCompanyNumber CABankAccountNumber CADriversLicenseNumber CAHealthServiceNumber
    CAPassportNumber CAPersonalHealthIdentification CASocialInsuranceNumber CreditCardNumber CYIdentityCard
    CYTaxIdentificationNumber EUDebitCardNumber EUDriversLicenseNumber EUGPSCoordinates EUNationalIdentificationNumber
    EUPassportNumber EUSocialSecurityNumber EUTaxIdentificationNumber GRNationalIDCard GRNationalIDV2
    GRTaxIdentificationNumber InternationalBankingAccountNumber IEPersonalPublicServiceNumber
    IEPersonalPublicServiceNumberV2 NZBankAccountNumber NZDriversLicenseNumber NZInlandRevenueNumber
    NZMinistryOfHealthNumber NZSocialWelfareNumber SWIFTCode UKDriversLicenseNumber UKElectoralRollNumber
    UKNationalHealthNumber UKNationalInsuranceNumber UKUniqueTaxpayerNumber USUKPassportNumber USBankAccountNumber
    USDriversLicenseNumber USIndividualTaxpayerIdentification USSocialSecurityNumber Organization IPAddress`,
  AWS: `BANK_ACCOUNT_NUMBER BANK_ROUTING CREDIT_DEBIT_NUMBER CREDIT_DEBIT_CVV CREDIT_DEBIT_EXPIRY DRIVER_ID
    AWS_ACCESS_KEY AWS_SECRET_KEY LICENSE_PLATE VEHICLE_IDENTIFICATION_NUMBER UK_NATIONAL_INSURANCE_NUMBER
    CA_SOCIAL_INSURANCE_NUMBER US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER
    IN_PERMANENT_ACCOUNT_NUMBER IN_NREGA INTERNATIONAL_BANK_ACCOUNT_NUMBER SWIFT_CODE
    UK_NATIONAL_HEALTH_SERVICE_NUMBER CA_HEALTH_NUMBER IN_AADHAAR IN_VOTER_NUMBER`,
  compromise: `people organizations places emails phoneNumbers urls`,
};

test.each(Object.entries(LABELS_OF))('the labels of %s are known, in any letter case', (_, names) => {
  const all = `${names} ${names.toLowerCase()} ${names.toUpperCase()}`.split(/\s+/);
  expect(all.filter((name) => !new Labels().meaningOf(name).known)).toEqual([]);
});

test('no label has two meanings', () => {
  const groups = [
    ...TYPE_DEFINITIONS.flatMap(({ type, aliases }) => [type, aliases]),
    ...Object.entries(BROAD_LABELS).flatMap(([label, { aliases }]) => [label, aliases]),
    ...OTHER_LABELS,
    ...Object.values(VENDOR_ALIASES),
    ...MORE_OTHER_LABELS,
  ];
  const keys = groups.flatMap((group) => group.split(/\s+/)).map(labelKey);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each([
  ['I-PER', 'NAME'],
  ['phoneNumbers', 'PHONE'],
  ['Credit Card', 'CARD'],
  ['company_name', 'ORG'],
  ['constructor', 'CONSTRUCTOR'],
])('%s is %s', (label, type) => {
  expect(new Labels().meaningOf(label).label).toBe(type);
});

test("a user's map overrules an alias, and null takes a label's type away", () => {
  const labels = new Labels({ date_time: null, PHONE: null, id: ['afm', 'US_SSN'] });
  expect(labels.meaningOf('DATE_TIME')).toEqual({ label: 'DATE_TIME', broad: [], known: true });
  expect(labels.meaningOf('B-ID').broad).toEqual(['AFM', 'SSN']);
  expect(labels.meaningOf('PHONE').label).not.toBe('PHONE');
  expect(labels.annotatedType('PHONE')).toBe('PHONE');
});

test.each([
  ['TEL: PHONE\nID: 7', 'map.yaml:2: ID: give a type'],
  ['tel: PHONE\nTEL: AFM', 'map.yaml:2: TEL: the same label as tel'],
  ['- TEL', 'map.yaml:1: a label map has'],
])('a bad map is refused at its line', (content, message) => {
  expect(() => readLabelMap(scratchFile('map.yaml', content))).toThrow(message);
});

test('each further alias is of a label that is known', () => {
  expect(
    Object.keys(VENDOR_ALIASES).filter((label) => new Labels().meaningOf(label).label !== label),
  ).toEqual([]);
});
