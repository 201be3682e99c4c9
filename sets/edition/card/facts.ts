import type { SetName } from '../../../core/document.ts';
import { listOf } from '../../../core/text/words.ts';
import type { DataFile, Manifest } from '../../data/manifest.ts';

export type CardFacts = Pick<Manifest, 'edition' | 'recipe' | 'types' | 'own' | 'files'>;

export const SUMMARY =
  'Synthetic test sets for detectors of personal data in Greek and English: documents with every value ' +
  'annotated, and documents with no personal data that are built to look as if they had some.';

export const PROVENANCE =
  'A language model wrote the templates and the word lists, apart from some English street names that come ' +
  'from Faker. The pagida generator filled the templates with invented values and recorded each label as it ' +
  'placed the value, so the labels are generated, and no person annotated them. Every document passed an ' +
  'audit of its offsets, its check digits and any valid identifier left without a label.';

export const USE = 'Testing and comparing detectors of personal data. It is not meant for training them.';

const SET_DESCRIPTIONS: ReadonlyMap<string, string> = new Map<SetName, string>([
  ['gold-el', 'Greek documents with their personal data annotated'],
  ['gold-en', 'English documents with their personal data annotated'],
  ['negative', 'No personal data, built to look as if it had some'],
  ['twins', 'Pairs: one string as personal data and as something else'],
  ['robustness', 'Pairs: a gold or negative document, and the same one with one kind of noise'],
  ['arguable', 'Questions of policy, which belong in no score'],
]);

export function describeSet(set: string): string {
  return SET_DESCRIPTIONS.get(set) ?? set;
}

/** Other tools fail on an empty file, so none is offered to them. */
export function filledFiles({ files }: CardFacts): DataFile[] {
  return files.filter((file) => file.documents > 0);
}

export function chanceOfRealValues({ recipe }: CardFacts): string {
  const invented =
    'Every person is invented, but no Greek identifier has a range reserved for tests, so a valid value ' +
    "may by chance be somebody's. Do not dial, write to or look up any value.";
  return recipe.ranges === 'safe'
    ? invented
    : `${invented} This dataset uses realistic ranges, which make such a match much more likely.`;
}

export function limits({ recipe, own }: CardFacts): string[] {
  const narrowRanges =
    'Values come from safe ranges (an ΑΦΜ starts with 4, an ΑΜΚΑ has a serial of 9000 or more, the Greek ' +
    'bank code is 999). These are narrow and can be memorised: test on this data, and do not train on it.';
  return [
    ...(recipe.ranges === 'safe' ? [narrowRanges] : []),
    'A bait whose `allow` is `["*"]` is a neutral zone, which careful readers would dispute. Count a mask over one neither as a find nor as a fault.',
    'No native speaker has reviewed the text.',
    own
      ? `The supplied packs add ${listOf(own.types)}, which only their own families annotate. Whatever has no type is neither annotated nor measured.`
      : 'Diagnoses, salaries, beliefs and the like have no type, so they are neither annotated nor measured.',
    'Text from templates varies less than real text, so a good score here does not prove one on your data.',
  ];
}
