import type { Document } from '../../../core/document.ts';
import { sourceFamily } from '../../../core/document.ts';
import { InputError, type Place } from '../../../core/errors.ts';
import type { Labels } from '../../../core/labels/labels.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import type { Manifest } from '../../../sets/data/manifest.ts';
import type { Data } from './data.ts';

/** The types that the typed views count. */
export interface Scope {
  source: 'option' | 'manifest' | 'data';
  types: ReadonlySet<string>;
}

async function annotatedTypes(data: Data, labels: Labels): Promise<Set<string>> {
  const skimmed = await data.skim?.();
  if (skimmed) return new Set([...skimmed].map((label) => labels.annotatedType(label)));
  const types = new Set<string>();
  for await (const { document } of data.whole()) {
    if (document.kind !== 'arguable')
      for (const span of document.spans) types.add(labels.annotatedType(span.type));
  }
  return types;
}

async function namedTypes(names: readonly string[], data: Data, labels: Labels): Promise<Set<string>> {
  if (names.length === 0)
    throw new InputError('the list of types is empty; name at least one, as in NAME,EMAIL');
  const types = new Set<string>();
  let annotated: Set<string> | undefined;
  for (const name of names) {
    const { label, broad, known } = labels.meaningOf(name);
    const type = labels.annotatedType(name);
    if (!known) {
      annotated ??= await annotatedTypes(data, labels);
      if (!annotated.has(type))
        throw new InputError(unknownName('type', type, [...labels.types, ...annotated]));
    }
    for (const each of type === label ? [type, ...broad] : [type]) types.add(each);
  }
  return types;
}

/** A misspelt type in a label map would quietly put its label outside the scope. */
export async function requireKnownTargets(labels: Labels, data: Data, place: Place): Promise<void> {
  const targets = labels.unknownTargets();
  if (targets.length === 0) return;
  const annotated = await annotatedTypes(data, labels);
  const stray = targets.find(({ target }) => !annotated.has(target));
  if (!stray) return;
  const cause = unknownName('type', stray.target, [...labels.types, ...annotated]);
  throw new InputError(`${stray.label}: ${cause} For none of the types, write null.`, place);
}

export async function findScope(data: Data, labels: Labels, named?: readonly string[]): Promise<Scope> {
  if (named) return { source: 'option', types: await namedTypes(named, data, labels) };
  if (!data.manifest) return { source: 'data', types: await annotatedTypes(data, labels) };
  return {
    source: 'manifest',
    types: new Set(data.manifest.types.map((type) => labels.annotatedType(type))),
  };
}

/** A built-in text may hold a diagnosis that nobody annotated, so a pack's types count only in the families of packs. */
export function typesCountedIn(
  { types }: Scope,
  own: Manifest['own'],
): (document: Document) => ReadonlySet<string> {
  if (!own) return () => types;
  const families = new Set(own.families);
  const builtIn = new Set([...types].filter((type) => !own.types.includes(type)));
  return (document) =>
    document.kind === 'negative' || families.has(`${document.set}/${sourceFamily(document)}`)
      ? types
      : builtIn;
}

export function broadLabelsIn({ types }: Scope, labels: Labels): Map<string, readonly string[]> {
  const all = [...types].map(
    (type) => [type, labels.types.includes(type) ? [] : labels.meaningOf(type).broad] as const,
  );
  return new Map(all.filter(([, broad]) => broad.length > 0));
}
