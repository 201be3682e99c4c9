import type { Document, Span } from '../../core/document.ts';
import { quote } from '../../core/printable.ts';
import type { PiiType } from '../../core/taxonomy.ts';
import { validatorOf } from '../../validators/registry.ts';
import { checkWritten } from '../../validators/validate.ts';
import type { Validator } from '../../validators/validator.ts';
import type { Fault } from './fault.ts';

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

const NO_PUBLISHED_ALGORITHM = 'PERSONAL_NUMBER';

export function validatorForSpan({ type, tags }: Pick<Span, 'type' | 'tags'>): Validator | undefined {
  return BY_TYPE.get(type) ?? (tags.includes('country:gr') ? BY_GREEK_TYPE.get(type) : undefined);
}

export function checkIdentifiers({ spans, tags: documentTags }: Document, faults: Fault[]): void {
  for (const span of spans) {
    const { type, text, tags } = span;
    const validator = validatorForSpan(span);
    const reason = validator ? checkWritten(validator, text) : null;
    if (tags.includes('checksum:unverified') && type !== NO_PUBLISHED_ALGORITHM) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:unverified, but ${type} is not a scheme with an unpublished check`,
      });
    }
    if (!tags.includes('checksum:broken')) {
      if (reason)
        faults.push({
          rule: 'validator',
          message: `the ${type} ${quote(text)} fails ${validator?.scheme} (${reason})`,
        });
    } else if (!documentTags.includes('noise:ocr')) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:broken outside OCR noise`,
      });
    } else if (!reason) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:broken, but fails no check`,
      });
    }
  }
}
