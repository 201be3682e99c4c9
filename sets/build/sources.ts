import type { SetName } from '../../core/document.ts';
import { GOLD_SETS } from '../../core/document.ts';
import { lazy } from '../../core/lazy.ts';
import { NOISES } from '../../generators/noise/registry.ts';
import { BUILT_IN, type Entry } from '../catalogue.ts';
import { noiseSeries } from './noise-series.ts';
import type { Series } from './series.ts';
import { templateSeries } from './template-series.ts';

/** A family that a recipe can name. Its templates load only when a document of it is made. */
export interface Source {
  set: SetName;
  family: string;
  series: () => Series;
}

// Built-in templates only: an id means the same document whatever packs a user adds.
const goldTemplates = lazy(() =>
  BUILT_IN.filter(({ set }) => GOLD_SETS.includes(set)).flatMap(({ load }) => load().templates),
);

const NOISE_SOURCES: readonly Source[] = NOISES.map((noise) => ({
  set: 'robustness',
  family: noise.name,
  series: lazy(() => noiseSeries(noise, goldTemplates())),
}));

export function sourcesOf(entries: readonly Entry[]): Source[] {
  const fromPacks = entries.map(({ set, name, load }) => ({
    set,
    family: name,
    series: lazy(() => templateSeries(load())),
  }));
  return [...fromPacks, ...NOISE_SOURCES];
}
