import type { Document } from '../../core/document.ts';
import { quote } from '../../core/text/printable.ts';
import { validatorForSpan } from '../../validators/registry.ts';
import { schemesPassed } from '../../validators/scan.ts';
import { readSpoken } from '../../validators/spoken.ts';
import { checkWritten } from '../../validators/validate.ts';
import type { Fault } from './fault.ts';
import type { ScanSchemes } from './numbers.ts';

export function checkIdentifiers({ spans, tags: documentTags }: Document, faults: Fault[]): void {
  for (const span of spans) {
    const { type, text, tags } = span;
    const validator = validatorForSpan(span);
    const value = tags.includes('form:spoken') ? readSpoken(text) : text;
    if (value === undefined) {
      faults.push({
        rule: 'spoken',
        message: `the ${type} ${quote(text)} is neither digits nor an email address in words`,
      });
      continue;
    }
    const reason = validator ? checkWritten(validator, value) : null;
    const isMistyped = tags.includes('form:mistyped');
    if (tags.includes('checksum:unverified') && !validator?.hasUnpublishedCheck) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:unverified, but ${type} is not a scheme with an unpublished check`,
      });
    }
    if (!tags.includes('checksum:broken')) {
      if (isMistyped)
        faults.push({
          rule: 'checksum-tag',
          message: `${quote(text)} is tagged form:mistyped, but not checksum:broken`,
        });
      else if (reason)
        faults.push({
          rule: 'validator',
          message: `the ${type} ${quote(text)} fails ${validator?.scheme} (${reason})`,
        });
    } else if (!isMistyped && !documentTags.includes('noise:ocr')) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:broken, but is neither mistyped nor under OCR noise`,
      });
    } else if (!reason) {
      faults.push({
        rule: 'checksum-tag',
        message: `${quote(text)} is tagged checksum:broken, but fails no check`,
      });
    }
  }
}

export function checkOwnTypes({ spans }: Document, { types, absent }: ScanSchemes, faults: Fault[]): void {
  for (const { type, text } of types ? spans : []) {
    const { passes = [], extra } = types?.get(type) ?? {};
    const failed = passes.find(
      (scheme) => !absent.includes(scheme) && !schemesPassed(text, extra).includes(scheme),
    );
    if (failed) faults.push({ rule: 'validator', message: `the ${type} ${quote(text)} fails ${failed}` });
  }
}
