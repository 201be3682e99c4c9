import { count } from '../../../core/text/words.ts';
import type { GateCheck } from '../../scoring/verdicts.ts';
import type { Conclusion, Leaders } from '../conclusion.ts';
import type { Checks } from '../views/checks-by-rule.ts';
import { percent } from '../words/format.ts';
import { typeInWords } from '../words/types.ts';
import { amount } from '../words/verdicts.ts';
import type { Wording } from './wording.ts';

const MOST_NAMED = 3;

/** Each set's name, and the same after "in". */
const SETS = new Map([
  ['gold-el', ['Ελληνικά', 'στα ελληνικά']],
  ['gold-en', ['Αγγλικά', 'στα αγγλικά']],
  ['negative', ['Αβλαβή κείμενα', 'στα αβλαβή κείμενα']],
  ['twins', ['Δίδυμα κείμενα', 'στα δίδυμα κείμενα']],
  ['robustness', ['Κείμενα με θόρυβο', 'στα κείμενα με θόρυβο']],
]);

const FIGURES = new Map([
  ['leak.recall', 'Στοιχεία που καλύπτονται ολόκληρα'],
  ['people.recall', 'Πρόσωπα που προστατεύονται πλήρως'],
  ['partial.recall', 'Στοιχεία που εντοπίζονται, έστω εν μέρει, στη σωστή κατηγορία'],
  ['contained.recall', 'Στοιχεία που καλύπτονται ολόκληρα, στη σωστή κατηγορία'],
  ['exact.recall', 'Στοιχεία που εντοπίζονται με ακριβή όρια'],
  ['partial.precision', 'Εντοπισμοί που είναι σωστοί, έστω εν μέρει'],
  ['exact.precision', 'Εντοπισμοί που είναι απολύτως σωστοί'],
  ['exact.f1', 'Συμφωνία εντοπισμών και στοιχείων, με ακριβή όρια'],
  ['bytes.precision', 'Καλυμμένο κείμενο που είναι προσωπικά δεδομένα'],
  ['baits.rate', 'Αβλαβή στοιχεία που καλύπτονται'],
  ['negatives.rate', 'Αβλαβή έγγραφα με ψευδή συναγερμό'],
  ['twins.rate', 'Δίδυμα κείμενα που διακρίνονται σωστά'],
]);

function figures(text: string): string {
  return text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
}

function named(names: readonly string[]): string {
  const quoted = names.map((name) => `«${name}»`);
  const shown =
    quoted.length > MOST_NAMED + 1
      ? [...quoted.slice(0, MOST_NAMED), `${quoted.length - MOST_NAMED} ακόμη`]
      : quoted;
  return shown.length > 1 ? `τα ${shown.slice(0, -1).join(', ')} και ${shown.at(-1)}` : `το ${shown[0]}`;
}

function shares({ best }: Leaders): string {
  const [low, high] = [best[0], best.at(-1)].map((each) => figures(`${percent(each?.share ?? null)}%`));
  return low === high ? `${low}` : `${low} έως ${high}`;
}

function place({ result: { set } }: Leaders): string {
  return SETS.get(set)?.[1] ?? `στο σύνολο «${set}»`;
}

function passers(passing: readonly string[]): string {
  const who =
    passing.length === 0
      ? 'κανένα εργαλείο δεν πληροί'
      : `${named(passing)} ${passing.length > 1 ? 'πληρούν' : 'πληροί'}`;
  return `· ${who} τα κριτήρια αποδοχής`;
}

function ofAll({ of, isAlone, masksAll, bySet, passing }: Conclusion): string {
  const who = isAlone ? `Το «${bySet[0]?.best[0]?.name}»` : 'Τα εργαλεία δεν διαφέρουν σαφώς: το καθένα';
  const what =
    of === 'leaks'
      ? `αφήνει ορατά προσωπικά δεδομένα σε ποσοστό ${bySet.map((each) => `${shares(each)} ${place(each)}`).join(' και ')}`
      : `δίνει ψευδή συναγερμό στο ${bySet.map(shares).join(' και στο ')} των αβλαβών εγγράφων`;
  const gate =
    passing &&
    (isAlone ? `, και ${passing.length > 0 ? '' : 'δεν '}πληροί τα κριτήρια αποδοχής` : passers(passing));
  return `${who} ${what}${masksAll ? ', μόνο όμως επειδή καλύπτει σχεδόν όλο το κείμενο' : ''}${gate ?? ''}.`;
}

