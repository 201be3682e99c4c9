import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { LANGS, type Lang } from '../../core/document.ts';
import { describePlace, InputError, type Place } from '../../core/errors.ts';
import { nameOfInput, STANDARD_STREAM } from '../../core/input/bytes.ts';
import type { Controls, ShapeOf } from '../../core/input/options.ts';
import {
  CONTROLS,
  flagSchema,
  namesSchema,
  oneOfNames,
  optional,
  ownOptions,
  pathSchema,
  readArgument,
  readOptions,
} from '../../core/input/options.ts';
import { readText } from '../../core/input/text.ts';
import { remember } from '../../core/lazy.ts';
import { compareText } from '../../core/order.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { quote } from '../../core/text/printable.ts';
import type { PackSet } from '../../generators/packs/schema.ts';
import { nameSchema } from '../../generators/packs/schema-parts.ts';
import { NO_ANNOTATIONS } from '../data/formats/text.ts';
import {
  DATA_OPTIONS,
  type DataOptions,
  dataPathSchema,
  openDataset,
  warningsOn,
} from '../data/read/dataset.ts';
import { BUILT_IN } from '../edition/catalogue.ts';
import { KnownValues } from './echoes.ts';
import { guessLang } from './grammar.ts';
import { findMarks, withoutPlaceholders } from './marks.ts';
import {
  COPIED_AS_IT_IS,
  declarationsOf,
  faultOfPack,
  type PackDraft,
  type PackedTemplate,
  packText,
} from './pack-text.ts';
import { type SourceText, toSourceText } from './source-text.ts';
import { draftTemplate } from './template.ts';

export interface DraftOptions extends DataOptions, Controls {
  /** The pack to write. */
  out: string;
  /** By default, from the name of `out`. */
  family?: string | undefined;
  /** The language of every text. By default, each one's own. */
  lang?: Lang | undefined;
  /** False alarms, to be marked as baits wherever they occur. */
  baits?: readonly string[] | undefined;
  /** Replace a pack that is already there. */
  overwrite?: boolean | undefined;
}

const OPTIONS = ownOptions({
  ...DATA_OPTIONS,
  ...CONTROLS,
  out: pathSchema('name a file for the pack').refine(
    (path) => path !== STANDARD_STREAM,
    'name a file for the pack',
  ),
  family: optional(nameSchema),
  lang: optional(oneOfNames('language', LANGS)),
  baits: optional(
    namesSchema.pipe(z.array(z.string().trim().regex(/^.+$/, 'give the text of a false alarm, on one line'))),
  ),
  overwrite: optional(flagSchema),
} satisfies ShapeOf<DraftOptions>);

export interface DraftDoubt extends Place {
  /** Null where the text became none. */
  template: string | null;
  message: string;
}

export interface DraftResult {
  /** A pack is of one set, so gold texts in two languages make two. */
  packs: { path: string; set: string; family: string; templates: number; holdout: number }[];
  doubts: DraftDoubt[];
  notes: string[];
}

type Candidate = PackedTemplate & Pick<SourceText, 'placeAt'>;

const HOLDOUT_EVERY = 10;

function familyFor({ family, out }: DraftOptions): string {
  const isBuiltIn = (name: string): boolean => BUILT_IN.some((each) => each.name === name);
  if (family && isBuiltIn(family))
    throw new InputError(`"${family}" is a built-in family; give yours another name, such as my-${family}`);
  const named =
    basename(out)
      .replace(/\.ya?ml$/i, '')
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'drafted';
  return family ?? (isBuiltIn(named) ? `my-${named}` : named);
}

function leftOut(place: Place, cause: string): DraftDoubt {
  return { ...place, template: null, message: `left out: ${cause}` };
}

function asCandidate(
  source: SourceText,
  number: number,
  lang: Lang | undefined,
  known: KnownValues,
  alarms: ReadonlyMap<string, string>,
): Candidate {
  const { text, placeAt } = source;
  const chosen = lang ?? LANGS.find((each) => each === source.lang) ?? guessLang(withoutPlaceholders(text));
  const template = draftTemplate(text, findMarks(source, chosen, known, alarms), chosen);
  return { ...template, id: `text-${number}`, split: 'main', placeAt };
}

/** A false alarm that no text holds is a text by itself. */
function bareAlarm(alarm: string, kind: string, lang: Lang, file: string): Candidate {
  const template = draftTemplate(
    alarm,
    [{ start: 0, end: alarm.length, written: `{{bait.${kind}}}`, bait: kind }],
    lang,
  );
  const doubts = [
    { at: 0, message: `no text holds ${quote(alarm)}, so it stands alone; write the words around it` },
  ];
  return { ...template, doubts, id: kind, split: 'main', placeAt: () => ({ file }) };
}

