// Which of a user's packs sees which of their schemes and types. The build and the audit both ask here.
import { schemeOfRule } from '../../validators/check-rule.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { PackData } from './schema.ts';

export interface Declaring {
  readonly data: PackData;
}

/** `set/family`, which opens the id of each of its templates. */
export function familyKey({ data }: Declaring): string {
  return `${data.set}/${data.family}`;
}

/** The packs that share a pack's family, itself among them. */
export function kinOf<Each extends Declaring>(pack: Declaring, all: readonly Each[]): Each[] {
  return all.filter((each) => familyKey(each) === familyKey(pack));
}

export function schemesOf(packs: readonly Declaring[]): ExtraScheme[] {
  return packs.flatMap(({ data }) =>
    Object.entries(data.schemes).map(([name, rule]) => schemeOfRule(name, rule)),
  );
}

export function typesOf(packs: readonly Declaring[]): string[] {
  return [...new Set(packs.flatMap(({ data }) => Object.keys(data.types)))];
}

/** The pack that says how a family draws a type: one of its own if it can, and else the first that gives values. */
export function packOfType<Each extends Declaring>(
  type: string,
  asking: Declaring,
  all: readonly Each[],
): Each | undefined {
  return [...kinOf(asking, all), ...all].find(
    ({ data }) => data.types[type]?.pattern ?? data.types[type]?.values,
  );
}
