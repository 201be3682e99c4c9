// What the Greek around a name says of its case and its gender.
import type { Case, Gender } from '../../core/document.ts';
import { agreeingWord } from '../../language/greek/agreement.ts';
import { stripAccents, toLowerCase } from '../../language/greek/letters.ts';

export interface BeforeName {
  /** Undefined where nothing shows it. */
  case?: Case | undefined;
  gender?: Gender | undefined;
  /** The words that can move into the slot, in the masculine, and how many characters they take. */
  lead?: { words: string; length: number } | undefined;
  /** `child` is for a father's name, as offices write it after his child's. */
  after?: 'title' | 'greeting' | 'child' | undefined;
  doubt?: string | undefined;
}

interface Word {
  text: string;
  /** In small letters with no accents, and for a few words of greeklish in Greek ones. */
  key: string;
  at: number;
}

/** Stands for a name, in a text whose slots are taken out. */
export const A_NAME = '\ufffc';

type Reading = readonly [Case | undefined, Gender | undefined];

function table(rows: Readonly<Record<string, Reading>>): ReadonlyMap<string, Reading> {
  return new Map(
    Object.entries(rows).flatMap(([keys, reading]) => keys.split(' ').map((key) => [key, reading] as const)),
  );
}

const OPENERS = table({
  ο: ['nom', 'm'],
  η: ['nom', 'f'],
  του: ['gen', 'm'],
  της: ['gen', 'f'],
  'τον στον το στο': ['acc', 'm'],
  'την τη στην στη': ['acc', 'f'],
  'αγαπητε αξιοτιμε': ['voc', 'm'],
  'αγαπητη αξιοτιμη': ['voc', 'f'],
  'ο/η οι': ['nom', undefined],
  'τους στους': ['acc', undefined],
  των: ['gen', undefined],
  'του/της': ['gen', undefined],
  'τον/την τον/τη στον/στην στον/στη στον/ην': ['acc', undefined],
  'αγαπητε/η αγαπητε/αγαπητη αξιοτιμε/η': ['voc', undefined],
});

const TITLES = table({
  'κ. δρ δρ. κ./κα κος/κα κυριε/κυρια': [undefined, undefined],
  'κυριος κος κος.': ['nom', 'm'],
  'κυριου κου κου.': ['gen', 'm'],
  'κυριο κυριον κο κον κο.': ['acc', 'm'],
  κυριε: ['voc', 'm'],
  'κυρια κα κα.': [undefined, 'f'],
  'κυριας κας κας.': ['gen', 'f'],
});

const MASCULINES = 'ο του τον στον κύριος κυρίου κύριο κύριε κος κου κο κ. δρ αγαπητέ αξιότιμε'.split(' ');

const GREEKLISH: readonly [RegExp, string][] = [
  [/^o$/, 'ο'],
  [/^[hi]$/, 'η'],
  [/^to[uy]$/, 'του'],
  [/^t[hi]s$/, 'της'],
  [/^ton?$/, 'τον'],
  [/^ston?$/, 'στον'],
  [/^t[hi]n?$/, 'την'],
  [/^st[hi]n?$/, 'στην'],
  [/^k\.$/, 'κ.'],
  [/^k[yiu]ria$/, 'κυρια'],
  [/^k[yiu]rie$/, 'κυριε'],
  [/^k[yiu]rios$/, 'κυριος'],
  [/^k[yiu]rio$/, 'κυριο'],
  [/^(?:geia|kal[hi]mera|kal[hi]spera)$/, 'γεια'],
];

const PERSON_NOUN =
  /^(?:συζυγ|συντροφ|γι|υι|κορ|πατερ|μητερ|αδε[λρ]φ|ξαδε[λρ]φ|θει|ανιψι|εγγον|παππ|γιαγι|αν[δτ]ρ|γυναικ|κηδεμον|φιλ|γειτον|συναδελφ|συνεργατ|πελατ|ασθεν|δικηγορ|λογιστ|γ?ιατρ|υπαλληλ|εργαζομεν|μαθητ|φοιτητ|καθηγητ|δασκαλ|διευθυντ|προισταμεν|προεδρ|αιτ(?:ων|ουσ|ουντ)|εναγ(?:ων|ουσ|οντ|ομεν)|κατηγορουμεν|μαρτυρ|ασφαλισμεν|δικαιουχ|οδηγ|ιδιοκτητ|ενοικιαστ|μισθωτ|εκπροσωπ|συνδρομητ|χρηστ|τεχνικ)(?:ο[ςυ]?|ους|[ηα]ς?|ε|(?:ρι|ισσ|ιδ)ας?)?$/;
const POSSESSIVE = /^(?:μου|σου|μας|σας|τους)$/;
const GREETING =
  /(?:^| )(?:γεια(?: σου| σας| sou| sas)?|καλημερα|καλησπερα|καληνυχτα|χαιρετε|ευχαριστ(?:ω|ουμε)(?: πολυ)?)(?: σας)?(?: ,)?$/;
