import type { ListResult } from '../../sets/list.ts';
import { wrapped } from './words.ts';

export function describeFamilies({ families, types }: ListResult): string {
  const lines = families.flatMap(({ set, family, about, templates, baits }, index) => [
    ...(set === families[index - 1]?.set ? [] : [`${index > 0 ? '\n' : ''}${set}`]),
    `  ${family}${templates ? ` (templates: ${templates.main} main, ${templates.holdout} holdout)` : ''}`,
    ...(about ? [`    ${about}`] : []),
    ...(baits.length > 0 ? [wrapped([`Baits: ${baits[0]}`, ...baits.slice(1)], '    ')] : []),
  ]);
  return [...lines, '\ntypes', wrapped(types, '  ')].join('\n');
}
