import { medicare } from './au/medicare.ts';
import { tfn } from './au/tfn.ts';
import { sin } from './ca/sin.ts';
import { card } from './card.ts';
import { email } from './email.ts';
import { nhs } from './gb/nhs.ts';
import { nino } from './gb/nino.ts';
import { afm } from './gr/afm.ts';
import { amka } from './gr/amka.ts';
import { drivingLicence } from './gr/driving-licence.ts';
import { idCard } from './gr/id-card.ts';
import { passport } from './gr/passport.ts';
import { personalNumber } from './gr/personal-number.ts';
import { plate } from './gr/plate.ts';
import { iban } from './iban.ts';
import { ppsn } from './ie/ppsn.ts';
import { ip } from './ip.ts';
import { ird } from './nz/ird.ts';
import { itin } from './us/itin.ts';
import { ssn } from './us/ssn.ts';
import type { Validator } from './validator.ts';

export const VALIDATORS: readonly Validator[] = [
  afm,
  amka,
  idCard,
  passport,
  plate,
  drivingLicence,
  personalNumber,
  ssn,
  itin,
  nino,
  nhs,
  ppsn,
  sin,
  tfn,
  medicare,
  ird,
  card,
  iban,
  email,
  ip,
];

const BY_SCHEME = new Map(VALIDATORS.map((validator) => [validator.scheme, validator]));

export function validatorOf(scheme: string): Validator | undefined {
  return BY_SCHEME.get(scheme);
}
