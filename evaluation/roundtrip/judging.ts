// What became of each value that the model mentioned.
import { CASES } from '../../core/document.ts';
import { differInEndings } from '../../language/greek/name-cases.ts';
import { isMention, type MaskedValue, type Passage, type ReplyScript, spoken } from './script.ts';

export const FATES = [
  'identical',
  'reinflected',
  'wrong-case',
  'unrestored',
  'damaged',
  'wrong-person',
] as const;
export type Fate = (typeof FATES)[number];

export interface Judgement {
  fates: { mention: MaskedValue; fate: Fate }[];
  /** The first stretch of plain text that did not come back as it was. */
  damaged: Passage | undefined;
  /** Where in what came back each part of the script begins, as far as that is known. */
  starts: number[];
}

/** `seen` holds every value that the system has been given, in any session. */
function fateOf(
  mention: MaskedValue,
  got: string,
  others: readonly MaskedValue[],
  seen: ReadonlySet<string>,
): Fate {
  const { value, placeholder, name, asks, person, isForeign, standsAlone } = mention;
  if (isForeign)
    return got !== placeholder && (got.includes(value) || seen.has(got)) ? 'wrong-person' : 'identical';
  if (got === value) return name && asks && !name.isIn(got, asks) ? 'wrong-case' : 'identical';
  const fitting = asks ?? (standsAlone && 'nom');
  if (fitting && name?.isIn(got, fitting)) return 'reinflected';
  if (placeholder !== '' && got.includes(placeholder)) return 'unrestored';
  const owners = others.filter((other) => other.value === got);
  const isTheirs = person !== null && owners.some((other) => other.person === person);
  if (name && CASES.some((each) => name.isIn(got, each))) return 'wrong-case';
  if (owners.length > 0 && !isTheirs) return 'wrong-person';
  // A woman's surname never changes, so with another ending it is a man's.
  const isOfAMan = name?.gender === 'f' && /ς$/.test(got) && !/ς$/.test(value);
  if (!isOfAMan && differInEndings(got, value)) return 'wrong-case';
  return seen.has(got) && !isTheirs ? 'wrong-person' : 'damaged';
}

function expectedOf(part: Passage | MaskedValue | undefined): string {
  return part === undefined ? '' : (isMention(part) ? part.value : part.expected).normalize('NFC');
}

/** A system may add words of its own around a text, and they may come back with it. Blanks at the ends do not count. */
function isWhole(script: ReplyScript, back: string): boolean {
  const [expected, said] = [
    script.map(expectedOf).join('').trim(),
    script.map(spoken).join('').normalize('NFC').trim(),
  ];
  const at = back.indexOf(expected);
  return at >= 0 && said.startsWith(back.slice(0, at)) && said.endsWith(back.slice(at + expected.length));
}

/** What each part should be, without the blanks at the reply's two ends. */
function expectedTexts(script: ReplyScript): string[] {
  return script
    .map(expectedOf)
    .map((text, index) => (index === 0 ? text.trimStart() : text))
    .map((text, index) => (index === script.length - 1 ? text.trimEnd() : text));
}

/** Where a value that begins `rest` ends, by the text that must follow it. It is -1 if that never comes. */
function endOfValue(
  mention: MaskedValue,
  rest: string,
  next: string | undefined,
  known: readonly MaskedValue[],
): number {
  if (next === undefined) return rest.length;
  const likely = [mention.value, mention.placeholder, ...known.map(({ value }) => value)];
  const fitting = likely.find((each) => rest.startsWith(each + next));
  // A name in another case still has its words, so a blank that follows is sought after them.
  return fitting?.length ?? rest.indexOf(next, next.trim() === '' ? mention.value.lastIndexOf(' ') + 1 : 0);
}

/** `back` is in NFC and trimmed. Each value is what stands between the stretches of text on its two sides. */
export function judgeRestored(
  script: ReplyScript,
  back: string,
  known: readonly MaskedValue[],
  seen: ReadonlySet<string>,
): Judgement {
  const judgement: Judgement = { fates: [], damaged: undefined, starts: [] };
  const texts = expectedTexts(script);
  const whole = isWhole(script, back) ? texts.join('') : back;
  let at = 0;
  for (const [index, part] of script.entries()) {
    const expected = texts[index] as string;
    if (!judgement.damaged) judgement.starts.push(at);
    if (!isMention(part)) {
      const isRight =
        index === script.length - 1 ? whole.slice(at) === expected : whole.startsWith(expected, at);
      if (!isRight) judgement.damaged ??= part;
      at += expected.length;
      continue;
    }
    const next = index === script.length - 2 && texts.at(-1) === '' ? undefined : texts[index + 1];
    const length = judgement.damaged ? -1 : endOfValue(part, whole.slice(at), next, known);
    // With the text around it gone astray, a value can only be looked for.
    const got =
      length >= 0
        ? whole.slice(at, at + length)
        : ([expected, part.placeholder].find((each) => whole.includes(each)) ?? '');
    judgement.fates.push({
      mention: part,
      fate: fateOf(length >= 0 ? part : { ...part, asks: undefined }, got, known, seen),
    });
    at += got.length;
  }
  return judgement;
}
