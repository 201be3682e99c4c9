import { expect, it } from 'vitest';
import { declineByEnding } from '../../../language/greek/endings.ts';
import { surnames } from '../../../language/greek/names.ts';

it.each([
  ['Πιττάτζης', 'surname', 'Πιττάτζη Πιττάτζη Πιττάτζη Πιττάτζη'],
  ['Χατζηκυριάκος', 'surname', 'Χατζηκυριάκου Χατζηκυριάκο Χατζηκυριάκο Χατζηκυριάκου'],
  ['Μαϊστρόπουλος', 'surname', 'Μαϊστρόπουλου Μαϊστρόπουλο Μαϊστρόπουλε Μαϊστροπούλου'],
  ['Σοροκίδης', 'surname', 'Σοροκίδη Σοροκίδη Σοροκίδη Σοροκίδου'],
  ['Λεβαντινός', 'surname', 'Λεβαντινού Λεβαντινό Λεβαντινέ Λεβαντινού'],
  ['Φωκίωνος', 'surname', 'Φωκίωνος Φωκίωνος Φωκίωνος Φωκίωνος'],
  ['Ευλάμπιος', 'm', 'Ευλαμπίου Ευλάμπιο Ευλάμπιε'],
  ['Φούλος', 'm', 'Φούλου Φούλο Φούλο'],
  ['Βαλεντίνος', 'm', 'Βαλεντίνου Βαλεντίνο Βαλεντίνε'],
  ['Ακριβή', 'f', 'Ακριβής Ακριβή Ακριβή'],
])('declines %s', (nom, part, expected) => {
  const { forms, feminine } = declineByEnding(nom, part);
  expect([forms.gen, forms.acc, forms.voc, ...(part === 'surname' ? [feminine] : [])].join(' ')).toBe(
    expected,
  );
});

it.each(['Ιβανόφ', 'Ράπτη', 'Βασιλεύς', 'Παπαδοπουλος', 'ΡΑΠΤΗΣ', 'ράπτης', 'Ράπτης-Λύκος'])(
  'does not guess at %s',
  (nom) => {
    expect(declineByEnding(nom, 'surname')).toBeUndefined();
  },
);

it('gives the forms that our own list does, for all but one surname in fifty', () => {
  const compared = surnames()
    .filter(({ foreign }) => !foreign)
    .flatMap((listed) => {
      const found = declineByEnding(listed.m.nom, 'surname');
      const written = (m, f) => [m.gen, m.acc, found.vocativeIsSettled && m.voc, f].join();
      return found ? [written(found.forms, found.feminine) === written(listed.m, listed.f)] : [];
    });
  expect(compared.length).toBeGreaterThan(2000);
  expect(compared.filter((agrees) => !agrees).length / compared.length).toBeLessThan(0.02);
});
