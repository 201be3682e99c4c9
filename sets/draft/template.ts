import { CASES, type Gender, type Lang, tagValue } from '../../core/document.ts';
import { remember } from '../../core/lazy.ts';
import { escapeText } from '../../generators/syntax/escape.ts';
import { agreeingWord } from '../../language/greek/agreement.ts';
import { wordsAfterTitles } from '../../language/titles.ts';
import { LITERAL_SYNTAX, UNFILLED_SLOT } from '../audit/structure.ts';
import { GRAMMARS, type Grammar } from './grammar.ts';
import { A_NAME } from './greek-words.ts';
import type { WrittenMark } from './mark.ts';
import { type DraftMark, isOwnName, isValue } from './mark.ts';
import { type DraftPerson, gatherPeople, type Mention, nameSlotOf, namesOf } from './people.ts';
import { PlainSlots } from './plain-slots.ts';

/** One text as a template, with what its pack must declare. */
export interface DraftedTemplate {
  lang: Lang;
  tags: string[];
  people: Record<string, { gender: Gender }>;
  text: string;
  hasSpans: boolean;
  baits: string[];
  /** Patterns by type. */
  types: Map<string, string>;
  /** By index in the user's text. */
  doubts: { at: number; message: string }[];
}

type Doubt = (at: number, message: string) => void;

const CASE_NAMES = { nom: 'nominative', gen: 'genitive', acc: 'accusative', voc: 'vocative' };
const LONGEST_LOOK_BACK = 120;
const JOINS_NAMES = /^(?:,| και| ή| kai) $/;

function mentionsIn(text: string, marks: readonly DraftMark[], grammar: Grammar, doubt: Doubt): Mention[] {
  const mentions: Mention[] = [];
  for (const [index, mark] of marks.entries()) {
    if (!isValue(mark)) continue;
    const previous = marks[index - 1];
    const gap = text.slice(Math.max(previous?.end ?? 0, mark.start - LONGEST_LOOK_BACK), mark.start);
    // A word stands in for the mark before, so that this name does not seem to open a line.
    const before = isOwnName(mark) ? grammar.readBeforeName(previous ? `x${gap}` : gap) : {};
    if (isOwnName(mark))
      before.gender ??= grammar.genderBeside(gap, text.slice(mark.end, mark.end + LONGEST_LOOK_BACK));
    mentions.push({ mark, before });
    if (!isOwnName(mark) || !grammar.declines) continue;
    const earlier = mentions.at(-2);
    if (earlier && earlier.mark === previous && earlier.mark.type === 'NAME') {
      if (JOINS_NAMES.test(gap)) before.case = earlier.before.case;
      if (/^ (?:του|ΤΟΥ) $/.test(gap)) Object.assign(before, { lead: undefined, after: 'child' });
    }
    const stated = CASES.find((each) => each === tagValue(mark.tags ?? [], 'case'));
    const opensAddress =
      !stated && before.case === 'nom' && /(?:^|\n|[.!;] )$/.test(gap) && /^[,!]/.test(text.slice(mark.end));
    const why =
      before.doubt ??
      (opensAddress
        ? 'a name that opens a sentence may be a vocative'
        : !before.case && !stated && 'nothing before this name shows its case');
    before.case = before.lead ? before.case : (stated ?? before.case ?? 'nom');
    const whose = { m: "a man's", f: "a woman's", either: "anyone's" }[before.gender ?? 'either'];
    if (why)
      doubt(
        mark.start,
        `${mark.real ? '' : `${mark.key}: `}${why}; it is written as ${whose} name in the ${CASE_NAMES[before.case ?? 'nom']}`,
      );
  }
  return mentions;
}

