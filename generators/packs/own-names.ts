import type { Gender } from '../../core/document.ts';
import { GENDERS } from '../../core/document.ts';
import { listOf } from '../../core/text/words.ts';
import type { NameEntry } from '../locales/names/own.ts';
import {
  addOwnName,
  isUndeclinable,
  keepSurnamesBack,
  noOwnNames,
  type OwnNames,
  whyNotDeclined,
} from '../locales/names/own.ts';
import { LOCALES, NAMING_OF_ORIGIN } from '../locales/registry.ts';
import type { DeclaringPack } from './declaring-pack.ts';
import { statedLang } from './schema.ts';

interface NameList {
  part: Gender | 'surname';
  path: readonly string[];
  entries: readonly NameEntry[];
}

const MOST_NAMED = 20;
const LETTERS_SERVE = {
  greek: 'Greek letters, which serve Greek templates and people with "origin: greek"',
  latin: 'Latin letters, which serve English templates and people with "origin: english"',
};

function scriptsDrawn(packs: readonly DeclaringPack[]): Set<keyof OwnNames> {
  const namings = packs.flatMap(({ data }) =>
    data.templates.flatMap((template) => {
      const lang = statedLang(data, template);
      const origins = Object.values(template.people).flatMap(({ origin }) => origin ?? []);
      return [...(lang ? [LOCALES[lang].naming] : []), ...origins.map((origin) => NAMING_OF_ORIGIN[origin])];
    }),
  );
  return new Set(namings.map(({ isAlwaysLatin }) => (isAlwaysLatin ? 'latin' : 'greek')));
}

/** All at once, since a team's list may have many. */
function refuseUndeclinable(pack: DeclaringPack, lists: readonly NameList[]): void {
  const [first, ...others] = lists.flatMap(({ part, path, entries }) =>
    entries.flatMap((entry, index) =>
      isUndeclinable(entry, part) ? [{ entry, part, at: ['names', ...path, index] }] : [],
    ),
  );
  if (!first) return;
  const rest =
    others.length > 0
      ? `. The same goes for ${listOf(
          others.map(({ entry }) => String(entry)),
          MOST_NAMED,
        )}`
      : '';
  pack.fail(first.at, whyNotDeclined(String(first.entry), first.part) + rest);
}

/** The names that the packs of one family list, declined. */
export function readOwnNames(packs: readonly DeclaringPack[]): OwnNames | undefined {
  if (packs.every(({ data }) => !data.names)) return undefined;
  const own = noOwnNames();
  const drawn = scriptsDrawn(packs);
  const seen = new Set<string>();
  for (const pack of packs) {
    const { surnames = [], given } = pack.data.names ?? {};
    const lists = [
      { part: 'surname' as const, path: ['surnames'], entries: surnames },
      ...GENDERS.map((part) => ({ part, path: ['given', part], entries: given?.[part] ?? [] })),
    ];
    refuseUndeclinable(pack, lists);
    for (const { part, path, entries } of lists) {
      for (const [index, entry] of entries.entries()) {
        const [nom, at] = [typeof entry === 'string' ? entry : entry.nom, ['names', ...path, index]];
        if (seen.has(`${part} ${nom}`)) continue;
        seen.add(`${part} ${nom}`);
        const script = pack.within(at, nom, () => addOwnName(own, entry, part));
        if (drawn.size > 0 && !drawn.has(script))
          pack.fail(
            at,
            `"${nom}" would never be drawn: it is in ${LETTERS_SERVE[script]}, and this family has none`,
          );
      }
    }
  }
  if (packs.some(({ data }) => data.templates.some(({ split }) => split === 'holdout')))
    keepSurnamesBack(own);
  return own;
}
