import type { Lang } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { unknownName } from '../../core/suggest.ts';
import { SCAN_SCHEMES } from '../../validators/scan.ts';
import { fixedBait } from '../baits/draw.ts';
import type { BaitKind, BaitSource } from '../baits/kind.ts';
import { SLOT_SIZE } from '../templates/context.ts';
import { Mistake } from '../templates/mistake.ts';
import type { Pack } from './pack.ts';
import type { BaitData } from './schema.ts';

function checkDeclaration(pack: Pack, name: string, data: BaitData): void {
  const fail = (key: string, cause: string): never => pack.fail(['baits', name, key], cause);
  const schemes = [...SCAN_SCHEMES, ...pack.surroundings.validators.map(({ scheme }) => scheme)];
  for (const scheme of [...data.passes, ...(data.nearMiss === undefined ? [] : [data.nearMiss])]) {
    if (!schemes.includes(scheme))
      fail(scheme === data.nearMiss ? 'nearMiss' : 'passes', unknownName('scheme', scheme, schemes));
  }
  const sources = (['pattern', 'values', 'maker'] as const).filter((key) => data[key] !== undefined);
  if (sources[1])
    fail(
      sources[1],
      `a bait has one of pattern, values and maker, but "${name}" has ${sources.join(' and ')}`,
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

function sourceOf(pack: Pack, kind: BaitKind, { pattern, values, maker }: BaitData, lang: Lang): BaitSource {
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
    return { size, draw: (scene) => ({ text: scene.textOf(emit), label }) };
  }
  if (values) {
    const entries = values.map((value, index) => {
      const { text, passes } = typeof value === 'string' ? { text: value, passes: [] } : value;
      return {
        text,
        label: pack.within([...path, 'values', index], text, () => fixedBait(kind, text, passes)),
      };
    });
    const draw: BaitSource['draw'] = (scene) => {
      const entry = scene.random.pick(entries);
      return { text: scene.restyle(entry.text), label: entry.label };
    };
    return { size: entries.reduce((most, { text }) => Math.max(most, text.length), 0), draw };
  }
  if (maker === undefined)
    throw new Mistake(
      `the bait "${label.kind}" has no pattern or values, so give its text: {{bait.${label.kind}: text}}`,
    );
  const make = pack.surroundings.makers.get(maker);
  if (!make)
    return pack.fail(
      [...path, 'maker'],
      `no maker "${maker}" was given; a maker is code, so pass it to the library in "makers"`,
    );
  const draw: BaitSource['draw'] = (scene) => {
    const text: unknown = make(scene);
    if (typeof text !== 'string')
      return pack.fail([...path, 'maker'], `the maker "${maker}" must return a string, at once`);
    return { text: scene.restyle(text), label };
  };
  return { size: SLOT_SIZE, draw };
}

export function declareBait(pack: Pack, name: string, data: BaitData): BaitKind {
  checkDeclaration(pack, name, data);
  const { mimics, passes, allow, nearMiss = null } = data;
  const sources = new Map<Lang, BaitSource>();
  const kind: BaitKind = {
    label: { is: 'bait', family: pack.data.family, kind: name, mimics, passes, allow },
    nearMiss,
    place: () => pack.source.placeOf(['baits', name]),
    validators: pack.surroundings.validators,
    source: (lang) => remember(sources, lang, () => sourceOf(pack, kind, data, lang)),
  };
  return kind;
}
