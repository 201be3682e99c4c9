import { closest, distance } from 'fastest-levenshtein';
import { oneLine } from './printable.ts';

const MOST_LISTED = 12;
/** Names that take no more room than this are all listed, however many they are. */
const MOST_CHARACTERS = 480;
const MOST_COMPARED = 200;

/** The known name that was probably meant, if any is near: `AFM` for `gr.afm`, or a slip of a few letters. */
function likelyMeant(given: string, names: readonly string[]): string | undefined {
  const name = given.slice(0, MOST_COMPARED).toLowerCase();
  const lowered = names.map((each) => each.toLowerCase());
  const whole = lowered.findIndex(
    (each) => each === name || each.endsWith(`/${name}`) || each.endsWith(`.${name}`),
  );
  if (whole >= 0) return names[whole];
  const nearest = closest(name, lowered);
  const isNear =
    nearest.startsWith(name) || distance(name, nearest) <= Math.max(name.length, nearest.length) * 0.6;
  return isNear ? names[lowered.indexOf(nearest)] : undefined;
}

/** The cause for a name that is not among the known ones, with what might have been meant. */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const names = [...new Set(known)].map(oneLine);
  const cause = `unknown ${what} "${oneLine(name)}"`;
  if (names.length === 0) return `${cause}; there is none to choose from`;
  if (name.includes(',') && name.split(',').every((part) => names.includes(part.trim())))
    return `${cause}; give each name by itself, without commas.`;
  const meant = likelyMeant(name, names);
  const listsAll = names.length <= MOST_LISTED || names.join(', ').length <= MOST_CHARACTERS;
  const listed = listsAll ? names.join(', ') : `${names.slice(0, MOST_LISTED).join(', ')} and more`;
  if (meant === undefined) return `${cause} (known: ${listed}).`;
  return `${cause}; did you mean "${meant}"?${names.length > 1 && listsAll ? ` (known: ${listed})` : ''}`;
}
