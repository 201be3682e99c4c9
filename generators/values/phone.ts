import { applyMask, drawShape } from '../masks.ts';
import type { Person } from '../people/person.ts';
import { COUNTRIES, type Country } from '../setting.ts';
import { tag } from '../tags.ts';
import { chosenForm, type Field, rangeTag } from './field.ts';

type Line = 'mobile' | 'landline';

interface PhoneNumber {
  /** As dialled at home, in its usual groups. */
  national: string;
  reserved: boolean;
}

const CALLING_CODES: Readonly<Record<Country, string>> = {
  gr: '30',
  us: '1',
  ca: '1',
  gb: '44',
  ie: '353',
  au: '61',
  nz: '64',
};
const GREEK_MOBILES = ['693', '694', '697', '698'];
/** Australia reserves a list of mobiles for fiction, not a block. Each follows 0491 57. */
const AUSTRALIAN_MOBILES = (
  '0006 0110 0156 0157 0158 0159 0313 0737 1266 1491 1804 2549 2665 2983 3087 ' +
  '3770 4118 4632 5254 5789 6398 6801 7426 7644 8148 8888 8957 9212 9455 9760'
).split(' ');

/** Most Irish areas have seven digits after the code. */
const SHORT_IRISH_NUMBERS: Readonly<Record<string, string>> = {
  '022': '@####',
  '096': '@####',
  '045': '@## ###',
  '051': '@## ###',
  '061': '@## ###',
  '091': '@## ###',
};

function drawNumber(person: Person, line: Line): PhoneNumber {
  const { random, country } = person.scene;
  const number = (shape: string, reserved: boolean): PhoneNumber => ({
    national: drawShape(random, shape, '2357'),
    reserved,
  });
  if (country === 'us' || country === 'ca') return number(`${person.home.areaCode} 555 01##`, true);
  if (line === 'mobile') {
    if (country === 'gr') return number(`${random.pick(GREEK_MOBILES)} ### ####`, false);
    if (country === 'au') return number(applyMask(random.pick(AUSTRALIAN_MOBILES), '0491 57# ###'), true);
    if (country === 'nz') return number(`${random.pick(['021', '022', '027'])} @## ####`, false);
    return number(country === 'gb' ? '07700 900###' : '089 011 0###', true);
  }
  const { areaCode } = person.home;
  if (country === 'gb') return number(`${areaCode}###`, true);
  if (country === 'au') return number(`${areaCode} ${random.pick(['5550', '7010'])} ####`, true);
  if (country !== 'gr') return number(`${areaCode} ${SHORT_IRISH_NUMBERS[areaCode] ?? '@## ####'}`, false);
  return number(
    `${areaCode} ${areaCode.length === 3 ? '@## ####' : '@'.padEnd(10 - areaCode.length, '#')}`,
    false,
  );
}

const FORMS: Readonly<Record<string, (national: string, country: Country) => string>> = {
  national: (national, country) =>
    CALLING_CODES[country] === '1' ? national.replaceAll(' ', '-') : national,
  compact: (national) => national.replaceAll(' ', ''),
  bracketed: (national, country) =>
    national.replace(/^(\d+) /, '($1) ').replace(/(?<=555) /, CALLING_CODES[country] === '1' ? '-' : ' '),
  dotted: (national) => national.replaceAll(' ', '.'),
  international: (national, country) => `+${CALLING_CODES[country]} ${national.replace(/^0/, '')}`,
  e164: (national, country) => `+${CALLING_CODES[country]}${national.replace(/^0| /g, '')}`,
  dialled: (national, country) => `00${CALLING_CODES[country]} ${national.replace(/^0| /g, '')}`,
};

function usualForms(country: Country): readonly string[] {
  if (country === 'gr')
    return [
      'compact',
      'compact',
      'compact',
      'compact',
      'national',
      'national',
      'national',
      'international',
      'e164',
      'dialled',
    ];
  if (CALLING_CODES[country] === '1')
    return ['national', 'national', 'bracketed', 'bracketed', 'dotted', 'international'];
  return ['national', 'national', 'national', 'compact', 'international'];
}

/** Where only one kind of line has a reserved range that libraries accept, a phone of either kind is that one. */
function usualLines(country: Country): readonly Line[] {
  if (country === 'gb') return ['landline'];
  return country === 'ie' ? ['mobile'] : ['mobile', 'mobile', 'landline'];
}

function phoneField(fixedLine?: Line): Field {
  return {
    type: 'PHONE',
    countries: COUNTRIES,
    forms: Object.keys(FORMS),
    write(person, named) {
      const { country } = person.scene;
      const line = fixedLine ?? chosenForm(person, 'PHONE line', usualLines(country));
      const { national, reserved } = person.fact(line, () => drawNumber(person, line));
      const form = named ?? chosenForm(person, 'PHONE form', usualForms(country));
      // Phone libraries call Britain's reserved mobiles invalid, so their recall must be read apart.
      const kind = country === 'gb' && line === 'mobile' ? 'drama-mobile' : line;
      return {
        text: FORMS[form]?.(national, country) as string,
        tags: [tag.form(form), tag.country(country), rangeTag(reserved), tag.line(kind)],
      };
    },
  };
}

export const phone = phoneField();
export const mobile = phoneField('mobile');
export const landline = phoneField('landline');
