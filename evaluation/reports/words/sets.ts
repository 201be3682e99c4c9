import type { SetResult } from '../../scoring/result.ts';

const SET_NAMES = new Map([
  ['gold-el', 'Greek'],
  ['gold-en', 'English'],
  ['negative', 'Harmless text'],
  ['twins', 'Twins'],
  ['robustness', 'Noisy text'],
]);

export const NAME_TAGS = new Map([
  ['case:nom', 'Case: nominative'],
  ['case:gen', 'Case: genitive'],
  ['case:acc', 'Case: accusative'],
  ['case:voc', 'Case: vocative'],
  ['script:greek', 'Script: Greek'],
  ['script:latin', 'Script: Latin'],
  ['script:greeklish', 'Script: Greeklish'],
  ['script:mixed', 'Script: mixed'],
  ['letters:title', 'Letters: initial capital'],
  ['letters:upper', 'Letters: all capitals'],
  ['letters:lower', 'Letters: lower case'],
  ['letters:unaccented', 'Letters: no accents'],
  ['gender:f', 'Gender: female'],
  ['gender:m', 'Gender: male'],
]);

type Named = Pick<SetResult, 'set' | 'split'>;

export function shortName({ set, split }: Named): string {
  return (SET_NAMES.get(set) ?? set) + (split === 'main' ? '' : `, ${split}`);
}

export function setName(set: string): string {
  return SET_NAMES.has(set) && SET_NAMES.get(set)?.toLowerCase() !== set
    ? `${SET_NAMES.get(set)} (${set})`
    : (SET_NAMES.get(set) ?? set);
}

export function fullName({ set, split }: Named): string {
  return `${setName(set)}, ${split}`;
}
