import { address } from './address.ts';
import { accountNumber, card, customerId, iban } from './banking.ts';
import { birthDate } from './birth-date.ts';
import { ird, itin, medicare, nhsNumber, nino, ppsn, sin, ssn, tfn } from './english-identifiers.ts';
import type { Field } from './field.ts';
import { afm, amka, idCard, personalNumber } from './greek-identifiers.ts';
import { email, ipAddress } from './online.ts';
import { drivingLicence, passport, plate } from './permits.ts';
import { landline, mobile, phone } from './phone.ts';

/** What may follow a person's role in a slot, names aside: `{{client.afm}}`. */
export const FIELDS: ReadonlyMap<string, Field> = new Map(
  Object.entries({
    address,
    email,
    phone,
    mobile,
    landline,
    birthdate: birthDate,
    iban,
    card,
    account: accountNumber,
    'customer-id': customerId,
    ip: ipAddress,
    passport,
    licence: drivingLicence,
    plate,
    afm,
    amka,
    'id-card': idCard,
    'personal-number': personalNumber,
    ssn,
    itin,
    nino,
    nhs: nhsNumber,
    ppsn,
    sin,
    tfn,
    medicare,
    ird,
  }),
);
