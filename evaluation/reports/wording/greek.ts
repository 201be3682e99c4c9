import { count } from '../../../core/text/words.ts';
import type { Conclusion, Leaders } from '../conclusion.ts';
import { percent } from '../words/format.ts';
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

function ofOne({ of, bySet, passing }: Conclusion): string {
  const rates = bySet.map((each) => `${shares(each)} ${place(each)}`).join(' και ');
  const what =
    of === 'leaks' ? 'αφήνει ορατά προσωπικά δεδομένα' : 'σημαίνει λάθος συναγερμό σε αβλαβή έγγραφα';
  const gate = passing ? `, και ${passing.length > 0 ? '' : 'δεν '}πληροί τα κριτήρια αποδοχής` : '';
  return `Το «${bySet[0]?.best[0]?.name}» ${what} σε ποσοστό ${rates}${gate}.`;
}

function ofSeveral({ of, bySet, setAside, passing }: Conclusion): string {
  const leaders = bySet.map(
    (each) =>
      `με ${named(each.best.map(({ name }) => name))} ${place(each)} (${shares(each)}${each.best.length > 1 ? ', χωρίς σαφή διαφορά μεταξύ τους' : ''})`,
  );
  const aside =
    setAside.length > 0
      ? `Αν εξαιρέσουμε ${named(setAside)}, που ${setAside.length > 1 ? 'καλύπτουν' : 'καλύπτει'} σχεδόν όλο το κείμενο, τα`
      : 'Τα';
  const what =
    of === 'leaks' ? 'λιγότερα προσωπικά δεδομένα μένουν ορατά' : 'λιγότερα αβλαβή έγγραφα επισημαίνονται';
  const gate =
    passing &&
    (passing.length === 0
      ? 'κανένα εργαλείο δεν πληροί'
      : `${named(passing)} ${passing.length > 1 ? 'πληρούν' : 'πληροί'}`);
  return `${aside} ${what} ${leaders.join(' και ')}${gate ? `· ${gate} τα κριτήρια αποδοχής` : ''}.`;
}

export const GREEK_WORDING: Wording = {
  lang: 'el',
  figures,
  title: (names) =>
    `Πόσο καλά ${names.length > 1 ? `προστατεύουν ${names.length} εργαλεία` : `προστατεύει το «${names[0]}»`} τα προσωπικά δεδομένα`,
  conclusion: (conclusion) => (conclusion.isAlone ? ofOne : ofSeveral)(conclusion),
  extent({ documents, edition, threshold, ignore }) {
    const [synthetic, noun] = documents === 1 ? ['συνθετικό', 'έγγραφο'] : ['συνθετικά', 'έγγραφα'];
    return [
      `Η μέτρηση έγινε σε ${figures(count(documents))} ${edition === null ? noun : `${synthetic} ${noun} της έκδοσης ${edition} του pagida`}.`,
      threshold !== null && `Οι εντοπισμοί με βαθμό κάτω από ${figures(String(threshold))} αγνοούνται.`,
      ignore.length > 0 && `Καλύπτονται σκόπιμα και δεν προσμετρώνται: ${ignore.join(', ')}.`,
      'Όσο μικρότερο το ποσοστό, τόσο το καλύτερο.',
    ]
      .filter(Boolean)
      .join(' ');
  },
  setName: ({ set, split }) => (SETS.get(set)?.[0] ?? set) + (split === 'main' ? '' : `, ${split}`),
  columns: {
    detector: 'Εργαλείο',
    leaked: 'Προσωπικά δεδομένα που μένουν ορατά',
    overMasked: 'Περιττή κάλυψη',
    flagged: 'Λάθος συναγερμοί',
    gate: 'Κριτήρια αποδοχής',
    baseline: 'Σύγκριση με πριν',
  },
  verdicts: { passed: 'Επιτυχία', failed: 'Αποτυχία' },
  titles: {
    summary: 'Σύνοψη',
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
      'Αβλαβές είναι το έγγραφο χωρίς προσωπικά δεδομένα. Αν καλυφθεί οτιδήποτε σε αυτό, μετρά ως λάθος συναγερμός.',
    gate: 'Τα κριτήρια αποδοχής είναι οι ελάχιστες επιδόσεις που πρέπει να έχει ένα εργαλείο για να τεθεί σε λειτουργία.',
    baseline:
      'Στη σύγκριση με πριν, καμία επίδοση δεν επιτρέπεται να είναι χειρότερη από την προηγούμενη μέτρηση.',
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
