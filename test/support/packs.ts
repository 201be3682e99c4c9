import { stringify } from 'yaml';
import { BUILT_IN_SCHEMES } from '../../sets/audit/document.ts';
import { schemesByFamily } from '../../sets/audit/own-schemes.ts';
import { catalogue, ownPacksIn } from '../../sets/edition/catalogue.ts';
import { renderTemplate } from '../../sets/edition/template-series.ts';

export function settings(seed = 'test', ranges = 'safe') {
  return { seed, ranges, schemes: BUILT_IN_SCHEMES };
}

/** Loads a pack given as YAML text or as an object. */
export function loadFamily(pack, plugins = {}) {
  const text = typeof pack === 'string' ? pack : stringify(pack);
  const sources = catalogue([{ file: 'pack.yaml', text }], plugins);
  const [schemes] = schemesByFamily(ownPacksIn(sources), []).values();
  return { ...sources.at(-1).load(), schemes };
}

export function renderings(family, template, count, ranges = 'safe') {
  return Array.from({ length: count }, (_, index) =>
    renderTemplate(family, template, `${template.id}/${index}`, {
      ...settings('test', ranges),
      ...(family.schemes && { schemes: family.schemes }),
    }),
  ).flat();
}

/** Documents of one Greek gold template, unless `pack` says otherwise. */
export function render(template, { count = 1, ranges, ...pack } = {}) {
  const templates = [{ id: 'only', ...(typeof template === 'string' ? { text: template } : template) }];
  const family = loadFamily({ set: 'gold-el', family: 'trial', ...pack, templates });
  return renderings(family, family.templates[0], count, ranges);
}
