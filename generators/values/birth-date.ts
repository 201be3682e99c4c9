import { COUNTRIES } from '../setting.ts';
import { tag } from '../tags.ts';
import { type DateForm, writeDate } from '../written-dates.ts';
import { chosenForm, type Field } from './field.ts';

const USUAL_FORMS = ['numeric', 'numeric', 'numeric', 'long', 'long', 'dotted', 'short'] as const;

export const birthDate: Field = {
  type: 'DATE_OF_BIRTH',
  countries: COUNTRIES,
  forms: ['numeric', 'long', 'iso', 'dotted', 'short', 'compact'],
  write(person, named) {
    const { country } = person.scene;
    const form = (named as DateForm | undefined) ?? chosenForm(person, 'DATE_OF_BIRTH form', USUAL_FORMS);
    return {
      text: person.scene.restyle(writeDate(person.birthDate, form, country)),
      tags: [tag.form(form), tag.country(country)],
    };
  },
};