const PREPOSITION = /^(?:απο|με|για|προς|σε)$/;
const TAKES_GENITIVE = /^(?:υποψη|υποψιν|λογαριασμο|μερους|ονοματι|εναντιον|χηρα)$/;
const ACCENT = /[άέήίόύώΐΰ]/g;
const STRESSED_THREE_FROM_END = /[άέήίόύώ]υ?(?:[^αεηιουω]+(?:ου|[αεο]ι|[αεηιουω])){2}ς?$/;

function keyOf(word: string): string {
  const bare = stripAccents(toLowerCase(word)).replaceAll('ϊ', 'ι');
  // «ή» means "or".
  return word === 'ή' ? word : (GREEKLISH.find(([sign]) => sign.test(bare))?.[1] ?? bare);
}

function wordsOf(text: string): Word[] {
  const pattern =
    /(?:[κΚkK]\.\/)?\p{L}+(?:\/\p{L}+)?(?:(?<=(?:^|\P{L})(?:[κΚkK](?:ος|ου|ο|ας?)?|[δΔ]ρ))\.)?|\n|\S/gu;
  return [...text.matchAll(pattern)].map(({ 0: word, index }) => ({
    text: word,
    key: keyOf(word),
    at: index,
  }));
}

/** The masculine that a slot would turn into this very word, if there is one. */
function masculineOf(
  { text, key }: Word,
  grammaticalCase: Case,
  gender: Gender | undefined,
): string | undefined {
  const isCapital = /^\p{Lu}/u.test(text);
  const isGreeklish = /^[a-z.]+$/i.test(text);
  return MASCULINES.map((each) => (isCapital ? each.charAt(0).toUpperCase() + each.slice(1) : each)).find(
    (each) => {
      const word = agreeingWord(each);
      const written = word?.[gender ?? 'm'] ?? '';
      const isIt = isGreeklish
        ? keyOf(written) === key
        : written === text || (gender === 'f' && written === `${text}ν`);
      return isIt && (word?.case ?? grammaticalCase) === grammaticalCase;
    },
  );
}

function leadOf(
  words: readonly Word[],
  text: string,
  grammaticalCase: Case,
  gender: Gender | undefined,
): BeforeName['lead'] {
  const masculines = words.map((word) => masculineOf(word, grammaticalCase, gender));
  const written = words.map((word) => `${word.text} `).join('');
  if (words.length === 0 || masculines.includes(undefined) || !text.endsWith(written)) return undefined;
  return { words: masculines.join(' '), length: written.length };
}

/** «ο πελάτης μας [NAME]»: a name stands in the case of the person's noun before it. */
function inApposition(words: readonly Word[]): Reading | undefined {
  const rest = words.filter(
    ({ key }, index) => !(index >= words.length - 2 && (key === ',' || POSSESSIVE.test(key))),
  );
  if (!PERSON_NOUN.test(rest.at(-1)?.key ?? '')) return undefined;
  return OPENERS.get(rest.at(-2)?.key ?? '') ?? OPENERS.get(rest.at(-3)?.key ?? '');
}

/** Whether the «του» or «της» after this word means "his" or "her". A second accent shows that it does. */
function takesPossessive(noun: Word | undefined): 'surely' | 'perhaps' | undefined {
  const written = toLowerCase(noun?.text ?? '');
  if ((written.match(ACCENT)?.length ?? 0) > 1) return 'surely';
  return PERSON_NOUN.test(noun?.key ?? '') && !STRESSED_THREE_FROM_END.test(written) ? 'perhaps' : undefined;
}

function withoutArticle(words: readonly Word[], hasTitle: boolean): BeforeName {
  const [grammaticalCase, gender] = inApposition(words) ?? [];
  if (grammaticalCase) return { case: grammaticalCase, gender };
  if (GREETING.test(words.map(({ key }) => key).join(' '))) return { case: 'voc', after: 'greeting' };
  const last = words.at(-1)?.key ?? '\n';
  if (TAKES_GENITIVE.test(last)) return { case: 'gen' };
  if (/^(?:β?ρε|μωρε)$/.test(last)) return { case: 'voc', after: 'greeting' };
  if (PREPOSITION.test(last)) return { case: 'acc' };
  return hasTitle || /^[\p{L},]/u.test(last) ? {} : { case: 'nom' };
}

/** Reads the end of the text that stands before a name. */
export function readBeforeName(text: string): BeforeName {
  const words = wordsOf(text);
  const title = TITLES.has(words.at(-1)?.key ?? '') ? words.splice(-1) : [];
  const [titleCase, titleGender] = TITLES.get(title[0]?.key ?? '') ?? [];
  const opener = words.at(-1);
  const [openerCase, openerGender] = OPENERS.get(opener?.key ?? '') ?? [];
  const possessive = openerCase === 'gen' && titleCase !== 'gen' ? takesPossessive(words.at(-2)) : undefined;
  const phrase = `«${words
    .slice(-2)
    .map((word) => word.text)
    .join(' ')}»`;
  const after = title.length > 0 ? 'title' : undefined;
  if (possessive === 'surely') {
    const [grammaticalCase = titleCase, gender = titleGender] = inApposition(words.slice(0, -1)) ?? [];
    return {
      case: grammaticalCase,
      gender,
      after,
      doubt: `in ${phrase} the second word means "his" or "her", and is not the name's article`,
    };
  }
  const found = openerCase
    ? { case: openerCase, gender: openerGender }
    : withoutArticle(words, title.length > 0);
  const [grammaticalCase, gender] = [titleCase ?? found.case, titleGender ?? found.gender];
  const leading = [...(openerCase && opener ? [opener] : []), ...title];
  return {
    case: grammaticalCase,
    gender,
    // The words before a title must agree too, so it cannot change alone.
    lead:
      grammaticalCase && (openerCase || !found.gender)
        ? leadOf(leading, text, grammaticalCase, gender)
        : undefined,
    after: after ?? found.after,
    doubt: possessive
      ? `in ${phrase} the second word may mean "his" or "her", and not be the name's article`
      : /^σ?το$/.test(opener?.key ?? '')
        ? `in ${phrase} the article may be a child's, which is neuter`
        : undefined,
  };
}

