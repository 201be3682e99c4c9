import type { PiiType } from '../../../core/labels/taxonomy.ts';

/** What the values of each type are, in the plural: in English, and in Greek. */
const TYPE_WORDS: Readonly<Record<PiiType, readonly [en: string, el: string]>> = {
  NAME: ['names', 'ονόματα'],
  ADDRESS: ['addresses', 'διευθύνσεις'],
  EMAIL: ['email addresses', 'διευθύνσεις email'],
  PHONE: ['phone numbers', 'αριθμοί τηλεφώνου'],
  DATE_OF_BIRTH: ['dates of birth', 'ημερομηνίες γέννησης'],
  IBAN: ['IBANs', 'IBAN'],
  CARD: ['payment card numbers', 'αριθμοί κάρτας'],
  ACCOUNT_NUMBER: ['bank account numbers', 'αριθμοί λογαριασμού'],
  CUSTOMER_ID: ['customer numbers', 'κωδικοί πελάτη'],
  IP_ADDRESS: ['IP addresses', 'διευθύνσεις IP'],
  PASSPORT: ['passport numbers', 'αριθμοί διαβατηρίου'],
  DRIVING_LICENCE: ['driving licence numbers', 'αριθμοί διπλώματος οδήγησης'],
  PLATE: ['number plates', 'πινακίδες κυκλοφορίας'],
  AFM: ['Greek tax numbers', 'ΑΦΜ'],
  AMKA: ['Greek social security numbers', 'ΑΜΚΑ'],
  ID_CARD: ['identity card numbers', 'αριθμοί ταυτότητας'],
  PERSONAL_NUMBER: ['Greek personal numbers', 'προσωπικοί αριθμοί'],
  SSN: ['US social security numbers', 'αριθμοί κοινωνικής ασφάλισης ΗΠΑ'],
  ITIN: ['US taxpayer numbers', 'φορολογικοί αριθμοί ΗΠΑ'],
  NINO: ['UK national insurance numbers', 'βρετανικοί αριθμοί ασφάλισης'],
  NHS_NUMBER: ['UK health service numbers', 'βρετανικοί αριθμοί υγείας'],
  PPSN: ['Irish public service numbers', 'ιρλανδικοί αριθμοί PPS'],
  SIN: ['Canadian social insurance numbers', 'καναδικοί αριθμοί ασφάλισης'],
  TFN: ['Australian tax file numbers', 'φορολογικοί αριθμοί Αυστραλίας'],
  MEDICARE: ['Australian Medicare numbers', 'αριθμοί Medicare Αυστραλίας'],
  IRD: ['New Zealand tax numbers', 'φορολογικοί αριθμοί Νέας Ζηλανδίας'],
};

/** Undefined for a type of the user's own. */
export function typeInWords(type: string, lang: 'en' | 'el' = 'en'): string | undefined {
  return Object.hasOwn(TYPE_WORDS, type) ? TYPE_WORDS[type as PiiType][lang === 'en' ? 0 : 1] : undefined;
}
