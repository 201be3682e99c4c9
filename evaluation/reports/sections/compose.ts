import { listOf, plural } from '../../../core/text/words.ts';
import { conclude } from '../conclusion.ts';
import type { OtherResults } from '../other-results.ts';
import type { Page } from '../page.ts';
import type { ScoredDetectors } from '../scored-detectors.ts';
import { familiesNote } from '../views/caveats.ts';
import { ENGLISH_WORDING } from '../wording/english.ts';
import { headlineResults } from '../words/parts.ts';
import { errors, listErrors } from './errors.ts';
import { verdicts } from './gate.ts';
import { byCaseAndScript, byNoise, byTrap, byType } from './heat-maps.ts';
import { method } from './method.ts';
import { changes, gateways, roundTrips } from './other-runs.ts';
import { sideBySide } from './side-by-side.ts';
import { speed } from './speed.ts';
import { summary } from './summary.ts';

interface DataOrigin {
  /** Whether the documents are as pagida wrote them. */
  generated: boolean;
  includesText: boolean;
  /** Whether the user allows any text to be quoted. */
  mayQuoteAny: boolean;
}

function subtitle(detectors: ScoredDetectors, { generated, includesText }: DataOrigin): string {
  const { data, threshold } = detectors[0].score;
  const results = headlineResults(detectors[0].score);
  const documents = results.reduce((sum, result) => sum + result.documents, 0);
  const splits = [...new Set(results.map(({ split }) => split))];
  return [
    `${plural(documents, generated ? 'synthetic document' : 'document')} of the ${listOf(splits, 3)} split${splits.length > 1 ? 's' : ''}`,
    generated ? ` (edition ${data.edition}, seed ${data.seed}).` : '.',
    threshold === null ? '' : ` Predictions that score under ${threshold} are dropped.`,
    ` ${familiesNote(detectors[0].score) ?? ''}`.trimEnd(),
    ' Less is better.',
    includesText && !generated ? ' This report quotes the documents: guard it as you do them.' : '',
  ].join('');
}

/** Decides what a report says, and in what order. A section with nothing to show is left out. */
export function composePage(detectors: ScoredDetectors, source: DataOrigin, others: OtherResults): Page {
  const mapped = { detectors, errors: listErrors(detectors, source.includesText) };
  const several = detectors.length > 1;
  const sections = [
    { id: 'figures', title: several ? 'Side by side' : 'Figures', parts: sideBySide(detectors) },
    { id: 'types', title: 'Types', parts: byType(mapped) },
    { id: 'names', title: 'Case and script', parts: byCaseAndScript(mapped) },
    { id: 'traps', title: 'Look-alikes', parts: byTrap(mapped) },
    { id: 'noise', title: 'Noise', parts: byNoise(mapped) },
    { id: 'verdicts', title: 'Verdicts', parts: verdicts(detectors) },
    { id: 'gateways', title: 'Gateways', parts: gateways(detectors) },
    { id: 'changes', title: 'Changes', parts: changes(others, detectors, source.mayQuoteAny) },
    { id: 'round-trips', title: 'Round trips', parts: roundTrips(others, source.mayQuoteAny) },
    { id: 'speed', title: 'Speed', parts: speed(detectors) },
    { id: 'errors', title: 'Errors', parts: errors(detectors, mapped.errors, source.includesText) },
    { id: 'method', title: 'Method', parts: method(detectors) },
  ];
  return {
    lang: 'en',
    title: ENGLISH_WORDING.title(detectors.map(({ name }) => name)),
    conclusion: ENGLISH_WORDING.conclusion(conclude(detectors)),
    subtitle: subtitle(detectors, source),
    summary: summary(detectors, source.generated),
    sections: sections.filter(({ parts }) => parts.length > 0),
  };
}