const SURELY: Readonly<Record<Gender, RegExp>> = {
  m: /(?:^| )(?:ο οποιος|τον οποιον?|\p{L}+μενος|αυτος|αυτον|εκεινο[ςν]|αρρεν|χηρος|μπαμπας|ελληνας|ο ιδιος|κατωθι υπογραφων)(?= |$)/u,
  f: /(?:^| )(?:η οποια|την οποια|\p{L}{3,}μενη|αυτην|εκεινην?|θηλυ|χηρα|μαμα|εγκυος|ελληνιδα|\p{L}{4,}τρια|η ιδια|\p{L}+θεισα)(?= |$)/u,
};

/** An ending that an adjective may have, on a word with no article to show that it is a noun of its own. */
const BARE_ADJECTIVE: Readonly<Record<Gender, RegExp>> = {
  m: /(?:[οη]ς|ας|ων|εις|μενο|μενου|οποιου|αυτου)$/,
  f: /(?:η|α|ος|μενης|οποιας|αυτης)$/,
};
const COPULA =
  /^(?:ει(?:μαι|σαι|ναι|στε)|ησ(?:ουν|ασταν)|ηταν|ημουν|εγινε|γινει|παραμενει|εμεινε|κρι\p{L}+|θεωρ\p{L}+|ως)$/u;
const NO_ADJECTIVE =
  /^(?:.{1,3}|.*[σξψ]η|προς|εκτος|εντος|ενας|ηδη|επειδη|δηλαδη|ακομη|επισης|καμια|μεσα|εμας|εσας|μολις|στις|εμεις|εσεις)$/;
const ARTICLE_OR_PREPOSITION =
  /^(?:σ?τ(?:ο[υν]?|η[νς]?|α|ις|ους|ων)|ο|η|οι|μια|ενας?|απο|με|για|σε|προς|χωρις)$/;
/** What may follow each article, where it is not a pronoun. */
const NOUN_AFTER: Readonly<Record<Gender, ReadonlyMap<string, RegExp>>> = {
  m: new Map([
    ['του', /(?:ου|τος|ους)$/],
    ['τον', /ο$/],
  ]),
  f: new Map([
    ['της', /(?:[αη]ς|ου)$/],
    ['την', /(?:η|ια)$/],
    ['τη', /(?:η|ια)$/],
  ]),
};

/** The genders that some word of a text plainly has of a person. */
export function gendersStated(text: string): Gender[] {
  const keys = wordsOf(text)
    .map(({ key }) => key)
    .join(' ');
  return (['m', 'f'] as const).filter((gender) => SURELY[gender].test(keys));
}

/** «[NAME], γεννημένη» or, under a signature, «Προϊσταμένη». */
export function genderBeside(_before: string, after: string): Gender | undefined {
  const [gender, other] = gendersStated(/^(?:, |\n| (?:είναι|ήταν) )(\p{L}+)/u.exec(after)?.[1] ?? '');
  return other ? undefined : gender;
}

/**
 * Whether any word of a text might agree with a person of this gender. In doubt it does, which only fixes the gender.
 * An adjective is sought after a name, or after a verb that says what someone is.
 */
export function mayAgreeWith(gender: Gender, text: string): boolean {
  const agreesIn = (sentence: string): boolean => {
    const keys = wordsOf(sentence).map(({ key }) => key);
    const opening = keys.findIndex((key) => key === A_NAME || COPULA.test(key));
    return keys.some((key, index) => {
      const noun = NOUN_AFTER[gender].get(key);
      if (noun) return !noun.test(keys[index + 1] ?? '');
      const isBare = !ARTICLE_OR_PREPOSITION.test(keys[index - 1] ?? '') && !NO_ADJECTIVE.test(key);
      return (
        PERSON_NOUN.test(key) ||
        (opening >= 0 && index > opening && isBare && BARE_ADJECTIVE[gender].test(key))
      );
    });
  };
  // Greeklish is not read closely enough to tell.
  const isGreeklish = !/\p{Script=Greek}/u.test(text) && /[a-z]/.test(text);
  return isGreeklish || gendersStated(text).includes(gender) || text.split(/[.;!?\n]/).some(agreesIn);
}
