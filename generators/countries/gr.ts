import type { Random } from '../../core/random.ts';
import { countryside, localStreets, streets, towns } from '../../language/greek/places.ts';
import { GREEK_TWINS, LATIN_TWINS } from '../../validators/twin-letters.ts';
import { drawShape } from '../masks.ts';
import { piece, SPACE } from '../segments.ts';
import type { Conventions, Dwelling, Home } from './conventions.ts';
import { drawPhone } from './conventions.ts';
import {
  GREEK_EXTENSION_MARKS,
  GREEK_HABITS,
  greekBox,
  greekStreetLine,
  inTown,
  seatsAmong,
} from './greek-speaking.ts';

const MOBILES = ['690', '693', '694', '694', '695', '697', '697', '698', '699'];

const LOCAL_STREET_PERCENT = 45;
const POSTCODE_LABELS = ['Τ.Κ.', 'Τ.Κ.', 'ΤΚ', 'Τ.Κ.:'];

function drawRural(random: Random): Home {
  const { villages, roads } = countryside();
  if (random.chance(65)) {
    const { name, ...village } = random.pick(villages);
    return { line: [], city: name, ...village };
  }
  const { name, town } = random.pick(roads);
  const kilometre = piece(`${random.between(2, 14)}ο ${random.pick(['χλμ.', 'χλμ.', 'χλμ'])}`, 'number');
  return inTown(random, town, [kilometre, SPACE, piece(name, 'street')]);
}

function drawUrban(random: Random, dwelling: Dwelling): Home {
  const town = random.pick(towns());
  if (dwelling === 'box') return inTown(random, town, greekBox(random));
  const { byTown, avenues } = localStreets();
  const anywhere = dwelling === 'avenue' ? avenues : streets();
  const own = dwelling === 'avenue' ? undefined : byTown.get(town.nom);
  const drawStreet = (): string => random.pick(own && random.chance(LOCAL_STREET_PERCENT) ? own : anywhere);
  return inTown(random, town, greekStreetLine(random, drawStreet, dwelling));
}

function drawHome(random: Random, dwelling: Dwelling): Home {
  const { line, postcode, city, region, areaCode } =
    dwelling === 'rural' ? drawRural(random) : drawUrban(random, dwelling);
  return {
    line,
    city,
    region,
    areaCode,
    postcode: random.chance(45) ? `${postcode.slice(0, 3)} ${postcode.slice(3)}` : postcode,
    postcodeLabel: random.chance(30)
      ? { text: random.pick(POSTCODE_LABELS), isLast: random.chance(45) }
      : undefined,
  };
}

function drawIdCard(random: Random): {
  generation: string;
  letters: string;
  digits: string;
} {
  const generation = random.pick(['paper', 'paper', 'paper', 'paper', '2023', '2023', 'oldest']);
  if (generation === '2023') return { generation, letters: 'Α', digits: drawShape(random, '0#######') };
  // Only twin letters, so that a card can be typed in either script.
  const letters = generation === 'paper' ? `Α${random.pick(GREEK_TWINS)}` : random.pick('ΜΝΡΤΧ');
  return { generation, letters, digits: random.digits(6) };
}

export const gr: Conventions = {
  ...GREEK_HABITS,
  withCurrency: (sum) => `${sum} €`,
  seats: seatsAmong(towns),
  drawHome,
  drawIdCard,
  phones: {
    callingCode: '30',
    separator: ' ',
    extensionMarks: GREEK_EXTENSION_MARKS,
    usualForms: [
      'compact',
      'compact',
      'compact',
      'compact',
      'national',
      'national',
      'hyphenated',
      'hyphenated',
      'dotted',
      'slashed',
      'paired',
      'international',
      'e164',
      'dialled',
    ],
    usualLines: ['mobile', 'mobile', 'landline'],
    draw(random, line, holder) {
      if (line === 'mobile') return drawPhone(random, `${random.pick(MOBILES)} ### ####`, false);
      const { areaCode } = holder.home;
      const subscriber = areaCode.length === 3 ? '@## ####' : '@'.padEnd(10 - areaCode.length, '#');
      return drawPhone(random, `${areaCode} ${subscriber}`, false);
    },
  },
  accountShapes: ['%###-######-###', '%##/######-##', '%##-00-2###-######'],
  banks: { safe: ['999'], realistic: ['011', '014', '017', '026'], branch: '####', accountWidth: 16 },
  passports: { shapes: ['A@#######'], letters: LATIN_TWINS },
  plates: { shapes: ['@@@-%###'], letters: GREEK_TWINS },
  licenceShape: () => '%########',
};
