import { composeIBAN } from 'ibantools';
import { luhnCheckDigit } from '../../validators/luhn.ts';
import { applyMask, drawShape } from '../masks.ts';
import type { Person } from '../people/person.ts';
import { COUNTRIES, type Country } from '../setting.ts';
import { identifier, withCheckDigit } from './field.ts';

const IN_FOURS = '#### #### #### #### #### #### ####';

const ACCOUNT_SHAPES: Readonly<Record<Country, readonly string[]>> = {
  gr: ['%###-######-###', '%##/######-##', '%##-00-2###-######'],
  us: ['%#########', '%###-####-####', '000%########'],
  gb: ['########'],
  ie: ['########'],
  ca: ['%######', '%##-###-#'],
  au: ['%########', '%### ####'],
  nz: ['99-####-0######-00'],
};

function drawAccount({ scene: { random, country } }: Person): string {
  return drawShape(random, random.pick(ACCOUNT_SHAPES[country]));
}

function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}

/** No bank has the safe codes, and the IBAN algorithm does not mind. */
const BANKS = {
  gr: { safe: ['999'], realistic: ['011', '014', '017', '026'], branch: '####', width: 16 },
  gb: { safe: ['ZZZZ'], realistic: ['BARC', 'HBUK', 'LOYD', 'NWBK'], branch: '%#####', width: 8 },
  ie: { safe: ['ZZZZ'], realistic: ['AIBK', 'BOFI', 'IPBS'], branch: '9#####', width: 8 },
} as const;

export const iban = identifier({
  type: 'IBAN',
  countries: ['gr', 'gb', 'ie'],
  draw(person) {
    const { random, country, ranges } = person.scene;
    const account = digitsOf(person.fact('ACCOUNT_NUMBER', () => drawAccount(person)));
    const bank = BANKS[country as keyof typeof BANKS];
    const bban =
      random.pick<string>(bank[ranges]) + drawShape(random, bank.branch) + account.padStart(bank.width, '0');
    return composeIBAN({ countryCode: country.toUpperCase(), bban }) as string;
  },
  forms: {
    spaced: IN_FOURS,
    compact: '',
    hyphenated: IN_FOURS.replaceAll(' ', '-'),
    lower: (value) => value.toLowerCase(),
  },
  usual: ['spaced', 'spaced', 'compact'],
});

/** Numbers that payment gateways publish for tests. No whole range of cards is reserved. */
const TEST_CARDS = [
  '4111111111111111',
  '4242424242424242',
  '4012888888881881',
  '4000056655665556',
  '5555555555554444',
  '5105105105105100',
  '5200828282828210',
  '2223003122003222',
  '378282246310005',
  '371449635398431',
  '6011111111111117',
  '6011000990139424',
  '6205500000000000004',
];
const CARD_SHAPES = [
  '4##############',
  '4##############',
  '52#############',
  '2221###########',
  '37############',
];

function groupCard(value: string): string {
  return applyMask(value, value.length === 15 ? '#### ###### #####' : IN_FOURS);
}

export const card = identifier({
  type: 'CARD',
  countries: COUNTRIES,
  draw({ scene, scene: { random, ranges } }) {
    if (ranges === 'realistic')
      return withCheckDigit(() => drawShape(random, random.pick(CARD_SHAPES)), luhnCheckDigit);
    // The list is short, so the people of one document take neighbouring cards and never share one.
    const [first] = scene.people.values();
    const deck = first?.fact('card deck', () => ({ next: random.below(TEST_CARDS.length) })) ?? { next: 0 };
    return TEST_CARDS[deck.next++ % TEST_CARDS.length] as string;
  },
  forms: { spaced: groupCard, compact: '', hyphenated: (value) => groupCard(value).replaceAll(' ', '-') },
  usual: ['spaced', 'spaced', 'spaced', 'compact', 'hyphenated'],
  reserved: true,
});

export const accountNumber = identifier({
  type: 'ACCOUNT_NUMBER',
  countries: COUNTRIES,
  draw: drawAccount,
  forms: { printed: '', compact: digitsOf },
  usual: ['printed', 'printed', 'compact'],
});

const CUSTOMER_SHAPES = [
  '%######',
  '%#######',
  'C-%#####',
  '@@######',
  '@@-%#####',
  '00%#####',
  '%##-###-##',
  '@%######',
];

export const customerId = identifier({
  type: 'CUSTOMER_ID',
  countries: COUNTRIES,
  draw: ({ scene: { random } }) => drawShape(random, random.pick(CUSTOMER_SHAPES), 'ACEKMPTX'),
  forms: { printed: '', digits: digitsOf },
  usual: ['printed'],
});
