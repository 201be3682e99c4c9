/** Days since 1 January 1970. Whole-number arithmetic keeps clocks and time zones out. */
export type Day = number;

export interface CivilDate {
  year: number;
  month: number;
  day: number;
}

const DAYS_IN_400_YEARS = 146_097;
/** From 1 March of the year 0. Years counted from March put the leap day last. */
const DAYS_BEFORE_1970 = 719_468;

function daysBeforeYear(year: number): number {
  return year * 365 + Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

function daysBeforeMonth(monthFromMarch: number): number {
  return Math.floor((153 * monthFromMarch + 2) / 5);
}

export function toDay({ year, month, day }: CivilDate): Day {
  const before = daysBeforeYear(month < 3 ? year - 1 : year) + daysBeforeMonth((month + 9) % 12);
  return before + day - 1 - DAYS_BEFORE_1970;
}

export function toCivil(date: Day): CivilDate {
  const days = date + DAYS_BEFORE_1970;
  let year = Math.floor((days * 400) / DAYS_IN_400_YEARS) + 1;
  while (daysBeforeYear(year) > days) year--;
  const dayOfYear = days - daysBeforeYear(year);
  const monthFromMarch = Math.floor((5 * dayOfYear + 2) / 153);
  const month = ((monthFromMarch + 2) % 12) + 1;
  return { year: month < 3 ? year + 1 : year, month, day: dayOfYear - daysBeforeMonth(monthFromMarch) + 1 };
}

/** 0 for Monday. */
export function weekdayOf(date: Day): number {
  return (((date + 3) % 7) + 7) % 7;
}
