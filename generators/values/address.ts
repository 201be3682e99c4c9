import type { Home } from '../people/home.ts';
import { defaultScript, respell } from '../people/written-name.ts';
import { joinTexts, type Piece, piece } from '../segments.ts';
import { COUNTRIES, type Country } from '../setting.ts';
import { tag } from '../tags.ts';
import type { Field } from './field.ts';

const SPACE = piece(' ');
const COMMA = piece(', ');

function streetLine({ street, number, unit }: Home, country: Country): Piece[] {
  if (country === 'gr') return [piece(street, 'street'), SPACE, piece(number, 'number')];
  const line = [piece(number, 'number'), SPACE, piece(street, 'street')];
  if (!unit) return line;
  return country === 'us' || country === 'ca'
    ? [...line, COMMA, piece(unit, 'unit')]
    : [piece(unit, 'unit'), COMMA, ...line];
}

function townLines(home: Home, country: Country, lineBreak: Piece): Piece[] {
  const [city, postcode] = [piece(home.city, 'city'), piece(home.postcode, 'postcode')];
  if (country === 'gr') return [postcode, SPACE, city];
  const beforePostcode = country === 'ie' || (country === 'gb' && lineBreak !== COMMA) ? lineBreak : SPACE;
  if (!home.region) return [city, beforePostcode, postcode];
  return [city, country === 'au' ? SPACE : COMMA, piece(home.region, 'region'), beforePostcode, postcode];
}

function layOut(home: Home, country: Country, form: string): Piece[] {
  switch (form) {
    case 'street':
      return streetLine(home, country);
    case 'short':
      return [...streetLine(home, country), COMMA, piece(home.city, 'city')];
    case 'city':
    case 'postcode':
      return [piece(home[form], form)];
    default: {
      const lineBreak = form === 'lines' ? piece('\n') : COMMA;
      return [...streetLine(home, country), lineBreak, ...townLines(home, country, lineBreak)];
    }
  }
}

export const address: Field = {
  type: 'ADDRESS',
  countries: COUNTRIES,
  forms: ['full', 'lines', 'short', 'street', 'city', 'postcode', 'upper', 'latin'],
  write({ home, scene }, form = 'full') {
    const script = form === 'latin' ? 'latin' : defaultScript(scene);
    const letters = form === 'upper' ? 'upper' : scene.stage.letters;
    const pieces = respell(
      layOut(home, scene.country, form),
      scene,
      scene.country === 'gr' ? script : 'greek',
      letters,
    );
    return { text: joinTexts(pieces), tags: [tag.form(form), tag.country(scene.country)], pieces };
  },
};
