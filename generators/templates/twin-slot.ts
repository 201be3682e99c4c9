import { type Lang, NAME_ROLES } from '../../core/document.ts';
import { toCapitals } from '../../language/greek/letters.ts';
import { defaultScript, lettersTag } from '../people/written-name.ts';
import type { Emit, Scene } from '../scene.ts';
import { joinTexts, piece } from '../segments.ts';
import { tag } from '../tags.ts';
import { rangeTag } from '../values/field.ts';
import { FIELDS } from '../values/registry.ts';
import type { People } from './context.ts';
import { compileLead, writeLead } from './lead.ts';
import { Mistake } from './mistake.ts';
import { caseOf, type PersonSlot } from './name-slot.ts';
import { addSpan } from './span.ts';

/** The label that the negative half of twins gives to the bait that both halves share. */
export const TWIN = 'twin';

/** Fields that are drawn from a person's other data, or that it is drawn from. */
const TIED_FIELDS: Readonly<Record<string, readonly string[]>> = {
  NAME: ['name', 'given', 'surname', 'email', 'licence'],
  AFM: ['personal-number'],
  PERSONAL_NUMBER: ['afm'],
  AMKA: ['birthdate', 'age'],
  DATE_OF_BIRTH: ['amka', 'age', 'email', 'licence'],
};

/** The shared string is a bait's, so the person's own data cannot be made to agree with it. */
export function refuseRivals(role: string, fields: ReadonlySet<string>, type: string | null): void {
  const rival = [...fields].find(
    (field) => FIELDS.get(field)?.type === type || TIED_FIELDS[type ?? '']?.includes(field),
  );
  if (rival)
    throw new Mistake(
      `{{${role}.${rival}}} could contradict {{${role}.${TWIN}}}; leave it out, or give it to another person`,
    );
}

function sharedText(scene: Scene): string {
  return joinTexts(scene.labelled.get(TWIN) ?? []);
}

function compileTwinName(slot: PersonSlot, people: People, lang: Lang): Emit {
  const lead = compileLead(slot.lead);
  const grammaticalCase = caseOf(slot, lead, lang);
  const part = slot.options.oneOf(NAME_ROLES);
  if (!part) throw new Mistake('say which part of a name the twin is: given or family');
  if (!people.traits.get(slot.role)?.gender)
    throw new Mistake(`a name cannot be drawn to fit, so give "${slot.role}" a gender under "people"`);
  return (scene) => {
    const person = scene.person(slot.role);
    const text = sharedText(scene);
    const tags = [
      ...(lang === 'en' ? [] : [tag.case(grammaticalCase)]),
      tag.gender(person.gender),
      tag.script(defaultScript(scene)),
      lettersTag(text === toCapitals(text) ? 'upper' : scene.stage.letters, text),
      tag.form(part === 'family' ? 'surname' : part),
    ];
    scene.write(writeLead(lead, person.gender, text));
    addSpan(person, 'NAME', { text, tags, pieces: [piece(text, part)] });
  };
}

/** `{{a.twin}}`: the other half's bait, as this person's data. */
export function compileTwinSlot(slot: PersonSlot, people: People, lang: Lang): Emit {
  const type = people.twinType;
  if (!type)
    throw new Mistake(`"twin" needs a negative half with a bait labelled =${TWIN} that mimics a type`);
  people.types.add(type);
  if (type === 'NAME') return compileTwinName(slot, people, lang);
  if (slot.lead.length > 0) throw new Mistake('only a name takes words before it in its slot');
  const range = rangeTag(slot.options.has('reserved'));
  return (scene) =>
    addSpan(scene.person(slot.role), type, {
      text: sharedText(scene),
      tags: [tag.country(scene.country), range],
    });
}
