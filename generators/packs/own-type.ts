import type { Lang } from '../../core/document.ts';
import { Labels } from '../../core/labels/labels.ts';
import { TYPES } from '../../core/labels/taxonomy.ts';
import { quote } from '../../core/text/printable.ts';
import { schemesPassed } from '../../validators/scan.ts';
import { drawsFor } from '../baits/draw.ts';
import type { DocumentBuilder } from '../document-builder.ts';
import { drawUnless } from '../locales/names/name.ts';
import { tag } from '../tags.ts';
import type { OwnType } from '../templates/context.ts';
import { type DeclaringPack, requireSchemes } from './declaring-pack.ts';
import type { TypeData } from './own-schema.ts';

type Forms = Readonly<Record<string, string>>;

/** Why a pack cannot have a type of this name: a detector's label for one of ours would count for it instead. */
export function whyNoOwnType(type: string): string | undefined {
  // Only the first aliases, so that no later one makes a stored pack unfit. The scorer lets a pack's type outrank those.
  const { label, broad } = new Labels({}, { types: TYPES, knowsVendorLabels: false }).meaningOf(type);
  if (broad.length > 0) return `${type} is a label for ${broad.join(', ')}`;
  if (!TYPES.some((each) => each === label)) return undefined;
  return label === type ? `${type} is built in` : `${type} is another name for ${label}`;
}

function missedScheme(pack: DeclaringPack, text: string, { passes }: TypeData): string | undefined {
  const passed = passes.length > 0 ? schemesPassed(text, pack.validators()) : [];
  return passes.find((scheme) => !passed.includes(scheme));
}

function formsIn(entry: string | Forms): string[] {
  return typeof entry === 'string' ? [] : Object.keys(entry);
}

function checkValues(pack: DeclaringPack, type: string, data: TypeData): void {
  const { values = [] } = data;
  const forms = values.map(formsIn).find((each) => each.length > 0) ?? [];
  for (const [index, entry] of values.entries()) {
    const path = ['types', type, 'values', index];
    if (typeof entry === 'string') pack.within(path, entry, () => {});
    else if (forms.length === 0 || String(formsIn(entry).sort()) !== String(forms.toSorted()))
      pack.fail(path, `give this value the same forms as the others: ${forms.join(', ') || 'nom, gen'}`);
    for (const text of typeof entry === 'string' ? [entry] : Object.values(entry)) {
      const missed = missedScheme(pack, text, data);
      if (missed) pack.fail(path, `${quote(text)} fails ${missed}, which every ${type} must pass`);
    }
  }
}

export function checkType(pack: DeclaringPack, type: string, data: TypeData): void {
  const clash = whyNoOwnType(type);
  if (clash) pack.fail(['types', type], `${clash}; give your type another name, such as OUR_${type}`);
  if (data.pattern && data.values)
    pack.fail(['types', type, 'values'], 'a type has a pattern or values, not both');
  requireSchemes(pack, ['types', type, 'passes'], data.passes);
  checkValues(pack, type, data);
}

function fromPattern(
  pack: DeclaringPack,
  type: string,
  data: TypeData,
  pattern: string,
  lang: Lang,
): OwnType {
  const path = ['types', type, 'pattern'];
  const people = "a type's pattern cannot hold a person's slot";
  const { emit, size } = pack.compileAt(path, pattern, { lang, people, insideBait: true, isReused: true });
  const draw = (builder: DocumentBuilder): string => {
    let example = '';
    for (example of drawsFor(() => builder.verbatimTextOf(emit).trim(), String))
      if (example !== '' && !missedScheme(pack, example, data)) return example;
    const aim = data.passes.length > 0 ? `pass ${data.passes.join(' and ')}` : 'have some text';
    return pack.fail(
      path,
      `every ${type} should ${aim}, but no draw did (the last was ${quote(example)}); check its length and digits`,
    );
  };
  const drawUnshared = (builder: DocumentBuilder): string => {
    const taken = builder.fact(`${type} taken`, () => new Set<string>());
    const text = drawUnless(
      () => draw(builder),
      (each) => taken.has(each),
    );
    taken.add(text);
    return text;
  };
  return {
    type,
    forms: [],
    size,
    write: (builder, person) => ({ text: person.fact(type, () => drawUnshared(builder)), tags: [] }),
  };
}

function fromValues(type: string, values: readonly (string | Forms)[], isCode: boolean): OwnType {
  const forms = [...new Set(values.flatMap(formsIn))];
  const texts = values.flatMap((entry) => (typeof entry === 'string' ? [entry] : Object.values(entry)));
  return {
    type,
    forms,
    size: texts.reduce((most, { length }) => Math.max(most, length), 0),
    write(builder, person, named) {
      const entry = person.fact(type, () => builder.random.pick(values));
      const form = named ?? forms.find((each) => each === person.gender) ?? forms[0];
      const text = typeof entry === 'string' ? entry : (entry[form as string] as string);
      return { text: isCode ? text : builder.restyle(text), tags: form ? [tag.form(form)] : [] };
    },
  };
}

/** For a type that has a pattern or values. */
export function compileType(pack: DeclaringPack, type: string, lang: Lang): OwnType {
  const data = pack.data.types[type] as TypeData;
  return data.pattern
    ? fromPattern(pack, type, data, data.pattern, lang)
    : fromValues(type, data.values ?? [], data.passes.length > 0);
}
