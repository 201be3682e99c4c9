import { plural } from '../../scoring/views/format.ts';
import type { Entries } from '../entries.ts';
import type { Page } from '../page.ts';
import { errors } from './errors.ts';
import { verdicts } from './gate.ts';
import { byCaseAndScript, byNoise, byTrap, byType } from './heat-maps.ts';
import { headlineResults } from './measures.ts';
import { method } from './method.ts';
import { sideBySide } from './side-by-side.ts';
import { speed } from './speed.ts';
import { summary } from './summary.ts';
import { listOf } from './words.ts';

interface Source {
  /** Whether the documents are as pagida wrote them. */
  generated: boolean;
  includesText: boolean;
}

function subtitle(entries: Entries, { generated, includesText }: Source): string {
  const { data, threshold } = entries[0].score;
  const results = headlineResults(entries);
  const documents = results.reduce((sum, result) => sum + result.documents, 0);
  const splits = [...new Set(results.map(({ split }) => split))];
  return [
    `${plural(documents, generated ? 'synthetic document' : 'document')} of the ${listOf(splits, 3)} split${splits.length > 1 ? 's' : ''}`,
    generated ? ` (edition ${data.edition}, seed ${data.seed}).` : '.',
    threshold === null ? '' : ` Predictions that score under ${threshold} are dropped.`,
    ' Less is better.',
    includesText && !generated ? ' This report quotes the documents: guard it as you do them.' : '',
  ].join('');
}

/** Decides what a report says, and in what order. A section with nothing to show is left out. */
export function composePage(entries: Entries, source: Source): Page {
  const several = entries.length > 1;
  const sections = [
    { id: 'figures', title: several ? 'Side by side' : 'Figures', parts: sideBySide(entries) },
    { id: 'types', title: 'Types', parts: byType(entries) },
    { id: 'names', title: 'Case and script', parts: byCaseAndScript(entries) },
    { id: 'traps', title: 'Traps', parts: byTrap(entries) },
    { id: 'noise', title: 'Noise', parts: byNoise(entries) },
    { id: 'verdicts', title: 'Verdicts', parts: verdicts(entries) },
    { id: 'speed', title: 'Speed', parts: speed(entries) },
    { id: 'errors', title: 'Errors', parts: errors(entries, source.includesText) },
    { id: 'method', title: 'Method', parts: method(entries) },
  ];
  return {
    title: `How well ${several ? `${entries.length} detectors protect` : `${entries[0].name} protects`} personal data`,
    subtitle: subtitle(entries, source),
    summary: summary(entries, source.generated),
    sections: sections.filter(({ parts }) => parts.length > 0),
  };
}
