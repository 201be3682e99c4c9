import { lazy } from '../../core/lazy.ts';
import type { Random } from '../../core/random.ts';
import type { Country } from '../../language/english/country.ts';
import * as english from '../../language/english/places.ts';
import * as greek from '../../language/greek/places.ts';
import { fakerWords } from '../faker.ts';
import { drawShape } from '../masks.ts';
import type { Scene } from '../scene.ts';

export interface Home {
  street: string;
  number: string;
  unit: string | null;
  postcode: string;
  city: string;
  region: string | null;
  /** Where a landline there begins. */
  areaCode: string;
}

const UNIT_PERCENT = 18;
const UNITS: Readonly<Record<Country, readonly string[]>> = {
  us: ['Apt %', 'Apt %@', 'Unit %#', 'Apt. %0%'],
  gb: ['Flat %', 'Flat %@'],
  ie: ['Apartment %', 'Apt %#'],
  ca: ['Apt %0%', 'Unit %'],
  au: ['Unit %', 'Unit 1#'],
  nz: ['Flat %', 'Unit %'],
};

// Faker's English street names mix British ones with American ones; the last word tells them apart.
const fakerStreets = lazy((): Partial<Record<Country, string[]>> => {
  const names = fakerWords().location.street_name;
  return {
    us: names.filter((name) => /^([NSEW] |\d).* ?(Street|Avenue)$/.test(name)),
    gb: names.filter((name) => / (Close|Lane|Grove|Crescent|Gardens|Terrace)$/.test(name)),
  };
});

function drawGreekHome(random: Random): Home {
  const town = random.pick(greek.towns());
  const postcode = random.pick(town.postcodes);
  return {
    street: random.pick(greek.streets()),
    number: `${random.between(1, random.chance(70) ? 60 : 190)}${random.chance(8) ? random.pick('ΑΒ') : ''}`,
    unit: null,
    postcode: random.chance(55) ? `${postcode.slice(0, 3)} ${postcode.slice(3)}` : postcode,
    city: town.nom,
    region: null,
    areaCode: town.areaCode,
  };
}

// Scotland and Northern Ireland number their patients otherwise.
const townsWithNhsNumbers = lazy(() =>
  english.towns('gb').filter(({ postcode }) => !/^(AB|BT|DD|DG|EH|FK|G|IV|KA|KY|ML|PA|PH)\d/.test(postcode)),
);

function drawEnglishHome(random: Random, country: Country, hasNhsNumber: boolean): Home {
  const town = random.pick(hasNhsNumber ? townsWithNhsNumbers() : english.towns(country));
  const fromFaker = random.chance(50) ? fakerStreets()[country] : undefined;
  return {
    street: random.pick(fromFaker ?? english.streets(country)),
    number: String(random.between(1, country === 'us' || country === 'ca' ? 4800 : 140)),
    unit: random.chance(UNIT_PERCENT) ? drawShape(random, random.pick(UNITS[country]), 'ABC') : null,
    postcode: drawShape(random, town.postcode, english.postcodeLetters(country)),
    city: town.name,
    region: town.region,
    areaCode: town.areaCode,
  };
}

export function drawHome({ random, country, stage }: Scene): Home {
  return country === 'gr'
    ? drawGreekHome(random)
    : drawEnglishHome(random, country, stage.types.has('NHS_NUMBER'));
}
