// What a placeholder's or a span's label becomes in a template.
import type { Lang } from '../../core/document.ts';
import { Labels, labelKey } from '../../core/labels/labels.ts';
import { lazy } from '../../core/lazy.ts';
import { countriesWriting } from '../../generators/countries/registry.ts';
import { fieldsOf } from '../../generators/values/registry.ts';
import { stripAccents } from '../../language/greek/letters.ts';

/** A stretch of template that is nobody's data, and its label. */
export interface PlainMeaning {
  type: null;
  written: string;
  plain: string;
}

/** That, or a person's slot, such as `afm` or `address street`. */
export type SlotMeaning = { type: string; slot: string; doubt?: string } | PlainMeaning;

const labels = lazy(() => new Labels());

const OTHER_WORDS: Readonly<Record<string, string>> = {
  ΟΝΟΜΑ: 'NAME',
  ΟΝΟΜΑΤΕΠΩΝΥΜΟ: 'NAME',
  ΕΠΩΝΥΜΟ: 'SURNAME',
  ΔΙΕΥΘΥΝΣΗ: 'ADDRESS',
  ΤΗΛΕΦΩΝΟ: 'PHONE',
  ΚΙΝΗΤΟ: 'MOBILE',
  ΗΜΕΡΟΜΗΝΙΑ: 'DATE',
  ΑΦΜ: 'AFM',
  ΑΜΚΑ: 'AMKA',
  ΑΔΤ: 'ID_CARD',
  ΙΒΑΝ: 'IBAN',
  ΠΟΛΗ: 'LOCATION',
};

const OWN_SLOTS: readonly [sign: RegExp, type: string, slot: string][] = [
  [/^MOBILE$/, 'PHONE', 'mobile'],
  [/^(?:FATHERS?(?:NAME)?|PATRONYM(?:IC)?|ΠΑΤΡΩΝΥΜΟ|ΟΝΟΜΑΠΑΤΡΟΣ)$/, 'NAME', 'father'],
  [/^(?:MOTHERS?(?:NAME)?|ΜΗΤΡΩΝΥΜΟ|ΟΝΟΜΑΜΗΤΡΟΣ)$/, 'NAME', 'mother'],
];

/** Labels that say more than their type does. The first that fits decides. */
const FINER_SLOTS: readonly [type: string, sign: RegExp, slot: string][] = [
  ['NAME', /FIRST|GIVEN|MIDDLE/, 'given'],
  ['NAME', /LAST|SURNAME|FAMILY/, 'surname'],
  ['NAME', /./, 'name'],
  ['ADDRESS', /POST(?!ALADDRESS)|ZIP/, 'address postcode'],
  ['ADDRESS', /^(?:STREET(?:NAME)?|ADDRESSSTREET|BUILDING.*|SEC.*)$/, 'address street'],
];

const PLAIN: Readonly<Record<string, string>> = {
  LOCATION: '{{neutral place}}{{town}}{{/neutral}}',
  DATE: '{{date}}',
  TIME: '{{time}}',
  MONEY: '{{money 10-900}}',
  AGE: '{{number 23-66}}',
  CARDINAL: '{{number 2-90}}',
  ORG: '{{neutral other}}{{bait.proper-noun/company new}}{{/neutral}}',
  URL: '{{neutral other}}https://example.com/{{hex 6}}{{/neutral}}',
  USERNAME: '{{neutral username}}user{{digits 4}}{{/neutral}}',
};

const BIRTH_CUE = /(?:born|birth|\bdob|γενν)[^.,\n]{0,20}$/i;

function slotOf(type: string, key: string): string | undefined {
  return FINER_SLOTS.find(([each, sign]) => each === type && sign.test(key))?.[2] ?? fieldsOf(type)[0]?.slot;
}

/** Undefined for a label that stands for nothing that pagida can draw. */
export function slotMeaning(given: string, lang: Lang, textBefore: string): SlotMeaning | undefined {
  const word = OTHER_WORDS[labelKey(stripAccents(given))] ?? given;
  const own = OWN_SLOTS.find(([sign]) => sign.test(labelKey(stripAccents(word))));
  if (own) return { type: own[1], slot: own[2] };
  const { label, broad } = labels().meaningOf(word);
  const isPlain =
    Object.hasOwn(PLAIN, label) && !(label === 'DATE' && BIRTH_CUE.test(stripAccents(textBefore)));
  if (isPlain) return { type: null, written: PLAIN[label] as string, plain: label };
  const isWritten = (type: string): boolean =>
    fieldsOf(type).some(({ countries }) =>
      countries.some((country) => countriesWriting(lang).includes(country)),
    );
  const type = broad.find(isWritten) ?? label;
  const slot = slotOf(type, labelKey(word));
  if (slot === undefined) return undefined;
  return {
    type,
    slot,
    ...(broad.length > 1 && { doubt: `${given} may be one of several types, and became ${type}` }),
  };
}
