import { InputError } from '../../core/errors.ts';
import { validatorOf } from '../../validators/registry.ts';
import type { BaitMaker } from '../baits/kind.ts';
import { slotOfType } from '../templates/context.ts';
import { BUILT_IN_SLOTS } from '../templates/person-slot.ts';
import { checkType } from './own-type.ts';
import type { Pack } from './pack.ts';
import type { PackSet } from './schema.ts';
import { openTemplate, type Template } from './template.ts';

/** A family that ships with pagida, as a registry lists it. */
export interface BuiltInFamily {
  set: PackSet;
  name: string;
  /** Its packs, from the package's root. The one that declares baits comes first. */
  files: readonly string[];
  /**
   * For a family that came after the first release. A user's pack may have had its name by then, so such a pack
   * takes its place, where any other would be refused.
   */
  yieldsToPacks?: true;
  makers?: Readonly<Record<string, BaitMaker>>;
}

export interface Family {
  set: PackSet;
  name: string;
  /** The family that its documents carry: its own name, or that of the built-in one that it extends. */
  carries: string;
  about: string;
  templates: readonly Template[];
  baits: readonly string[];
  slotsTaken: readonly string[];
}

/** Adds a pack's names for one kind of thing to those that its family has so far. */
function claim(pack: Pack, key: 'baits' | 'schemes' | 'types', claimed: Set<string>): void {
  for (const name of Object.keys(pack.data[key])) {
    if (claimed.has(name))
      pack.fail([key, name], `the family ${pack.data.family} already has a ${key.slice(0, -1)} "${name}"`);
    claimed.add(name);
  }
}

/** Checked now, so that a faulty declaration is found even if no template uses it yet. */
function checkDeclarations(pack: Pack): void {
  const { schemes, types, baits } = pack.data;
  for (const name of Object.keys(schemes)) {
    if (validatorOf(name) || pack.imports.validators.some(({ scheme }) => scheme === name))
      pack.fail(
        ['schemes', name],
        `the scheme ${name} is ${validatorOf(name) ? 'built in' : 'in your code'}; give this one another name`,
      );
  }
  for (const [type, data] of Object.entries(types)) checkType(pack, type, data);
  for (const kind of Object.keys(baits)) pack.bait(kind);
}

/** Gathers the packs of one family, which come in a fixed order. */
export function openFamily(packs: readonly [Pack, ...Pack[]]): Family {
  const [first] = packs;
  const { set, family: name } = first.data;
  const templates = new Map<string, Template>();
  const claimed = { baits: new Set<string>(), schemes: new Set<string>(), types: new Set<string>() };
  for (const pack of packs) {
    if (pack.family !== first.family)
      pack.fail(['extends'], `every pack of the family ${name} must have the same "extends"`);
    for (const key of ['baits', 'schemes', 'types'] as const) claim(pack, key, claimed[key]);
    if (!pack.index) checkDeclarations(pack);
    for (const index of pack.data.templates.keys()) {
      const template = openTemplate(pack, index);
      if (templates.has(template.id))
        throw new InputError(`another template has the id ${template.id}`, template.place());
      templates.set(template.id, template);
    }
  }
  const all = [...templates.values()];
  if (!all.some(({ split }) => split === 'main'))
    first.fail(['templates'], `the family ${name} needs a template in the main split`);
  const about = packs.find(({ data }) => data.about)?.data.about ?? '';
  const slotsTaken = [...claimed.types].map(slotOfType).filter((slot) => BUILT_IN_SLOTS.includes(slot));
  return { set, name, carries: first.family, about, templates: all, baits: [...claimed.baits], slotsTaken };
}
