import type { Hit } from '../../validators/scan.ts';
import { scan } from '../../validators/scan.ts';
import { validate } from '../../validators/validate.ts';
import { TemplateFault } from '../syntax/fault.ts';

/** Values with no check digit, which the audit's scan cannot see, but whose shape leaves no doubt. */
const SHAPES = [
  { scheme: 'email', slot: 'email', shape: /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g, sign: '@' },
  { scheme: 'us.ssn', slot: 'ssn', shape: /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g, sign: '-' },
];

/** The values in a text that are plainly valid, those with a check digit first. */
export function typedValuesIn(text: string): Hit[] {
  const shaped = SHAPES.filter(({ sign }) => text.includes(sign)).flatMap(({ scheme, shape }) =>
    [...text.matchAll(shape)]
      .filter(([value]) => validate(scheme, value).valid)
      .map(({ 0: value, index }) => ({ start: index, end: index + value.length, scheme })),
  );
  return [...scan(text), ...shaped];
}

/** A value typed into a template's own text would go unannotated in every document. */
export function refuseTypedValues(text: string, at: number): void {
  const [hit] = typedValuesIn(text);
  if (!hit) return;
  const { scheme, start, end } = hit;
  const [value, slot] = [text.slice(start, end), SHAPES.find((each) => each.scheme === scheme)?.slot];
  const cause = slot
    ? `is a valid ${scheme}, and would go unannotated; write {{a.${slot}}}, or mark it as a bait: {{bait.KIND: ${value}}}`
    : `is a valid ${scheme} number; change it, or mark it as a bait: {{bait.KIND passes=${scheme}: ${value}}}`;
  throw new TemplateFault(`"${value}" ${cause}`, at + start);
}
