import { memoised } from '../../core/lazy.ts';
import { transliterate } from '../../language/greek/elot743.ts';
import type { Case, Gender } from '../../language/greek/grammar.ts';
import { toGreeklish } from '../../language/greek/greeklish.ts';
import { hasGreek, stripAccents } from '../../language/greek/letters.ts';
import { toLatinTwins } from '../../validators/twin-letters.ts';
import { type Letters, withLetters } from '../letters.ts';
import type { Scene } from '../scene.ts';
import { joinTexts, mapPieces, type Piece, piece } from '../segments.ts';
import { tag } from '../tags.ts';
import type { Value } from '../values/field.ts';
import type { Person } from './person.ts';

/** The slots that write a name: all of it, one word of it, or a parent's given name. */
export const NAME_FIELDS = ['name', 'given', 'surname', 'father', 'mother'] as const;
/** The ways of laying a whole name out, other than given name and then surname. */
export const LAYOUTS = ['reversed', 'initial', 'middle', 'middle-initial', 'register', 'suffix'] as const;
export const SCRIPTS = ['greek', 'latin', 'greeklish', 'mixed'] as const;

export type NameField = (typeof NAME_FIELDS)[number];
export type NameForm = NameField | (typeof LAYOUTS)[number];
export type Script = (typeof SCRIPTS)[number];

export interface NameStyle {
  form: NameForm;
  case: Case;
  script: Script | undefined;
  letters: Letters | undefined;
}

const SPACE = piece(' ');
const DEFAULT_SCRIPTS = { el: 'greek', 'el-Latn': 'greeklish', en: 'latin' } as const;
const FORM_NAMES: Partial<Record<NameForm, string>> = {
  name: 'full',
  father: 'patronymic',
  mother: 'matronymic',
};

export function genderNamed(person: Person, form: NameForm): Gender {
  if (form === 'father') return 'm';
  return form === 'mother' ? 'f' : person.gender;
}

const initial = memoised((word) => `${stripAccents(word.charAt(0)).toUpperCase()}.`);

function layOut(person: Person, { form, case: grammaticalCase }: NameStyle): Piece[] {
  const { name } = person;
  const isGreek = name.language === 'greek';
  const given = piece(name.given(grammaticalCase), 'given');
  const family = piece(name.surname(grammaticalCase), 'family');
  const middleRole = isGreek ? 'patronymic' : 'middle';
  switch (form) {
    case 'name':
      return [given, SPACE, family];
    case 'given':
      return [given];
    case 'surname':
      return [family];
    case 'father':
    case 'mother':
      return [piece(name.parent(form, grammaticalCase), 'patronymic')];
    case 'reversed':
      return [family, isGreek ? SPACE : piece(', '), given];
    case 'initial':
      return [piece(initial(given.text), 'given'), SPACE, family];
    case 'middle':
      return [given, SPACE, piece(name.middle(), middleRole), SPACE, family];
    case 'middle-initial':
      return [given, SPACE, piece(initial(name.middle()), middleRole), SPACE, family];
    case 'register': {
      const middle = piece(name.middle(), middleRole);
      return isGreek ? [family, SPACE, middle, SPACE, given] : [family, piece(', '), given, SPACE, middle];
    }
    case 'suffix': {
      if (isGreek || person.gender === 'f') return [given, SPACE, family];
      const suffix = person.fact('suffix', () => person.scene.random.pick([' Jr.', ' Sr.', ' II', ' III']));
      return [given, SPACE, family, piece(suffix)];
    }
  }
}

const NEAR_TWINS: Readonly<Record<string, string>> = {
  α: 'a',
  ά: 'a',
  ι: 'i',
  ί: 'i',
  κ: 'k',
  ρ: 'p',
  υ: 'u',
  ό: 'o',
  η: 'n',
  ω: 'w',
};

/** One letter from the wrong keyboard: the first that has a Latin twin, or else the first that nearly has one. */
function mixScripts(word: string): string {
  if (word.length < 3 || !hasGreek(word)) return word;
  const nearTwins = word.replace(/./g, (letter) => NEAR_TWINS[letter] ?? letter);
  const twins = [toLatinTwins(word), nearTwins].find((each) => each !== word);
  if (!twins) return transliterate(word.charAt(0)) + word.slice(1);
  const at = [...word].findIndex((letter, index) => letter !== twins[index]);
  return word.slice(0, at) + twins[at] + word.slice(at + 1);
}

const inLatin = memoised(transliterate);
const inMixedScripts = memoised(mixScripts);

/** Writes Greek words in another script. Mixing comes after letter case, which decides what has a twin. */
export function respell(pieces: Piece[], scene: Scene, script: Script, letters: Letters | null): Piece[] {
  let written = pieces;
  if (script === 'latin') written = mapPieces(written, inLatin);
  if (script === 'greeklish') written = mapPieces(written, (text) => toGreeklish(text, scene.greeklish));
  if (letters) written = mapPieces(written, (text) => withLetters(text, letters));
  return script === 'mixed' ? mapPieces(written, inMixedScripts) : written;
}

export function defaultScript(scene: Scene): Script {
  return DEFAULT_SCRIPTS[scene.lang];
}

/** The `letters:` tag. Only Greek letters have accents to lose. */
export function lettersTag(letters: Letters | null, text: string): string {
  if (letters === 'upper' || letters === 'lower') return tag.letters(letters);
  if (letters && hasGreek(text)) return 'letters:unaccented';
  return letters === 'hasty' ? 'letters:lower' : 'letters:title';
}

export function writeName(person: Person, style: NameStyle): Value {
  const { scene, name } = person;
  const isGreek = name.language === 'greek';
  const script = isGreek ? (style.script ?? defaultScript(scene)) : 'latin';
  const letters = style.letters ?? scene.stage.letters;
  const laidOut = layOut(person, style);
  const pieces = respell(laidOut, scene, isGreek ? script : 'greek', letters);
  const text = joinTexts(pieces);
  const form = style.form === 'suffix' && pieces.length === 3 ? 'name' : style.form;
  const gender = tag.gender(genderNamed(person, form));
  const tags = isGreek ? [tag.case(style.case), gender] : [gender];
  tags.push(tag.script(script), lettersTag(letters, text), tag.form(FORM_NAMES[form] ?? form));
  if ((form === 'given' || form === 'surname') && name.isWord[form]) tags.push('homonym:word');
  return { text, tags, pieces };
}