function ofSeveral({ of, bySet, setAside, passing }: Conclusion): string {
  const [one, many] = of === 'leaks' ? ['αφήνει', 'αφήνουν'] : ['δίνει', 'δίνουν'];
  const what =
    of === 'leaks' ? 'ορατά τα λιγότερα προσωπικά δεδομένα' : 'τους λιγότερους ψευδείς συναγερμούς';
  const leaders = bySet.map((each, index) => {
    const isTie = each.best.length > 1;
    const verb = index === 0 ? ` ${isTie ? many : one} ${what}` : '';
    return `${place(each)} ${named(each.best.map(({ name }) => name))}${verb} (${shares(each)}${isTie ? ', χωρίς σαφή διαφορά μεταξύ τους' : ''})`;
  });
  const aside =
    setAside.length > 0
      ? `αν εξαιρέσουμε ${named(setAside)}, που ${setAside.length > 1 ? 'καλύπτουν' : 'καλύπτει'} σχεδόν όλο το κείμενο, `
      : '';
  const sentence = `${aside}${leaders.join(', και ')}${passing ? passers(passing) : ''}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function rule(checks: Checks): string {
  const [{ figure, min, max }] = checks;
  const limits = [
    min !== null && amount(figure, min).replace(/^(?!100%)/, 'τουλάχιστον '),
    max !== null && `το πολύ ${amount(figure, max)}`,
  ];
  const all = (name: (check: GateCheck) => string | null | undefined): string[] => [
    ...new Set(checks.flatMap((check) => name(check) ?? [])),
  ];
  const parts = all(({ type, family, tag }) => tag ?? family ?? (type && (typeInWords(type, 'el') ?? type)));
  const which = parts.length > MOST_NAMED ? [`καθεμία από ${parts.length} κατηγορίες`] : parts;
  const where = [...all(({ set }) => SETS.get(set)?.[0] ?? set), ...which].join(', ');
  return `${FIGURES.get(figure) ?? figure} (${where}): ${figures(limits.filter(Boolean).join(' και '))}.`;
}

export const GREEK_WORDING: Wording = {
  lang: 'el',
  figures,
  title: (names) =>
    `Πόσο καλά ${names.length > 1 ? `προστατεύουν ${names.length} εργαλεία` : `προστατεύει το «${names[0]}»`} τα προσωπικά δεδομένα`,
  conclusion: (conclusion) => (conclusion.areAllTied ? ofAll : ofSeveral)(conclusion),
  extent({ documents, edition, threshold, ignore, families }) {
    const [synthetic, noun] = documents === 1 ? ['συνθετικό', 'έγγραφο'] : ['συνθετικά', 'έγγραφα'];
    return [
      `Η μέτρηση έγινε σε ${figures(count(documents))} ${edition === null ? noun : `${synthetic} ${noun} του pagida (${edition}η έκδοση των δεδομένων)`}.`,
      threshold !== null && `Οι εντοπισμοί με βαθμό κάτω από ${figures(String(threshold))} αγνοούνται.`,
      ignore.length > 0 && `Καλύπτονται σκόπιμα και δεν προσμετρώνται: ${ignore.join(', ')}.`,
      families.length > 0 && `Μετρήθηκαν μόνο αυτές οι ομάδες κειμένων: ${families.join(', ')}.`,
      'Όσο μικρότερο το ποσοστό, τόσο το καλύτερο.',
    ]
      .filter(Boolean)
      .join(' ');
  },
  rule,
  setName: ({ set, split }) => (SETS.get(set)?.[0] ?? set) + (split === 'main' ? '' : `, ${split}`),
  columns: {
    detector: 'Εργαλείο',
    leaked: 'Προσωπικά δεδομένα που μένουν ορατά',
    overMasked: 'Περιττή κάλυψη',
    flagged: 'Ψευδείς συναγερμοί',
    gate: 'Κριτήρια αποδοχής',
    baseline: 'Σε σχέση με την προηγούμενη μέτρηση',
  },
  verdicts: { passed: 'Επιτυχία', failed: 'Αποτυχία' },
  titles: {
    summary: 'Σύνοψη',
    gate: 'Τι ακριβώς ζητούν τα κριτήρια αποδοχής',
    worst: 'Τι μένει συχνότερα ορατό',
    terms: 'Τι σημαίνουν οι όροι',
    limits: 'Τι δεν μετρήθηκε',
    warnings: 'Επιφυλάξεις (στα αγγλικά)',
  },
  terms: {
    leaked: 'Ένα στοιχείο, όπως ένα όνομα ή ένας ΑΦΜ, θεωρείται ορατό αν δεν έχει καλυφθεί ολόκληρο.',
    overMasked:
      'Περιττή κάλυψη είναι το ποσοστό του καλυμμένου κειμένου που δεν περιέχει προσωπικά δεδομένα.',
    flagged:
      'Αβλαβές είναι το έγγραφο χωρίς προσωπικά δεδομένα. Αν καλυφθεί οτιδήποτε σε αυτό, μετρά ως ψευδής συναγερμός.',
    gate: 'Τα κριτήρια αποδοχής είναι οι ελάχιστες επιδόσεις που ορίστηκαν για αυτή τη δοκιμή. Η επιτυχία δεν λέει τίποτα για όσα δεν ελέγχουν.',
    baseline: 'Καμία επίδοση δεν επιτρέπεται να είναι χειρότερη από ό,τι στην προηγούμενη μέτρηση.',
    range: 'Το εύρος δίπλα σε κάθε ποσοστό είναι το διάστημα εμπιστοσύνης 95%.',
  },
  limits: {
    synthetic:
      'Τα δικά σας έγγραφα. Τα έγγραφα της μέτρησης είναι συνθετικά και έχουν πολλά στοιχεία που απλώς μοιάζουν με προσωπικά δεδομένα.',
    untyped:
      'Ό,τι δεν έχει επισημανθεί στα δεδομένα, όπως συμβαίνει συνήθως με διαγνώσεις, μισθούς και πεποιθήσεις.',
    context: 'Το αν το υπόλοιπο κείμενο αρκεί για να ταυτοποιηθεί κάποιος.',
  },
  nothingShows: 'τίποτα',
};
