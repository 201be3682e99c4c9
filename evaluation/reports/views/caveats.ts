import { count, listOf, plural } from '../../../core/text/words.ts';
import type { ScoreResult } from '../../scoring/result.ts';

/** What a general corpus of named entities annotates beside people. */
const SELDOM_PERSONAL =
  `ORG LOCATION DATE TIME MONEY CURRENCY CARDINAL ORDINAL QUANTITY PERCENT MISC EVENT LAW LANGUAGE NRP
  PRODUCT WORK_OF_ART`.split(/\s+/);

/** Says that a headline counts such spans as leaks, and gives it without them. */
export function notPersonalNote({ results, scope }: ScoreResult): string | undefined {
  const rows = results.flatMap(({ byType }) => byType).filter(({ leak }) => leak.gold > 0);
  const isOfPack = (type: string): boolean => scope.source === 'manifest' && scope.types.includes(type);
  const general = rows.filter(({ type }) => SELDOM_PERSONAL.includes(type) && !isOfPack(type));
  if (general.length === 0) return undefined;
  const personal = rows.filter((row) => !general.includes(row));
  const sum = (list: typeof rows, key: 'gold' | 'found'): number =>
    list.reduce((total, { leak }) => total + leak[key], 0);
  const [spans, found] = [sum(personal, 'gold'), sum(personal, 'found')];
  return (
    `The leaks count every annotated span, but ${count(sum(general, 'gold'))} of them are ` +
    `${listOf([...new Set(general.map(({ type }) => type))], 5)}, which are seldom personal data. ` +
    (spans > 0 ? `Of the other ${count(spans)}, ${count(spans - found)} leak.` : 'There are no others.')
  );
}

export function ignoredNote({ ignore, results }: ScoreResult): string | undefined {
  if (ignore.length === 0) return undefined;
  const dropped = results.flatMap(({ ignored }) => ignored).reduce((sum, each) => sum + each.count, 0);
  return `Masked on purpose, and so in no figure: ${plural(dropped, 'prediction')} of ${listOf(ignore)}.`;
}

export function unlabelledNote({ labelled }: ScoreResult): string | undefined {
  return labelled
    ? undefined
    : 'This system gives no labels, so recall and precision under the right type are not measured.';
}

export function familiesNote({ families }: ScoreResult): string | undefined {
  return families.length === 0
    ? undefined
    : `Only the ${families.length > 1 ? 'families' : 'family'} ${listOf(families, 3)} ${families.length > 1 ? 'were' : 'was'} scored.`;
}
