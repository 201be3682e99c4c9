import { type Kind, LANGS, type Lang, PLAIN_FAMILY, type Split } from '../../core/document.ts';
import type { Place } from '../../core/errors.ts';
import type { KeyPath } from '../../core/input/schema.ts';
import { lazy } from '../../core/lazy.ts';
import { unknownName } from '../../core/text/suggest.ts';
import { COUNTRIES, countriesWriting } from '../countries/registry.ts';
import type { Emit } from '../document-builder.ts';
import type { CountryCode } from '../draw-context.ts';
import { TemplateFault } from '../syntax/fault.ts';
import { type Node, parse } from '../syntax/parse.ts';
import type { TemplateProfile } from '../template-profile.ts';
import { labelledSlot } from '../templates/compile.ts';
import type { PeopleSoFar } from '../templates/context.ts';
import { INSTRUCTION_EDGES } from '../templates/slot.ts';
import { TWIN } from '../templates/twin-slot.ts';
import { firstDayFor } from '../values/registry.ts';
import { readTraits, registerOf } from './cast.ts';
import type { Pack } from './pack.ts';
import type { PackSet, TemplateData } from './schema.ts';
import { LANGS_OF_SET, statedLang } from './schema.ts';

/** The text of one document. */
export interface CompiledText {
  kind: Kind;
  emit: Emit;
  /** About how many characters it makes at most. */
  size: number;
}

interface CompiledTemplate {
  profile: TemplateProfile;
  script: CompiledText;
  /** In twins, the negative half. */
  twin: CompiledText | null;
}

export interface Template {
  /** `set/family/name` */
  id: string;
  split: Split;
  lang: Lang;
  tags: readonly string[];
  hasSpans: boolean;
  place: () => Place;
  compiled: () => CompiledTemplate;
}

const KIND_OF_TEXT: Partial<Record<PackSet, Kind>> = { negative: 'negative', arguable: 'arguable' };

function langOf(pack: Pack, path: KeyPath, data: TemplateData): Lang {
  const allowed = LANGS_OF_SET[pack.data.set];
  const lang = statedLang(pack.data, data);
  if (!lang)
    return pack.fail(
      path,
      `say which language this is in: "lang" is one of ${LANGS.join(', ')}, here or at the top of the pack`,
    );
  if (allowed && !allowed.includes(lang))
    pack.fail([...path, 'lang'], `${pack.data.set} holds no "${lang}" templates`);
  return lang;
}

function countriesOf(pack: Pack, path: KeyPath, data: TemplateData, lang: Lang): readonly CountryCode[] {
  const possible = countriesWriting(lang);
  const named =
    data.country === undefined
      ? possible.filter((code) => !COUNTRIES[code].isOnlyByName)
      : [data.country].flat();
  if (named.some((country) => !possible.includes(country))) {
    pack.fail([...path, 'country'], `a template in "${lang}" is for ${possible.join(', ')}`);
  }
  return named;
}

function slotsIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap((node) => {
    if (node.is === 'choice') return node.options.flatMap(slotsIn);
    if (node.is === 'block') return slotsIn(node.body);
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
    throw new TemplateFault(
      'a text has one {{instruction}} and then one {{/instruction}}, outside any choice or block',
    );
  }
}

function compileTemplate(pack: Pack, path: KeyPath, data: TemplateData, lang: Lang): CompiledTemplate {
  const { set } = pack.data;
  const people: PeopleSoFar = {
    traits: readTraits(pack, [...path, 'people'], data.people),
    roles: new Map(),
    types: new Set(),
    countries: countriesOf(pack, path, data, lang),
    hasVocative: false,
    twinType: null,
  };

  function compileScript(key: 'text' | 'gold' | 'negative', kind: Kind): CompiledText {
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
      if (kind === 'negative' && !alwaysBaits && pack.family !== PLAIN_FAMILY) {
        throw new TemplateFault('a negative text needs a bait, whichever way its choices fall');
      }
      if (key === 'negative') {
        const shared = /^bait\.([^\s:]+)/.exec(labelledSlot(nodes, TWIN) ?? '')?.[1];
        if (!shared)
          throw new TemplateFault(
            `the negative half needs a bait labelled =${TWIN}, outside any choice or block and with no article in its slot`,
          );
        people.twinType = pack.bait(shared).label.mimics;
      }
      if (
        key === 'gold' &&
        !slotsIn(nodes.filter(({ is }) => is === 'slot')).some((slot) => slot.includes(`.${TWIN}`))
      ) {
        throw new TemplateFault(`the gold half needs {{a.${TWIN}}}, outside any choice or block`);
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
  const cast = {
    traits: people.traits,
    register: registerOf(data.genre),
    hasVocative: people.hasVocative,
    ownNames: pack.ownNames(),
  };
  const { countries, types } = people;
  const profile = {
    lang,
    countries,
    letters: data.letters ?? null,
    cast,
    types,
    firstDay: firstDayFor(types),
  };
  return { profile, script, twin };
}

/** A template of a pack that the build has checked is compiled on first use. Any other is compiled, and so checked, now. */
export function openTemplate(pack: Pack, index: number): Template {
  const { set, family, templates } = pack.data;
  const data = templates[index] as TemplateData;
  const path = ['templates', index];
  const lang = langOf(pack, path, data);
  const compiled = lazy(() => compileTemplate(pack, path, data, lang));
  return {
    id: `${set}/${family}/${data.id}`,
    split: data.split,
    lang,
    tags: [`genre:${data.genre}`, ...data.tags],
    hasSpans: pack.index?.hasSpans[index] ?? compiled().profile.types.size > 0,
    place: () => pack.source.placeOf(path),
    compiled,
  };
}
