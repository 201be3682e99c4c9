import type { SetResult } from '../../scoring/result.ts';
import type { Conclusion } from '../conclusion.ts';
import type { Checks } from '../views/checks-by-rule.ts';

export interface Extent {
  documents: number;
  /** Null for data that pagida did not generate. */
  edition: number | null;
  threshold: number | null;
  ignore: readonly string[];
  families: readonly string[];
}

/** All that the one-page summary says, in one language. The full report opens with the same title and conclusion. */
export interface Wording {
  lang: 'en' | 'el';
  /** Figures that were written in English, in this language's punctuation. */
  figures(text: string): string;
  title(names: readonly string[]): string;
  conclusion(conclusion: Conclusion): string;
  extent(extent: Extent): string;
  /** One rule of the gate, from its checks. */
  rule(checks: Checks): string;
  setName(result: SetResult): string;
  columns: Record<'detector' | 'leaked' | 'overMasked' | 'flagged' | 'gate' | 'baseline', string>;
  verdicts: Record<'passed' | 'failed', string>;
  titles: Record<'summary' | 'gate' | 'worst' | 'terms' | 'limits' | 'warnings', string>;
  terms: Record<'leaked' | 'overMasked' | 'flagged' | 'gate' | 'baseline' | 'range', string>;
  limits: Record<'synthetic' | 'untyped' | 'context', string>;
  nothingShows: string;
}
