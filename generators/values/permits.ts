import { transliterate } from '../../language/greek/elot743.ts';
import { GREEK_TWINS, LATIN_TWINS, toLatinTwins } from '../../validators/twin-letters.ts';
import { drawShape, pad } from '../masks.ts';
import type { Person } from '../people/person.ts';
import { COUNTRIES, type Country } from '../setting.ts';
import { identifier } from './field.ts';
import { typedTwins } from './greek-identifiers.ts';

type Shapes = Readonly<Record<Country, readonly string[]>>;

/** With no vowels, letters cannot spell a word. */
const SERIAL_LETTERS = 'BCDFGHJKLMNPRSTVWXY';

const PASSPORTS: Shapes = {
  gr: ['A@#######'],
  us: ['5########', 'A########'],
  gb: ['5########', '1########'],
  ie: ['P@#######'],
  ca: ['@@######'],
  au: ['PA#######', 'N#######'],
  nz: ['L@######', 'RA######'],
};

export const passport = identifier({
  type: 'PASSPORT',
  countries: COUNTRIES,
  draw: ({ scene: { random, country } }) =>
    drawShape(random, random.pick(PASSPORTS[country]), country === 'gr' ? LATIN_TWINS : SERIAL_LETTERS),
  forms: { compact: '', spaced: (value) => value.replace(/^([A-Z]+|\d{3})(?=\d)/, '$1 ') },
  usual: ['compact', 'compact', 'compact', 'compact', 'compact', 'spaced'],
});

function capitalsOf(word: string): string {
  return transliterate(word)
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z]/g, '');
}

/** The British number spells out the holder: surname, birth date, sex and initial. */
function britishLicenceShape({ name, birthDate: { year, month, day }, gender }: Person): string {
  const surname = capitalsOf(name.surname('nom')).replace(/^MAC/, 'MC').slice(0, 5).padEnd(5, '9');
  const birth = `${Math.floor(year / 10) % 10}${pad(gender === 'f' ? month + 50 : month)}${pad(day)}${year % 10}`;
  return `${surname}${birth}${capitalsOf(name.given('nom')).charAt(0)}99@@`;
}

function licenceShape(person: Person): string {
  const { random, country } = person.scene;
  switch (country) {
    case 'gb':
      return britishLicenceShape(person);
    case 'us':
      return random.pick(['@#######', '%#######', '@###-####-####']);
    case 'ca':
      return `${capitalsOf(person.name.surname('nom')).charAt(0)}####-#####-#####`;
    case 'au':
      return '%#######';
    case 'nz':
      return '@@######';
    default:
      return '%########';
  }
}

export const drivingLicence = identifier({
  type: 'DRIVING_LICENCE',
  countries: COUNTRIES,
  draw: (person) => drawShape(person.scene.random, licenceShape(person), SERIAL_LETTERS),
  forms: { printed: '', compact: (value) => value.replaceAll('-', '') },
  usual: ['printed', 'printed', 'printed', 'compact'],
});

const PLATES: Shapes = {
  gr: ['@@@-%###'],
  us: ['%@@@###', '@@@-####'],
  gb: ['@@1% @@@', '@@6# @@@', '@@71 @@@'],
  ie: ['191-D-%####', '182-C-%###', '221-G-%###', '12-KE-%###', '162-L-%###'],
  ca: ['C@@@ ###', '@@@-####'],
  au: ['@@@-##@', '1@@-%@@'],
  nz: ['@@@%##'],
};

export const plate = identifier({
  type: 'PLATE',
  countries: COUNTRIES,
  draw(person) {
    const { random, country } = person.scene;
    const letters = country === 'gr' ? GREEK_TWINS : SERIAL_LETTERS;
    return typedTwins(person, drawShape(random, random.pick(PLATES[country]), letters));
  },
  forms: {
    printed: '',
    spaced: (value) => value.replaceAll('-', ' '),
    compact: (value) => value.replace(/[ -]/g, ''),
    latin: toLatinTwins,
  },
  usual: ['printed', 'printed', 'spaced', 'compact'],
});
