import { MONTHS as ENGLISH_MONTHS } from '../language/english/calendar.ts';
import { MONTHS as GREEK_MONTHS } from '../language/greek/calendar.ts';
import type { CivilDate } from './days.ts';
import { pad } from './masks.ts';
import type { Country } from './setting.ts';

export const DATE_FORMS = ['numeric', 'long', 'iso', 'dotted', 'short', 'compact', 'day-month'] as const;
export type DateForm = (typeof DATE_FORMS)[number];

export function monthName(month: number, country: Country, grammaticalCase: 'nom' | 'gen' | 'acc'): string {
  return (
    country === 'gr' ? GREEK_MONTHS[month - 1]?.[grammaticalCase] : ENGLISH_MONTHS[month - 1]
  ) as string;
}

export function writeDate({ year, month, day }: CivilDate, form: DateForm, country: Country): string {
  const [first, second] = country === 'us' ? [month, day] : [day, month];
  const monthLeads = country === 'us' || country === 'ca';
  switch (form) {
    case 'numeric':
      return `${pad(first)}/${pad(second)}/${year}`;
    case 'dotted':
      return `${pad(first)}.${pad(second)}.${year}`;
    case 'short':
      return `${first}/${second}/${pad(year % 100)}`;
    case 'iso':
      return `${year}-${pad(month)}-${pad(day)}`;
    case 'compact':
      return `${year}${pad(month)}${pad(day)}`;
    case 'day-month': {
      const name = monthName(month, country, 'gen');
      // A bare 1, since «1η» would need another article than the «στις» of every other day.
      return monthLeads ? `${name} ${day}` : `${day} ${name}`;
    }
    case 'long':
      return `${writeDate({ year, month, day }, 'day-month', country)}${monthLeads ? ',' : ''} ${year}`;
  }
}