/** The candidates that build, each once, in the packs of their sets. The largest pack is first. */
function intoPacks(
  candidates: readonly Candidate[],
  { family, baits }: Omit<PackDraft, 'set' | 'templates'>,
  doubts: DraftDoubt[],
): PackDraft[] {
  const isGold = candidates.some(({ hasSpans }) => hasSpans);
  const bySet = new Map<PackSet, Candidate[]>();
  const seen = new Map<string, string>();
  const whyNot = (candidate: Candidate, set: PackSet): string | undefined => {
    const twin = seen.get(JSON.stringify([candidate.text, candidate.people]));
    if (twin) return `it gives the same template as ${twin}`;
    if (candidate.text.trim() === '') return 'it is empty';
    if (!isGold && baits.size > 0 && candidate.baits.length === 0)
      return 'it has neither personal data nor a bait';
    const fault = faultOfPack({ set, family, baits, templates: [candidate] });
    const isOfLang = candidate.lang === 'en' && fault?.includes(' exists in ');
    return isOfLang ? `${fault}; the text was taken for English, which --lang can change` : fault;
  };
  for (const candidate of candidates) {
    const { id, lang, text, people, placeAt } = candidate;
    const set = !isGold ? 'negative' : lang === 'en' ? 'gold-en' : 'gold-el';
    const cause = whyNot(candidate, set);
    if (cause) {
      doubts.push(leftOut(placeAt(0), cause));
      continue;
    }
    seen.set(JSON.stringify([text, people]), id);
    const templates = remember(bySet, set, () => []);
    templates.push({
      ...candidate,
      split: (templates.length + 1) % HOLDOUT_EVERY === 0 ? 'holdout' : 'main',
    });
    const placed = candidate.doubts.map(({ at, message }) => ({ ...placeAt(at), template: id, message }));
    doubts.push(...new Map(placed.map((doubt) => [`${doubt.line} ${doubt.message}`, doubt])).values());
  }
  return [...bySet]
    .map(([set, templates]) => ({ set, family, baits, templates }))
    .sort((a, b) => b.templates.length - a.templates.length);
}

function declareAlarms(alarms: ReadonlyMap<string, string>, family: string): Map<string, object> {
  return new Map(
    [...alarms].map(([alarm, kind]) => {
      const declarations = declarationsOf(alarm);
      const templates = [bareAlarm(alarm, kind, 'en', '')];
      const builds = (each: object): boolean =>
        !faultOfPack({ set: 'negative', family, baits: new Map([[kind, each]]), templates });
      return [kind, declarations.find(builds) ?? (declarations.at(-1) as object)];
    }),
  );
}

async function writePacks(
  packs: readonly PackDraft[],
  { out, overwrite }: DraftOptions,
  inputs: readonly string[],
): Promise<DraftResult['packs']> {
  const files = packs.map((pack, index) => ({
    pack,
    path: index === 0 ? out : out.replace(/(\.ya?ml)?$/i, `-${pack.set.replace('gold-', '')}$1`),
    text: packText(pack),
  }));
  const taken = files.find(
    ({ path, text }) => !overwrite && existsSync(path) && ![text, ''].includes(readText(path)),
  );
  if (taken)
    throw new InputError(
      'this file is there already, and may hold your edits; name another, or add --overwrite',
      { file: taken.path },
    );
  for (const { path, text } of files) await writeAside(path, text, { inputs });
  return files.map(({ path, pack: { set, family, templates } }) => {
    const holdout = templates.filter(({ split }) => split === 'holdout').length;
    return { path, set, family, templates: templates.length, holdout };
  });
}

/** Writes a pack from a team's own texts. Placeholders and spans become slots, and all else is copied as it is. */
export async function draft(path: string, given: DraftOptions): Promise<DraftResult> {
  readArgument('path', dataPathSchema, path);
  const options = readOptions(OPTIONS, given);
  const { sets, splits, from, lang, signal, onProgress } = options;
  const [family, file] = [familyFor(options), nameOfInput(path)];
  const doubts: DraftDoubt[] = [];
  const onBadRecord = ({ place = { file }, message }: InputError): void => {
    doubts.push(leftOut(place, message.replace(`${describePlace(place)}: `, '')));
  };
  const dataset = await openDataset(path, { sets, splits, from, signal, onBadRecord });
  const [sources, known] = [[] as SourceText[], new KnownValues()];
  for await (const placed of dataset.documents()) {
    try {
      sources.push(toSourceText(placed, ['text', 'brat'].includes(dataset.format)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onBadRecord(error);
    }
    onProgress?.(sources.length);
  }
  for (const source of sources) known.add(source);
  const texts = [...new Set(options.baits?.map((alarm) => alarm.normalize('NFC')))];
  const alarms = new Map(texts.map((alarm, index) => [alarm, `alarm-${index + 1}`]));
  const candidates = sources.map((source, index) => asCandidate(source, index + 1, lang, known, alarms));
  for (const [alarm, kind] of alarms)
    if (!candidates.some(({ baits }) => baits.includes(kind)))
      candidates.push(bareAlarm(alarm, kind, candidates[0]?.lang ?? lang ?? guessLang(alarm), file));
  const packs = intoPacks(candidates, { family, baits: declareAlarms(alarms, family) }, doubts);
  if (packs.length === 0) {
    const causes = doubts.map((doubt) => `\n${describePlace(doubt)}: ${doubt.message}`);
    throw new InputError(`no text here could become a template${causes.join('')}`, { file });
  }
  doubts.sort((a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const written = await writePacks(packs, options, dataset.allFiles);
  const warnings = warningsOn(dataset).filter((warning) => !warning.includes(NO_ANNOTATIONS));
  return { packs: written, doubts, notes: [...warnings, COPIED_AS_IT_IS] };
}