/** The genders that cannot be left to the draw, since words outside the slots would not follow. */
function fixedGenders(
  people: readonly DraftPerson[],
  copied: string,
  grammar: Grammar,
  doubt: Doubt,
): DraftedTemplate['people'] {
  const named = people.filter((person) => namesOf(person).length > 0);
  const unknown = named.filter(({ gender }) => !gender);
  const unexplained = grammar
    .gendersStated(copied)
    .filter((gender) => !named.some((each) => each.gender === gender));
  const [only, second] = unknown;
  if (only && unexplained.length === 1 && !second) only.gender = unexplained[0];
  else if (only && unexplained.length > 0)
    doubt(
      only.mentions[0]?.mark.start ?? 0,
      'the text has words for a man or a woman, and nothing shows whose they are; give the genders under "people"',
    );
  const isFree = (person: DraftPerson, gender: Gender): boolean =>
    named.length === 1 &&
    person !== only &&
    namesOf(person).every(({ before }) => before.lead || !before.gender) &&
    !grammar.mayAgreeWith(gender, copied);
  return Object.fromEntries(
    named.flatMap((person) =>
      person.gender && !isFree(person, person.gender) ? [[person.role, { gender: person.gender }]] : [],
    ),
  );
}

function slotFor(mention: Mention, person: DraftPerson, textBefore: string): string {
  const { mark, before } = mention;
  if (!isOwnName(mark)) return `{{${person.role}.${mark.slot}}}`;
  const isCaseShown = before.lead?.words.split(' ').some((word) => agreeingWord(word)?.case);
  const isPlain = before.case === 'nom' && !/[\p{L}.] $/u.test(textBefore);
  const words = [
    before.lead?.words,
    `${person.role}.${nameSlotOf(mention, person)}`,
    !isCaseShown && !isPlain && before.case,
  ];
  return `{{${words.filter(Boolean).join(' ')}}}`;
}

export function draftTemplate(text: string, marks: readonly DraftMark[], lang: Lang): DraftedTemplate {
  const grammar = GRAMMARS[lang];
  const doubts = marks.flatMap(({ start, doubt }) => (doubt ? [{ at: start, message: doubt }] : []));
  const doubt: Doubt = (at, message) => doubts.push({ at, message });
  const people = gatherPeople(mentionsIn(text, marks, grammar, doubt), doubt);
  const owned = new Map(
    people.flatMap((person) =>
      person.mentions.map((mention) => [mention.mark as DraftMark, { mention, person }]),
    ),
  );
  const baits = marks.flatMap((mark) => (isValue(mark) ? [] : (mark.bait ?? [])));
  const types = new Map<string, string>();
  const copied: string[] = [];
  const plainSlots = new PlainSlots(marks.filter((mark) => !isValue(mark)) as WrittenMark[]);
  let [written, done] = ['', 0];
  const copyTo = (end: number): string => {
    const stretch = text.slice(done, end);
    for (const { at } of wordsAfterTitles(stretch))
      doubt(
        done + at,
        'a capitalised word follows a title, and is copied as it is; if it is a name, make it a slot',
      );
    copied.push(stretch);
    return stretch;
  };
  for (const mark of marks) {
    const { mention, person } = owned.get(mark) ?? {};
    const plain = isValue(mark) ? undefined : plainSlots.write(mark, text.slice(done, mark.start));
    const stretch = copyTo(mark.start - (plain?.takes ?? mention?.before.lead?.length ?? 0));
    written += escapeText(stretch);
    copied.push(mention?.mark.type === 'NAME' ? A_NAME : '·');
    done = mark.end;
    written += mention && person ? slotFor(mention, person, stretch) : plain?.written;
    const { type, pattern } = mention?.mark ?? {};
    if (type && pattern) remember(types, type, () => pattern);
  }
  // No slot follows, so a last backslash is not doubled.
  written += escapeText(`${copyTo(text.length)} `).slice(0, -1);
  return {
    lang,
    tags: UNFILLED_SLOT.test(written.replace(/(?<!\\)\{\{[^{}]*\}\}/g, '1').replaceAll('\\', ''))
      ? [LITERAL_SYNTAX]
      : [],
    people: fixedGenders(people, copied.join(' '), grammar, doubt),
    text: written.trimEnd(),
    hasSpans: people.length > 0,
    baits: [...new Set(baits)],
    types,
    doubts: doubts.sort((a, b) => a.at - b.at),
  };
}
