import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { quote } from '../../core/text/printable.ts';
import { schemesPassed } from '../../validators/scan.ts';
import type { DocumentBuilder } from '../document-builder.ts';
import { type BaitLabel, type Segment, segment } from '../segments.ts';
import { TemplateFault } from '../syntax/fault.ts';
import type { BaitKind, BaitSource } from './kind.ts';

// Eleven random digits are a valid ΑΜΚΑ once in 270 draws: the worst odds of any built-in scheme.
const MOST_DRAWS = 20_000;
const SLIPS_WITHIN = 3;

function sameSchemes(found: readonly string[], declared: readonly string[]): boolean {
  return (
    found.every((scheme) => declared.includes(scheme)) && declared.every((scheme) => found.includes(scheme))
  );
}

function describeSchemes(schemes: readonly string[]): string {
  return schemes.length === 0 ? 'no check' : schemes.join(' and ');
}

/** The text with one of its last digits mistyped. */
function slip(text: string, random: Random): string {
  const places = [...text.matchAll(/\d/g)].slice(-SLIPS_WITHIN);
  if (places.length === 0) return text;
  const { index, 0: digit } = random.pick(places);
  return `${text.slice(0, index)}${(Number(digit) + random.between(1, 9)) % 10}${text.slice(index + 1)}`;
}

/** The label for a text that a pack spells out. What it passes is declared, and only checked here. */
export function fixedBait(kind: BaitKind, text: string, passes: readonly string[]): BaitLabel {
  const found = schemesPassed(text, kind.validators);
  if (!sameSchemes(found, passes)) {
    throw new TemplateFault(
      `${quote(text)} passes ${describeSchemes(found)}, but is declared to pass ${describeSchemes(passes)}; correct its "passes"`,
    );
  }
  return { ...kind.label, passes };
}

/** As many draws as a search for a check digit may take: fewer, where their texts are long. */
export function* drawsFor<T>(draw: () => T, textOf: (drawn: T) => string): Generator<T> {
  for (let spent = 0; spent < MOST_DRAWS * 100; ) {
    const drawn = draw();
    yield drawn;
    spent += Math.max(textOf(drawn).length, 100);
  }
}

function whyNoDraw({ nearMiss, label }: BaitKind, example: string, passedToo: readonly string[]): string {
  const aim = nearMiss ? `miss ${nearMiss} by one digit` : `pass exactly ${describeSchemes(label.passes)}`;
  const advice =
    passedToo.length > 0
      ? `some passed ${describeSchemes(passedToo)} as well, so add that to "passes"`
      : 'check its length and digits';
  return `the bait "${label.kind}" should ${aim}, but no draw did (the last was ${quote(example)}); ${advice}`;
}

/** Draws until a text passes exactly the schemes that its kind declares. */
export function drawBait(kind: BaitKind, source: BaitSource, builder: DocumentBuilder): Segment {
  const { nearMiss, validators } = kind;
  let example = '';
  let passedToo: readonly string[] = [];
  for (const { text, label } of drawsFor(
    () => source.draw(builder),
    (drawn) => drawn.text,
  )) {
    example = text;
    if (nearMiss && !schemesPassed(text, validators).includes(nearMiss)) continue;
    const final = nearMiss ? slip(text, builder.random) : text;
    const passed = schemesPassed(final, validators);
    if (final !== '' && sameSchemes(passed, label.passes)) return segment(final, label);
    if (!nearMiss && label.passes.every((scheme) => passed.includes(scheme)))
      passedToo = passed.filter((scheme) => !label.passes.includes(scheme));
  }
  throw new InputError(whyNoDraw(kind, example, passedToo), kind.place());
}
