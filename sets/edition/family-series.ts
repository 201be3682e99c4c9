import { GOLD_SETS } from '../../core/document.ts';
import { lazy } from '../../core/lazy.ts';
import { NOISES } from '../../generators/noise/registry.ts';
import { NOISE_SOURCES } from '../../generators/noise/sources.ts';
import type { Template } from '../../generators/packs/template.ts';
import type { CatalogueFamily } from './catalogue.ts';
import { BUILT_IN } from './catalogue.ts';
import type { OfferedFamily } from './edition.ts';
import { noiseSeries } from './noise-series.ts';
import type { Series } from './series.ts';
import { templateSeries } from './template-series.ts';

/** A family with its row of documents. Its templates load only when they are asked for. */
export interface FamilyWithSeries extends OfferedFamily {
  series: () => Series;
  /** Null for a kind of noise. */
  source: CatalogueFamily | null;
}

// Built-in templates only: an id means the same document whatever packs a user adds.
function builtInTemplates(sets: readonly string[], families: readonly string[]): () => Template[] {
  return lazy(() =>
    BUILT_IN.filter(({ set, name }) => sets.includes(set) && families.includes(name)).flatMap(
      ({ load }) => load().templates,
    ),
  );
}

const goldTemplates = builtInTemplates(GOLD_SETS, NOISE_SOURCES.gold);
const negativeTemplates = builtInTemplates(['negative'], NOISE_SOURCES.negative);

const NOISE_FAMILIES: readonly FamilyWithSeries[] = NOISES.map((noise) => ({
  set: 'robustness',
  name: noise.name,
  builtIn: true,
  outline: () => ({ about: noise.about, templates: null, baits: [] }),
  series: lazy(() => noiseSeries(noise, goldTemplates(), negativeTemplates)),
  source: null,
}));

export function familiesWithSeries(sources: readonly CatalogueFamily[]): FamilyWithSeries[] {
  const fromPacks = sources.map(
    (source): FamilyWithSeries => ({
      set: source.set,
      name: source.name,
      builtIn: source.builtIn,
      extends: source.extends,
      outline: source.load,
      series: lazy(() => templateSeries(source.load())),
      source,
    }),
  );
  return [...fromPacks, ...NOISE_FAMILIES];
}
