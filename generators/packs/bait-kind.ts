import type { Lang } from '../../core/document.ts';
import { RIGHT_FOR_BAITS, TYPES } from '../../core/labels/taxonomy.ts';
import { remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/text/suggest.ts';
import { fixedBait } from '../baits/draw.ts';
import type { BaitKind, BaitSource } from '../baits/kind.ts';
import { TemplateFault } from '../syntax/fault.ts';
import { SLOT_SIZE } from '../templates/context.ts';
import type { DeclaringPack } from './declaring-pack.ts';
import { requireSchemes } from './declaring-pack.ts';
import type { BaitData } from './schema.ts';

function checkDeclaration(pack: DeclaringPack, name: string, data: BaitData): void {
  const fail = (key: string, cause: string): never => pack.fail(['baits', name, key], cause);
  requireSchemes(pack, ['baits', name, 'passes'], data.passes);
  requireSchemes(pack, ['baits', name, 'nearMiss'], data.nearMiss === undefined ? [] : [data.nearMiss]);
  const types = [...pack.ownTypes(), ...TYPES];
  if (data.mimics !== null && !types.includes(data.mimics))
    fail('mimics', unknownName('type', data.mimics, types));
  const labels = [...RIGHT_FOR_BAITS, ...types];
  const stray = data.allow.find((label) => !labels.includes(label));
  if (stray !== undefined) fail('allow', unknownName('type', stray, labels));
  const sources = (['pattern', 'values', 'stock', 'maker'] as const).filter((key) => data[key] !== undefined);
  if (sources[1])
    fail(
      sources[1],
      `a bait has one of pattern, values, stock and maker, but "${name}" has ${sources.join(' and ')}`,
    );
  if (data.nearMiss && data.passes.length > 0)
    fail('nearMiss', 'a near miss fails every check, so it cannot have "passes"');
  if (!data.pattern && !data.maker && (data.nearMiss || data.passes.length > 0)) {
    fail(
      data.nearMiss ? 'nearMiss' : 'passes',
      'this needs a pattern; a fixed text declares "passes" for itself',
    );
  }
}

function sourceOf(
  pack: DeclaringPack,
  kind: BaitKind,
  { pattern, values, maker }: BaitData,
  lang: Lang,
): BaitSource {
  const { label } = kind;
  const path = ['baits', label.kind];
  if (pattern) {
    const people = "a bait is nobody's data, so its pattern cannot hold a person's slot";
    const { emit, size } = pack.compileAt([...path, 'pattern'], pattern, {
      lang,
      people,
      insideBait: true,
      isReused: true,
    });
    return { size, draw: (builder) => ({ text: builder.textOf(emit), label }) };
  }
  if (values) {
    const entries = values.map((value, index) => {
      const { text, passes } = typeof value === 'string' ? { text: value, passes: [] } : value;
      return {
        text,
        label: pack.within([...path, 'values', index], text, () => fixedBait(kind, text, passes)),
      };
    });
    const draw: BaitSource['draw'] = (builder) => {
      const entry = builder.random.pick(entries);
      return { text: builder.restyle(entry.text), label: entry.label };
    };
    return { size: entries.reduce((most, { text }) => Math.max(most, text.length), 0), draw };
  }
  if (maker === undefined)
    throw new TemplateFault(
      `the bait "${label.kind}" has no pattern or values, so give its text: {{bait.${label.kind}: text}}`,
    );
  const make = pack.makers.get(maker);
  if (!make)
    return pack.fail(
      [...path, 'maker'],
      `no maker "${maker}" was given; a maker is code, so export it in "makers" from the module that --code names`,
    );
  const draw: BaitSource['draw'] = (builder) => {
    const text: unknown = make(builder);
    if (typeof text !== 'string')
      return pack.fail([...path, 'maker'], `the maker "${maker}" must return a string, at once`);
    return { text: builder.restyle(text), label };
  };
  return { size: SLOT_SIZE, draw };
}

export function declareBait(pack: DeclaringPack, name: string, data: BaitData): BaitKind {
  checkDeclaration(pack, name, data);
  const { mimics, passes, allow, nearMiss = null, stock = null } = data;
  const sources = new Map<Lang, BaitSource>();
  const kind: BaitKind = {
    label: { is: 'bait', family: pack.family, kind: name, mimics, passes, allow },
    nearMiss,
    stock,
    place: () => pack.source.placeOf(['baits', name]),
    validators: pack.validators(),
    source: (lang) => remember(sources, lang, () => sourceOf(pack, kind, data, lang)),
  };
  return kind;
}
