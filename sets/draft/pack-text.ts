import { PLAIN_FAMILY, type Split } from '../../core/document.ts';
import { PagidaError } from '../../core/errors.ts';
import { yaml } from '../../core/input/yaml-library.ts';
import { oneLine } from '../../core/text/printable.ts';
import type { PackSet } from '../../generators/packs/schema.ts';
import { typeOfScheme } from '../../validators/registry.ts';
import { schemesPassed } from '../../validators/scan.ts';
import { openJob } from '../build/job.ts';
import { EDITION } from '../edition/release.ts';
import { resolveRecipe } from '../recipe/resolve.ts';
import { patternOf } from './shapes.ts';
import type { DraftedTemplate } from './template.ts';

export const COPIED_AS_IT_IS =
  'All but the slots is copied from your texts as it is, and so must already be free of personal data. Read the pack before you share it.';

export interface PackedTemplate extends DraftedTemplate {
  id: string;
  split: Split;
}

export interface PackDraft {
  set: PackSet;
  family: string;
  /** Declarations by kind. */
  baits: ReadonlyMap<string, object>;
  templates: readonly PackedTemplate[];
}

export function packText({ set, family, baits, templates }: PackDraft): string {
  const used = [...baits].filter(([kind]) => templates.some((template) => template.baits.includes(kind)));
  const types = new Map(templates.flatMap((template) => [...template.types]).reverse());
  const { Document, isMap, isScalar, visit } = yaml();
  const document = new Document({
    set,
    family,
    extends: set === 'negative' && used.length === 0 ? PLAIN_FAMILY : undefined,
    types:
      types.size > 0
        ? Object.fromEntries([...types].reverse().map(([type, pattern]) => [type, { pattern }]))
        : undefined,
    baits: used.length > 0 ? Object.fromEntries(used) : undefined,
    templates: templates.map(({ id, split, lang, tags, people, text }) => ({
      id,
      split: split === 'main' ? undefined : split,
      lang: set === 'negative' || lang === 'el-Latn' ? lang : undefined,
      tags: tags.length > 0 ? tags : undefined,
      people: Object.keys(people).length > 0 ? people : undefined,
      text,
    })),
  });
  document.commentBefore = COPIED_AS_IT_IS.replace(/^|(?<=\.) /g, '\n ').slice(1);
  visit(document, {
    Pair(_, { key, value }) {
      const name = isScalar(key) ? key.value : undefined;
      if (name === 'text' && isScalar(value)) value.type = 'BLOCK_LITERAL';
      else if (['people', 'tags', 'passes', 'values'].includes(name as string))
        Object.assign(value as object, { flow: true });
    },
  });
  for (const [index, { doubts }] of templates.entries()) {
    const node = document.getIn(['templates', index]);
    if (!isMap(node)) continue;
    node.spaceBefore = index > 0;
    node.commentBefore = [...new Set(doubts.map(({ message }) => ` Check: ${oneLine(message)}.`))].join('\n');
  }
  return document.toString({ lineWidth: 0 });
}

/** Why a pack cannot be built, if it cannot. */
export function faultOfPack(pack: PackDraft): string | undefined {
  try {
    const packs = [{ file: '', text: packText(pack) }];
    const recipe = resolveRecipe({ placeOf: () => undefined }, packs, [], {});
    openJob({ edition: EDITION, recipe, packs, plugins: {} }).plan.tryOutPacks();
    return undefined;
  } catch (error) {
    if (!(error instanceof PagidaError)) throw error;
    return error.message.replace(/^:\d+: /, '');
  }
}

const LOOKS_LIKE: readonly [RegExp, string][] = [
  [/^\S+@\S+$/, 'EMAIL'],
  [/^\d{3}-\d\d-\d{4}$/, 'SSN'],
  [/^\d{1,3}(?:\.\d{1,3}){3}$/, 'IP_ADDRESS'],
  [/^\p{Lu}[\p{L}.' -]+$/u, 'NAME'],
];

/** The ways of declaring a false alarm as a bait, the most varied first. */
export function declarationsOf(alarm: string): object[] {
  const passes = schemesPassed(alarm);
  const mimics = typeOfScheme(passes[0] ?? '') ?? LOOKS_LIKE.find(([sign]) => sign.test(alarm))?.[1];
  const pattern = patternOf(alarm);
  const fixed = { values: [passes.length > 0 ? { text: alarm, passes } : alarm], mimics };
  return pattern ? [{ pattern, passes: passes.length > 0 ? passes : undefined, mimics }, fixed] : [fixed];
}
