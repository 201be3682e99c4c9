import type { BuiltInFamily } from '../packs/family.ts';

const DOMAINS = [
  'tax',
  'banking',
  'health',
  'employment',
  'courts',
  'property',
  'insurance',
  'schools',
  'support',
  'everyday',
];

export const GOLD_FAMILIES: readonly BuiltInFamily[] = (['el', 'en'] as const).flatMap((lang) =>
  DOMAINS.map((name) => ({
    set: `gold-${lang}` as const,
    name,
    files: [`generators/gold/${lang}/${name}.yaml`],
  })),
);
