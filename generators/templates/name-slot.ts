import type { Lang } from '../../core/document.ts';
import { CASES, type Case } from '../../language/greek/grammar.ts';
import { LETTERS } from '../letters.ts';
import {
  genderNamed,
  LAYOUTS,
  type NameField,
  type NameStyle,
  SCRIPTS,
  writeName,
} from '../people/written-name.ts';
import type { Emit } from '../scene.ts';
import type { People } from './context.ts';
import { compileLead, type Lead, writeLead } from './lead.ts';
import { Mistake } from './mistake.ts';
import type { Options } from './options.ts';
import { addSpan } from './span.ts';

export interface PersonSlot {
  role: string;
  field: string;
  lead: readonly string[];
  options: Options;
  /** The template's text just before the slot. */
  textBefore: string;
}

const ASKS_FOR_AGREEMENT =
  /(?:^|[\s(«"])(ο|η|του|της|τον|την?|στον|στην?|κ\.|κος|κας?|κύρι(?:ος?|ε)|κυρί(?:ου|ας?)) $/i;

/** The case of a name: what its lead asks for, or its option says, or else the nominative. */
export function caseOf({ options, textBefore }: PersonSlot, lead: Lead, lang: Lang): Case {
  const named = options.oneOf(CASES);
  if (named && lead.case && named !== lead.case)
    throw new Mistake(`the words before the name are ${lead.case}, not ${named}`);
  const stray = lang === 'en' ? undefined : ASKS_FOR_AGREEMENT.exec(textBefore.slice(-10))?.[1];
  if (stray && !named && !lead.case) {
    throw new Mistake(
      `"${stray}" must agree with the name: move it into the slot, in the masculine, or name the case`,
    );
  }
  return named ?? lead.case ?? 'nom';
}

export function compileNameSlot(slot: PersonSlot, people: People, lang: Lang): Emit {
  const { role, field, options } = slot;
  const lead = compileLead(slot.lead);
  const style: NameStyle = {
    form: (field === 'name' ? options.oneOf(LAYOUTS) : undefined) ?? (field as NameField),
    case: caseOf(slot, lead, lang),
    script: options.oneOf(SCRIPTS),
    letters: options.oneOf(LETTERS),
  };
  // The final ν goes by sound, which the Greek spelling tells best.
  const spoken: NameStyle = { ...style, script: 'greek', letters: undefined };
  const isRespelled = style.script !== undefined || lang === 'el-Latn';
  people.types.add('NAME');
  people.hasVocative ||= style.case === 'voc';
  return (scene) => {
    const person = scene.person(role);
    const name = writeName(person, style);
    if (lead.words.length > 0) {
      const sound = isRespelled ? writeName(person, spoken).text : name.text;
      scene.write(writeLead(lead, genderNamed(person, style.form), sound));
    }
    addSpan(person, 'NAME', name);
  };
}
