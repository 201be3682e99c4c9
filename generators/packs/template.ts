import { type Kind, type Lang, PLAIN_FAMILY, type Split } from '../../core/document.ts';
import type { Place } from '../../core/errors.ts';
import type { KeyPath } from '../../core/input/schema.ts';
import { unknownName } from '../../core/suggest.ts';
import { COUNTRIES as ENGLISH_COUNTRIES } from '../../language/english/country.ts';
import type { Emit, Stage } from '../scene.ts';
import type { Country } from '../setting.ts';
import { labelledSlot } from '../templates/compile.ts';
import type { People } from '../templates/context.ts';
import { Mistake } from '../templates/mistake.ts';
import { type Node, parse } from '../templates/parse.ts';
import { INSTRUCTION_EDGES } from '../templates/slot.ts';
import { TWIN } from '../templates/twin-slot.ts';
import { readTraits, registerOf } from './cast.ts';
import type { Pack } from './pack.ts';
import type { PackSet, TemplateData } from './schema.ts';

/** The text of one document. */
export interface Script {
  kind: Kind;
  emit: Emit;
  /** About how many characters it makes at most. */
  size: number;
}

export interface Template {
  /** `set/family/name` */
  id: string;
  split: Split;
  tags: readonly string[];
  place: () => Place;
  stage: Stage;
  script: Script;
  /** In twins, the negative half. */
  twin: Script | null;
}

const KIND_OF_TEXT: Partial<Record<PackSet, Kind>> = { negative: 'negative', arguable: 'arguable' };
const LANGS_OF_SET: Partial<Record<PackSet, readonly Lang[]>> = {
  'gold-el': ['el', 'el-Latn'],
  'gold-en': ['en'],
};

function langOf(pack: Pack, path: KeyPath, data: TemplateData): Lang {
  const allowed = LANGS_OF_SET[pack.data.set];
  const lang = data.lang ?? pack.data.lang ?? allowed?.[0];
  if (!lang)
    return pack.fail(
      path,
      'say which language this is in: "lang" is el, el-Latn or en, here or at the top of the pack',
    );
  if (allowed && !allowed.includes(lang))
    pack.fail([...path, 'lang'], `${pack.data.set} holds no "${lang}" templates`);
  return lang;
}

function countriesOf(pack: Pack, path: KeyPath, data: TemplateData, lang: Lang): readonly Country[] {
  const possible: readonly Country[] = lang === 'en' ? ENGLISH_COUNTRIES : ['gr'];
  const named = data.country === undefined ? possible : [data.country].flat();
  if (named.some((country) => !possible.includes(country))) {
    pack.fail([...path, 'country'], `a template in "${lang}" is for ${possible.join(', ')}`);
  }
  return named;
}

function slotsIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap((node) => {
    if (node.is === 'choice') return node.options.flatMap(slotsIn);
    return node.is === 'slot' ? [node.content] : [];
  });
}

function checkInstruction(nodes: readonly Node[]): void {
  const edges = (row: readonly Node[]): string =>
    slotsIn(row)
      .filter((slot) => INSTRUCTION_EDGES.includes(slot))
      .join();
  const all = edges(nodes);
  if (
    all !== '' &&
    (all !== INSTRUCTION_EDGES.join() || all !== edges(nodes.filter(({ is }) => is === 'slot')))
  ) {
    throw new Mistake('a text has one {{instruction}} and then one {{/instruction}}, outside any choice');
  }
}

export function compileTemplate(pack: Pack, index: number): Template {
  const { set, family, templates } = pack.data;
  const data = templates[index] as TemplateData;
  const path = ['templates', index];
  const lang = langOf(pack, path, data);
  const people: People = {
    traits: readTraits(pack, [...path, 'people'], data.people),
    roles: new Map(),
    types: new Set(),
    countries: countriesOf(pack, path, data, lang),
    hasVocative: false,
    twinType: null,
  };

  function compileScript(key: 'text' | 'gold' | 'negative', kind: Kind): Script {
    const text = data[key] ?? pack.fail(path, `a template of the set ${set} needs "${key}"`);
    return pack.within([...path, key], text, () => {
      const nodes = parse(text);
      checkInstruction(nodes);
      const cast =
        kind === 'negative'
          ? "a negative text holds no personal data, so it cannot have a person's slot"
          : people;
      const { emit, size, alwaysBaits } = pack.compileAt(
        [...path, key],
        text,
        { lang, people: cast, insideBait: false, isReused: false },
        nodes,
      );
      if (kind === 'negative' && !alwaysBaits && family !== PLAIN_FAMILY) {
        throw new Mistake('a negative text needs a bait, whichever way its choices fall');
      }
      if (key === 'negative') {
        const shared = /^bait\.([^\s:]+)/.exec(labelledSlot(nodes, TWIN) ?? '')?.[1];
        if (!shared)
          throw new Mistake(`the negative half needs a bait labelled =${TWIN}, outside any choice`);
        people.twinType = pack.bait(shared).label.mimics;
      }
      if (
        key === 'gold' &&
        !slotsIn(nodes.filter(({ is }) => is === 'slot')).some((slot) => slot.includes(`.${TWIN}`))
      ) {
        throw new Mistake(`the gold half needs {{a.${TWIN}}}, outside any choice`);
      }
      return { kind, emit, size };
    });
  }

  const stray = (set === 'twins' ? (['text'] as const) : (['gold', 'negative'] as const)).find(
    (key) => data[key],
  );
  if (stray) pack.fail([...path, stray], `a template of the set ${set} has no "${stray}"`);
  const twin = set === 'twins' ? compileScript('negative', 'negative') : null;
  const script = compileScript(twin ? 'gold' : 'text', KIND_OF_TEXT[set] ?? 'gold');
  for (const [role, { family: relative }] of people.traits) {
    const unused = [role, relative ?? role].find((each) => !people.roles.has(each));
    if (unused) pack.fail([...path, 'people', role], unknownName('person', unused, people.roles.keys()));
  }
  const cast = { traits: people.traits, register: registerOf(data.genre), hasVocative: people.hasVocative };
  return {
    id: `${set}/${family}/${data.id}`,
    split: data.split,
    tags: [`genre:${data.genre}`, ...data.tags],
    place: () => pack.source.placeOf(path),
    stage: { lang, countries: people.countries, letters: data.letters ?? null, cast, types: people.types },
    script,
    twin,
  };
}
